#!/bin/sh
# Has CUPS forget the certificates of printers, so that it remembers the next one that each shows.
# Usage: forget-certificates SERVER_ROOT TEMP_DIR, as cups-files.conf names them.
set -eu

# CUPS keeps them in one place if it prints as root, and in the other if not.
# One that has a key beside it is the server's own, and site.crt is an administrator's.
find "$1" "$2" -type f -path '*/ssl/*.crt' ! -name site.crt \
	-execdir sh -c '[ ! -e "${1%.crt}.key" ]' sh {} \; -delete

# Few printers ever renew a certificate. An old one still encrypts, and a change of it is still noticed.
if ! grep -qis '^ *AllowExpiredCerts' "$1/client.conf"; then
	printf '\nAllowExpiredCerts Yes\n' >>"$1/client.conf"
	chmod 644 "$1/client.conf"
fi
sync -f "$1"
