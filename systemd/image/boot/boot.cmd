# The firmware hands over the board's device tree. An emulator does not.
if test -z "${fdt_addr}"; then
	setenv tree bcm2837-rpi-3-b.dtb
fi
# Later Pi 5s have another chip, for which the firmware may hand over the first one's tree.
for revision in 0xB04170 0xA04171 0xB04171 0xC04171 0xD04171 0xE04171; do
	if test "${board_revision}" = "${revision}"; then
		setenv tree bcm2712-d-rpi-5-b.dtb
	fi
done
if test -n "${tree}"; then
	load mmc 0:1 ${fdt_addr_r} ${tree}
	setenv fdt_addr ${fdt_addr_r}
fi
load mmc 0:1 ${kernel_addr_r} EFI/BOOT/BOOTAA64.EFI
bootefi ${kernel_addr_r} ${fdt_addr}
