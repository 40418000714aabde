package rig

import (
	"strings"

	"headtable/internal/room"
)

// PIN is the one that the rig chooses, and gives whenever it is asked, unless [Rig.LacksPIN].
const PIN = "0420"

// ForPIN returns the labels that staff would tap, if the screen is asking for the PIN or for a first one.
func ForPIN(text string) (labels []string) {
	digits := append(strings.Split(PIN, ""), "Done")
	switch {
	case strings.Contains(text, "Tap the staff PIN."):
		return digits
	case strings.Contains(text, "This needs a staff PIN"):
		labels = append([]string{"Choose a PIN"}, digits...)
		labels = append(labels, digits...)
		return append(labels, "I have kept it")
	}
	return nil
}

func (r *Rig) givePIN() {
	r.tb.Helper()
	if r.LacksPIN {
		return
	}
	for _, label := range ForPIN(r.Text()) {
		// On a full disk there is no code to keep.
		if at := r.Find(label); at >= 0 {
			r.tap(at)
		}
	}
}

// LockOut gives the room a PIN that the rig does not offer by itself, and returns its reset code.
func (r *Rig) LockOut() (code string) {
	r.ChangeRoom(func(k room.Keeper) (err error) {
		code, err = k.SetPIN(PIN)
		return err
	})
	r.LacksPIN = true
	return code
}

// EnterPIN types a PIN or a reset code.
func (r *Rig) EnterPIN(digits string) {
	r.Type(digits)
	r.Tap("Done")
}
