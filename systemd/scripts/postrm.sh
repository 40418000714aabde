#!/bin/sh
# The room's data in /var/lib/headtable is kept, even on a purge.
set -e

if [ "$1" = remove ] && [ -d /run/systemd/system ]; then
	systemctl --system daemon-reload || true
	deb-systemd-invoke start getty@tty1.service || true
fi
if [ "$1" = purge ]; then
	deb-systemd-helper purge headtable.service >/dev/null || true
fi
