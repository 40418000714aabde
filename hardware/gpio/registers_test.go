//go:build !direct

package gpio

import (
	"encoding/binary"
	"errors"
	"os"
	"testing"
	"time"

	"headtable/internal/testing/must"
	"headtable/internal/testing/testdisk"
)

func TestRegistersAreRefusedOnOtherBoards(t *testing.T) {
	_, err := openRegisters("raspberrypi,5-model-b\x00brcm,bcm2712\x00")
	must.Refuse(t, err, `cannot work on a Pi 5`)
	_, err = openRegisters("")
	must.Refuse(t, err, "only for a Raspberry Pi 4 or older")
}

// The words of a Pi 4's GPIO block that are used here.
const (
	function0 = 0
	function1 = 1
	set0      = 7
	clear0    = 10
	level0    = 13
	pull0     = 57
)

// TestRegisterWrites runs go-rpio itself against a plain file that stands, in a
// private mount, where /dev/mem would be.
func TestRegisterWrites(t *testing.T) {
	if _, err := os.Stat("/proc/device-tree/soc/ranges"); err == nil {
		t.Skip("go-rpio would look for its registers at this board's own address")
	}
	testdisk.Run(t, func(disk *testdisk.Disk) {
		const block = 0x2020_0000 // where go-rpio looks when there is no device tree
		disk.Cover("/dev")
		memory, err := os.OpenFile("/dev/mem", os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
		must.Succeed(t, errors.Join(err, memory.Truncate(2*block)))
		defer memory.Close()
		write := func(word int64, value uint32) {
			_, err := memory.WriteAt(binary.LittleEndian.AppendUint32(nil, value), block+4*word)
			must.Succeed(t, err)
		}
		// expect checks a word and zeroes it, so that each write is seen once.
		expect := func(word int64, want uint32) {
			t.Helper()
			var bytes [4]byte
			_, err := memory.ReadAt(bytes[:], block+4*word)
			if got := binary.LittleEndian.Uint32(bytes[:]); err != nil || got != want {
				t.Errorf("word %d is %#x, want %#x: %v", word, got, want, err)
			}
			write(word, 0)
		}
		chip, err := openRegisters("raspberrypi,4-model-b\x00brcm,bcm2711\x00")
		must.Succeed(t, err)
		for activeLow, words := range map[bool][2]int64{false: {set0, clear0}, true: {clear0, set0}} {
			on := words[0]
			off := words[1]
			out, _ := chip.Output(17, activeLow)
			expect(function1, 1<<21)
			expect(off, 1<<17)
			expect(on, 0) // no blip
			_ = out.Set(true)
			expect(on, 1<<17)
			expect(off, 0)
		}

		write(function0, 0b111<<15)
		write(level0, 1<<5)
		in, _ := chip.Input(5)
		expect(function0, 0)
		expect(pull0, 1<<10)
		if in.Pressed() || in.Wait(10*time.Millisecond) {
			t.Error("a pin that is high counts as pressed")
		}
		write(level0, 0)
		if !in.Wait(time.Minute) || !in.Pressed() {
			t.Error("a pin that went low was not noticed")
		}
	})
}
