#!/bin/sh
set -e
[ "$1" = configure ] || exit 0

systemd-sysusers headtable.conf
# Commands look for this folder, even before the kiosk has first run.
install -d -o headtable -g headtable -m 0750 /var/lib/headtable

if deb-systemd-helper --quiet was-enabled headtable.service; then
	deb-systemd-helper enable headtable.service >/dev/null
else
	deb-systemd-helper update-state headtable.service >/dev/null
fi

if [ -d /run/systemd/system ]; then
	systemctl --system daemon-reload
	# Starting it now would take the console from whoever is typing on it.
	if systemctl --quiet is-active headtable.service; then
		deb-systemd-invoke restart headtable.service || true
		exit 0
	fi
fi
echo "Head Table is installed. Restart, and it takes over the screen: sudo reboot"
