#!/bin/busybox sh
# Finds the slot that GRUB chose, and starts it. If this ends, the kernel restarts and GRUB counts a failure.
# shellcheck shell=dash
set -e
/bin/busybox mount -t proc proc /proc
export PATH=/bin
mount -t sysfs sys /sys
mount -t devtmpfs dev /dev
modprobe -a squashfs loop vfat nls_cp437 nls_ascii ext4 overlay

# The kernel hands on SLOT_PARTUUID from its command line. Each driver may bring up a device that needs another.
deadline=$(($(cut -d . -f 1 /proc/uptime) + 90))
until found=$(grep -slx "PARTUUID=$SLOT_PARTUUID" /sys/class/block/*/uevent); do
	[ "$(cut -d . -f 1 /proc/uptime)" -lt "$deadline" ]
	cat /sys/bus/*/devices/*/modalias 2>/dev/null | sort -u | xargs modprobe -qa || true
	sleep 0.1
done

slot=$(echo "$found" | head -n 1 | cut -d / -f 5)
mount -t squashfs -o ro "/dev/$slot" /system
for folder in dev sys proc; do
	mount --move "/$folder" "/system/$folder"
done
exec /bin/busybox switch_root /system /usr/libexec/headtable/start "$slot"
