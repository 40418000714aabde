package testvm

import "testing"

// A Pi is QEMU's Raspberry Pi 3. It has no screen that Linux can use, no USB and no agent, so a test reads its card.
type Pi struct {
	*Machine
	// Card is the one in its slot. Its size must be a power of two.
	Card Card
}

// NewPi makes one with a card in it. It is switched off.
func NewPi(tb testing.TB, card Card) *Pi {
	p := &Pi{Machine: newMachine(tb, Spec{Arch: "arm64", Megabytes: 1024}), Card: card}
	// The Pi's own firmware is not emulated, so QEMU is given the two files that it would load.
	p.Host("mcopy", "-i", card.Extract(card.Partition(1)), "::u-boot.bin", "::bcm2837-rpi-3-b.dtb", p.Dir)
	return p
}

// SwitchOn starts U-Boot.
func (p *Pi) SwitchOn() {
	p.tb.Helper()
	p.start([]string{
		"-M", "raspi3b", "-kernel", "u-boot.bin", "-dtb", "bcm2837-rpi-3-b.dtb",
		"-drive", "if=sd,format=qcow2,file=" + p.Card.Path,
		// U-Boot talks on the second port.
		"-serial", "null", "-serial", "file:console",
	})
}
