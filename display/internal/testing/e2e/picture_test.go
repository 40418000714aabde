package e2e

import (
	"testing"

	"headtable/display/internal/testing/rig"
)

func TestPictureIsDimmedAndStillChanges(t *testing.T) {
	t.Parallel()
	k := newKiosk(t, small, 90)
	k.configure("screen.brightness = 40")
	k.shade = 0.6
	k.start()
	k.tap("Learn a game", "Dice", "Pig", "Home")
}

func TestStaffTurnThePictureOver(t *testing.T) {
	t.Parallel()
	k := newKiosk(t, rig.Panels[1], 0)
	k.start()
	k.tap("Staff", "Screen", "Next")
	k.touch("Which way up")
	k.twin.Tap("Which way up")
	k.rotate = 180
	k.expect(&k.twin.Frame.Scene)
	k.tap("Home", "Keep score", "Past games", "Back")
}
