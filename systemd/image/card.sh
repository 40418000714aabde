#!/usr/bin/env bash
# Makes the file that is written to a card: the boot partition, a system in slot A, and room for the rest.
# Usage: card.sh pi|pc DEBIAN-FOLDER SYSTEM OUT-FILE
set -euo pipefail
readonly board=$1 lib=$2/unpacked/usr/lib system=$3 out=$4
here=$(dirname "$0")
stage=$(mktemp -d --tmpdir=/var/tmp)
trap 'rm -rf "$stage"' EXIT
readonly boot=$stage/boot

mkdir -p "$boot"/EFI/{BOOT,debian}
cp "$here/boot/grub.cfg" "$boot/EFI/debian/"
rsvg-convert --output "$boot/EFI/debian/splash.png" "$here/boot/splash.svg"
case $board in
pi)
	# A Pi 3 does not know an EFI partition by its type.
	export BOOT_TYPE=0x0c
	cp "$lib/grub/arm64-efi-signed/grubaa64.efi.signed" "$boot/EFI/BOOT/BOOTAA64.EFI"
	cp "$lib"/raspi-firmware/{bootcode.bin,start.elf,start4.elf,fixup.dat,fixup4.dat} "$lib"/modules/*/dtb/broadcom/bcm2*.dtb "$boot/"
	cp "$boot/bcm2712-d-rpi-5-b.dtb" "$boot/bcm2712d0-rpi-5-b.dtb"
	cp "$lib/u-boot/rpi_arm64/u-boot.bin" "$here/boot/config.txt" "$boot/"
	mkenvimage -s 0x4000 -o "$boot/uboot.env" "$here/boot/uboot.env.txt"
	mkimage -A arm64 -T script -C none -d "$here/boot/boot.cmd" "$boot/boot.scr" >/dev/null
	;;
pc)
	# These are signed, so Secure Boot can stay on.
	export BOOT_TYPE=0xef
	cp "$lib/shim/shimx64.efi.signed" "$boot/EFI/BOOT/BOOTX64.EFI"
	cp "$lib/grub/x86_64-efi-signed/grubx64.efi.signed" "$boot/EFI/BOOT/grubx64.efi"
	;;
esac

grub-editenv "$boot/EFI/debian/grubenv" create
grub-editenv "$boot/EFI/debian/grubenv" set 'ORDER=A B' A_OK=1 A_TRY=0 B_OK=0 B_TRY=0 PROVEN=A DATA=new
truncate --size 4M "$stage/blank"
ln -s "$(realpath "$system")" "$stage/system.img"
PATH=$PATH:/usr/sbin genimage --loglevel 0 --config "$here/genimage.cfg" --rootpath "$boot" --inputpath "$stage" --outputpath "$stage" --tmppath "$stage/tmp"
# The system is compressed already, so trying harder gains little.
xz -0 --threads=0 --stdout "$stage/card.img" >"$out"
