#!/usr/bin/env bash
# Makes a Debian machine for the tests to boot: a disk, a kernel and an initramfs.
# It holds what the kiosk depends on, but not the kiosk. KIND is direct or raylib,
# for the package with that display, or desktop.
# Usage, as root: make-machine.sh SUITE ARCH KIND FOLDER
set -euo pipefail
readonly suite=$1 arch=$2 kind=$3 folder=$4 root=$4/root

readonly base=(systemd-sysv udev kmod dbus procps busybox-static tzdata)
readonly appliance=(
	libdrm2 libinput10 alsa-utils polkitd udisks2 espeak-ng flite cups cups-ipp-utils avahi-daemon libnss-mdns
	systemd-timesyncd network-manager wpasupplicant hostapd
)
case $kind in
direct) wanted=("${appliance[@]}") ;;
raylib) wanted=("${appliance[@]}" libegl1 libgles2 libgbm1 libgl1-mesa-dri) ;;
desktop) wanted=(xserver-xorg-core xserver-xorg-input-libinput x11-xserver-utils openbox libsdl2-2.0-0 libgl1 libgl1-mesa-dri) ;;
esac
# What it takes to reach the disk. Debian's own initramfs takes twenty minutes to make under emulation.
readonly boot_modules=(crc32c_generic virtio_pci virtio_blk ext4)

"$(dirname "$0")/emulate.sh" "$arch"
rm -rf --one-file-system "$folder"
mkdir -p "$folder/download"
# shellcheck disable=SC2016 # mmdebstrap gives the hook its own $1
mmdebstrap --variant=apt --architectures="$arch" --include="${base[*]} ${wanted[*]}" \
	--dpkgopt='path-exclude=/usr/share/locale/*' --dpkgopt='path-exclude=/usr/share/man/*' \
	--customize-hook='chroot "$1" sh -c "cd /root && apt-get download \$(apt-cache depends linux-image-\$(dpkg --print-architecture) | sed -n \"s/ *Depends: //p\")"' \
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
cp "$0" "$folder/ready"
