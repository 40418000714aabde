package e2e

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"headtable/display/internal/testing/rig"
)

// newKioskWithBoard has room for two windows, side by side. It returns a way to look at the second.
func newKioskWithBoard(t *testing.T, panel rig.Panel, board image.Point) (*kiosk, func() func(x, y int) [3]byte) {
	t.Helper()
	k := newKioskOn(t, newScreen(t, image.Pt(panel.Pixels.X+board.X, max(panel.Pixels.Y, board.Y))), panel, 0)
	k.glass = panel.Pixels
	return k, func() func(x, y int) [3]byte {
		return func(x, y int) [3]byte { return k.rgb(panel.Pixels.X+x, y) }
	}
}

func (k *kiosk) startWithBoard(board image.Point) {
	k.tb.Helper()
	flag := func(size image.Point) string { return fmt.Sprintf("%dx%d", size.X, size.Y) }
	k.launch("--size", flag(k.glass), "--board", flag(board))
	k.placeWindows(k.glass, board)
	k.twin.PlugTV(board)
	k.expect(&k.twin.Frame.Scene)
}

// placeWindows waits for the kiosk's window and the board's to have those sizes, and sets them side by side.
func (k *kiosk) placeWindows(panel, board image.Point) {
	k.tb.Helper()
	place := func(title string, size image.Point, left int) {
		search := []string{"search", "--onlyvisible", "--name", "^" + title + "$"}
		isOpen := eventually(50*time.Millisecond, func() bool {
			out, _ := k.command("xdotool", append(search, "getwindowgeometry")...).Output() // it fails until there is one
			return strings.Contains(string(out), fmt.Sprintf("%dx%d", size.X, size.Y))
		})
		if !isOpen {
			k.tb.Fatalf("there is no window %q of %v", title, size)
		}
		k.xdotool(append(search, "windowmove", strconv.Itoa(left), "0")...)
	}
	place("Head Table board", board, panel.X)
	place("Head Table", panel, 0)
}

func TestBoardIsASecondWindow(t *testing.T) {
	t.Parallel()
	board := image.Pt(1280, 720)
	k, look := newKioskWithBoard(t, small, board)
	k.startWithBoard(board)
	k.tap("Big games", "Bingo", "We have a cage", "Letter X", "G", "52", "B", "7")
	k.expectBoard(look)

	// A click on the board is not a tap on the panel.
	x, y := k.placeOf("Home")
	k.xdotool(slices.Concat([]string{"mousemove", strconv.Itoa(k.glass.X + x), strconv.Itoa(y)}, pause, click)...)
	k.tap("More", "Home", "Staff")
	k.expectBoard(look)

	stop(k.process, syscall.SIGKILL)
	k.twin = k.twin.Restart()
	k.startWithBoard(board)
	k.twin.SeeOnTV("B 7", "2 calls")
	k.expectBoard(look)
}

func bingoOnTheTelevision(a *appliance) {
	expectBoard := func() { a.expectBoard(a.lookAtTV) }
	plug := func() {
		a.plugTelevision()
		expectBoard()
		a.expect(&a.twin.Frame.Scene)
	}
	a.PullTelevision()
	pid := a.pid()
	a.tap("Big games", "Bingo", "We have a cage", "Four corners", "B", "12")
	plug()
	a.tap("O", "70")
	expectBoard()

	a.PullTelevision()
	a.tap("N", "33")
	plug()
	a.expectSamePID(pid)

	a.tap("G", "49")
	a.CutPower()
	a.Boot()
	a.started("")
	a.PlugTouch()
	a.home()
	expectBoard()
	a.twin.SeeOnTV("G 49", "4 calls")
	a.tap("Now: Bingo", "Bingo!", "A bought card", "All were called", "Back")
	expectBoard()
	a.tap("Finish", "End it", "Home")
}
