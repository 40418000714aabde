#!/usr/bin/env bash
# Prints an initial file system that only finds a slot and starts it. Debian's own takes twenty minutes to make under emulation.
# Usage: initrd.sh DEBIAN-FOLDER
set -euo pipefail
readonly debian=$1/root busybox=$1/unpacked/usr/bin/busybox
kernel=$(ls "$debian/usr/lib/modules")
root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT

# What it takes to reach a card, a disk or a stick, and to read it. Each board's kernel has only some of these.
readonly drivers=(
	squashfs loop vfat nls_cp437 nls_ascii ext4 overlay mmc_block sd_mod nvme ahci usb_storage uas xhci_pci ehci_pci virtio_pci virtio_blk
	sdhci_pci sdhci_acpi rtsx_pci rtsx_pci_sdmmc pinctrl_{geminilake,broxton,jasperlake,tigerlake,alderlake}
	bcm2835 sdhci_iproc sdhci_brcmstb gpio_brcmstb pinctrl_brcmstb_bcm2712 fixed gpio_regulator
)

mkdir -p "$root"/{bin,dev,proc,sys,system,"lib/modules/$kernel"}
cp "$busybox" "$root/bin/"
cp "$(dirname "$0")/initrd-init.sh" "$root/init"
for driver in "${drivers[@]}"; do
	/sbin/modprobe --dirname "$debian" --set-version "$kernel" --quiet --show-depends "$driver" || true
done | awk '$1 == "insmod" {print $2}' | sort -u | while read -r module; do
	xz --decompress --stdout "$module" >"$root/lib/modules/$kernel/$(basename "$module" .xz)"
done
cp "$debian/usr/lib/modules/$kernel"/modules.{order,builtin,builtin.modinfo} "$root/lib/modules/$kernel/"
/sbin/depmod --basedir "$root" "$kernel"
chmod 755 "$root"
cd "$root"
find . | cpio --create --format=newc --quiet
