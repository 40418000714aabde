#!/usr/bin/env bash
# Lets an architecture's programs run on this computer, as they must for its packages to be set up.
# Usage, as root: emulate.sh arm64|amd64
set -euo pipefail
[[ $1 != "$(dpkg --print-architecture)" ]] || exit 0

declare -A emulators=([arm64]=qemu-aarch64 [amd64]=qemu-x86_64)
readonly emulator=${emulators[$1]} formats=/proc/sys/fs/binfmt_misc
mountpoint -q "$formats" || mount -t binfmt_misc binfmt_misc "$formats"
[[ -e $formats/$emulator ]] || cat "/usr/lib/binfmt.d/$emulator.conf" >"$formats/register"
