#!/usr/bin/env bash
# Writes FOLDER/overlay.json, with which Go builds a kiosk that migrates its data to the next format and then hangs.
# Usage, from the project's root: test-overlay.sh FOLDER
set -euo pipefail
readonly folder=$1 schema=internal/room/store/schema.go loop=display/display.go

mkdir -p "$folder"
sed 's/^const NewestFormat = .*/& + 1/' "$schema" >"$folder/schema.go"
# By this line the data is open, and nothing has been shown.
sed 's/^\ta\.Touch()$/\ttime.Sleep(time.Hour)/' "$loop" >"$folder/display.go"
for file in "$schema" "$loop"; do
	if cmp -s "$file" "$folder/${file##*/}"; then
		echo "test-overlay.sh: $file no longer has the line that this changes" >&2
		exit 1
	fi
done
echo 'func init() { migrations = append(migrations, "ALTER TABLE people ADD COLUMN nickname TEXT") }' >>"$folder/schema.go"
cat >"$folder/overlay.json" <<JSON
{"Replace": {"$PWD/$schema": "$folder/schema.go", "$PWD/$loop": "$folder/display.go"}}
JSON
