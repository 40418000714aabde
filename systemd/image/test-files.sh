#!/usr/bin/env bash
# Fills a folder with what the image's tests need: the card and the update that users get, and other updates, good and bad.
# RELEASE is the path of those two files, without its ending. The packages are the kiosks for the two good updates.
# Usage, as root: test-files.sh pi|pc DEBIAN-FOLDER KEY-FOLDER DATA-FORMAT RELEASE NEWER-PACKAGE HANGING-PACKAGE FOLDER
set -euo pipefail
readonly board=$1 debian=$2 keys=$3 format=$4 release=$5 newer=$6 hanging=$7 folder=$8
here=$(dirname "$0")
stage=$(mktemp -d --tmpdir=/var/tmp)
trap 'rm -rf "$stage"' EXIT
declare -rA other_board=([pi]=pc [pc]=pi)

# Takes a name, a package and the data format that it reads.
good_update() {
	dpkg-deb --field "$2" Version >"$folder/$1.version"
	"$here/system.sh" "$board" "$debian" "$2" "$keys/certificate.pem" "$stage/system"
	"$here/bundle.sh" "$board" "$debian" "$(cat "$folder/$1.version")" "$3" "$stage/system" "$keys" "$folder/$1.raucb"
}

# Takes a name, a board and a key's folder. It is refused before its system is read, so noise will do for that.
foreign_update() {
	head --bytes 1M /dev/urandom >"$stage/noise"
	"$here/bundle.sh" "$2" "$debian" "$(cat "$folder/newer.version")" "$format" "$stage/noise" "$3" "$folder/$1.raucb"
}

xz --decompress --stdout "$release.img.xz" >"$folder/card.img"
ln -sf "$(realpath "$release.raucb")" "$folder/released.raucb"
basename "$release" | cut -d _ -f 2 >"$folder/released.version"

good_update newer "$newer" "$format"
good_update hangs "$hanging" "$((format + 1))"

"$here/key.sh" "$stage/key" 2>/dev/null
foreign_update other-key "$board" "$stage/key"
foreign_update other-machine "${other_board[$board]}" "$keys"
head --bytes 100M "$folder/newer.raucb" >"$folder/cut-short.raucb"
# This is well inside the system, and leaves the signature as it was.
cp "$folder/newer.raucb" "$folder/changed.raucb"
printf changed | dd of="$folder/changed.raucb" bs=1M seek=100 conv=notrunc status=none
chmod -R a+rX "$folder"
