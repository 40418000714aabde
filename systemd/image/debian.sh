#!/usr/bin/env bash
# Installs the part of an image that comes from Debian, in FOLDER/root, and unpacks what starts it in FOLDER/unpacked.
# Usage, as root: debian.sh pi|pc FOLDER
set -euo pipefail
readonly board=$1 folder=$2 root=$2/root
here=$(dirname "$0")

readonly system=(
	systemd-sysv udev kmod dbus polkitd udisks2 tzdata systemd-timesyncd fdisk e2fsprogs
	rauc rauc-service grub-common network-manager wpasupplicant wireless-regdb
)
readonly kiosk=(
	libdrm2 libinput10 libegl1 libgles2 libgbm1 libgl1-mesa-dri alsa-utils flite
	cups cups-ipp-utils avahi-daemon libnss-mdns ipp-usb fonts-wqy-microhei fonts-dejavu-core fonts-lohit-deva
)
case $board in
pi)
	readonly arch=arm64 firmware=(firmware-brcm80211)
	readonly loaders=(grub-efi-arm64-signed raspi-firmware u-boot-rpi)
	;;
pc)
	readonly arch=amd64 firmware=(firmware-{amd-graphics,brcm80211,intel-graphics,intel-sound,iwlwifi,realtek,sof-signed})
	readonly loaders=(grub-efi-amd64-signed shim-signed)
	;;
esac
readonly mirror=http://deb.debian.org parts='main non-free-firmware'
readonly sources=(
	"deb $mirror/debian trixie $parts"
	"deb $mirror/debian-security trixie-security $parts"
	# Debian 13's own kernel has no USB or pins on a Pi 5.
	"deb $mirror/debian trixie-backports $parts"
)

"$here/../scripts/emulate.sh" "$arch"
rm -rf --one-file-system "$folder"
mkdir -p "$folder"
mmdebstrap --variant=apt --architectures="$arch" --include="${system[*]} ${kiosk[*]} ${firmware[*]}" --skip=cleanup/apt/lists \
	--dpkgopt='path-exclude=/usr/share/locale/*' --dpkgopt='path-exclude=/usr/share/man/*' \
	--dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-include=/usr/share/doc/*/copyright' \
	--dpkgopt='path-include=/usr/share/doc/headtable/*' trixie "$root" "${sources[@]}"

# These are only unpacked, because their scripts would set up Debian's own way of starting.
kernel=$(chroot "$root" apt-cache depends "linux-image-$arch/trixie-backports" | sed -n 's/ *Depends: linux-image-//p')
chroot "$root" env -C /tmp apt-get download -qq linux-{base,binary,modules}-"$kernel" busybox-static "${loaders[@]}"
for package in "$root"/tmp/*.deb; do
	dpkg-deb --extract "$package" "$folder/unpacked"
	rm "$package"
done
for part in lib/modules lib/firmware share/doc; do
	[[ ! -d $folder/unpacked/usr/$part ]] || cp -a --no-target-directory "$folder/unpacked/usr/$part" "$root/usr/$part"
done
mv "$root/usr/lib/modules/$kernel/vmlinuz" "$root/boot/"
rm -rf "$root/usr/lib/modules/$kernel/dtb"
chroot "$root" depmod "$kernel"

# Debian 13's RAUC cannot open an update under Linux 6.19 or later. This comes last, so that only it and what it needs are from Debian 14.
echo "deb $mirror/debian forky main" >"$root/etc/apt/sources.list.d/forky.list"
# This computer's apt does the fetching, with its own settings.
fetch=(apt-get -qq -o "Dir=$root" -o "Dir::State::status=$root/var/lib/dpkg/status" -o "APT::Architecture=$arch" -o "APT::Architectures=$arch")
"${fetch[@]}" update
"${fetch[@]}" install --download-only --no-install-recommends --no-remove rauc/forky rauc-service/forky
chroot "$root" dpkg --install --recursive /var/cache/apt/archives

# An image is replaced whole and never upgraded, and it must carry nothing of the computer that built it.
rm -rf "$root"/{etc,var/cache,var/lib}/apt "$root"/var/log/* "$root"/etc/ssl/*/ssl-cert-snakeoil.* "$root"/var/lib/dbus/machine-id
find "$root/etc/ssl/certs" -xtype l -delete
: >"$root/etc/machine-id"
ln -sf /run/NetworkManager/resolv.conf "$root/etc/resolv.conf"
cp "$0" "$folder/ready"
