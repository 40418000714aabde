#!/usr/bin/env bash
# Makes the key that signs updates, unless the folder has one.
# Usage: key.sh FOLDER
set -euo pipefail
readonly folder=$1
[[ ! -e $folder/key.pem ]] || exit 0

umask 077
mkdir -p "$folder"
openssl req -x509 -newkey rsa:3072 -noenc -days 36500 -subj '/CN=Head Table updates' -keyout "$folder/key.pem" -out "$folder/certificate.pem"
echo "A new key for signing updates is in $folder. Keep a copy somewhere safe: kiosks made from this image take no update without it." >&2
