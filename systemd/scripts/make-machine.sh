#!/usr/bin/env bash
# Makes the arm64 Debian machine that the appliance test boots: a disk, a kernel
# and an initramfs. It holds what the package depends on, but not the package.
# Usage, as root: make-machine.sh SUITE FOLDER
set -euo pipefail
readonly suite=$1 folder=$2 root=$2/root

readonly base=(systemd-sysv udev kmod dbus procps busybox-static tzdata)
readonly wanted=(
	libegl1 libgles2 libgbm1 libgl1-mesa-dri libinput10 libasound2-data polkitd udisks2 espeak-ng
	cups cups-ipp-utils avahi-daemon libnss-mdns
)
# What it takes to reach the disk. Debian's own initramfs takes twenty minutes to make under emulation.
readonly boot_modules=(crc32c_generic virtio_pci virtio_blk ext4)

# arm64 programs must run here for their packages to be set up.
if [[ ! -e /proc/sys/fs/binfmt_misc/qemu-aarch64 ]]; then
	mountpoint -q /proc/sys/fs/binfmt_misc || mount -t binfmt_misc binfmt_misc /proc/sys/fs/binfmt_misc
	[[ -e /proc/sys/fs/binfmt_misc/qemu-aarch64 ]] ||
		cat /usr/lib/binfmt.d/qemu-aarch64.conf >/proc/sys/fs/binfmt_misc/register
fi

rm -rf --one-file-system "$folder"
mkdir -p "$folder/download"
# shellcheck disable=SC2016 # mmdebstrap gives the hook its own $1
mmdebstrap --variant=apt --architectures=arm64 --include="${base[*]} ${wanted[*]}" \
	--dpkgopt='path-exclude=/usr/share/locale/*' --dpkgopt='path-exclude=/usr/share/man/*' \
	--customize-hook='chroot "$1" sh -c "cd /root && apt-get download \$(apt-cache depends linux-image-arm64 | sed -n \"s/ *Depends: //p\")"' \
	"$suite" "$root"

dpkg-deb -x "$root"/root/linux-image-*.deb "$folder/download"
rm "$root"/root/linux-image-*.deb
mv "$folder"/download/boot/vmlinuz-* "$folder/kernel"
mv "$(find "$folder/download" -type d -path '*/lib/modules')" "$root/usr/lib/"
version=$(ls "$root/usr/lib/modules")
depmod -b "$root" "$version"

initramfs=$folder/download/initramfs
mkdir -p "$initramfs"/{dev,root}
cp "$root/bin/busybox" "$initramfs/"
{
	echo '#!/busybox sh'
	modprobe -d "$root" -S "$version" --show-depends -a "${boot_modules[@]}" |
		awk '$1 == "insmod" && !seen[$2]++ {print $2}' |
		while read -r module; do
			cp "$module" "$initramfs/"
			echo "/busybox insmod /${module##*/}"
		done
	echo '/busybox mount -t devtmpfs dev /dev'
	echo 'until [ -b /dev/vda ]; do /busybox sleep 0.1; done'
	echo '/busybox mount -t ext4 /dev/vda /root && exec /busybox switch_root /root /sbin/init'
} >"$initramfs/init"
chmod +x "$initramfs/init"
(cd "$initramfs" && find . | cpio -o -H newc --quiet) >"$folder/initramfs"
mke2fs -q -t ext4 -d "$root" "$folder/disk" 3G
rm -rf --one-file-system "$folder/download" "$root"
chmod -R a+rX "$folder"
touch "$folder/ready"
