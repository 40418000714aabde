#!/usr/bin/env bash
# Makes a signed update of a system.
# Usage: bundle.sh pi|pc VERSION DATA-FORMAT SYSTEM KEY-FOLDER OUT-FILE
set -euo pipefail
readonly board=$1 version=$2 format=$3 system=$4 keys=$5 out=$6
stage=$(mktemp -d --tmpdir=/var/tmp)
trap 'rm -rf "$stage"' EXIT

cp "$system" "$stage/system.img"
cat >"$stage/manifest.raucm" <<TEXT
[update]
compatible=headtable-$board
version=$version

[bundle]
format=verity

[meta.headtable]
data-format=$format

[image.rootfs]
filename=system.img
TEXT
rm -f "$out"
# The system is compressed already.
rauc bundle --key "$keys/key.pem" --cert "$keys/certificate.pem" --keyring "$keys/certificate.pem" \
	--mksquashfs-args='-noD -noF -quiet -no-progress' "$stage" "$out" >&2
