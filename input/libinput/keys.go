package libinput

import "headtable/input"

// keys holds what each of the kernel's key numbers means on an English keyboard.
// Shift is not followed, since the kiosk chooses its own capitals.
var keys = func() map[int]rune {
	keys := map[int]rune{
		1: input.KeyBack, 14: input.KeyErase, 28: input.KeyEnter, 96: input.KeyEnter, 57: ' ',
		105: input.KeyPageBack, 106: input.KeyPageOn, 63: input.KeyBell, 60: input.KeyTalk,
		103: input.KeyPrevious, 104: input.KeyPrevious, 108: input.KeyNext, 109: input.KeyNext, 15: input.KeyNext,
	}
	for first, row := range map[int]string{2: "1234567890-", 16: "qwertyuiop", 30: "asdfghjkl;'", 44: "zxcvbnm,./", 71: "789-456+1230"} {
		for i, typed := range row {
			keys[first+i] = typed
		}
	}
	return keys
}()
