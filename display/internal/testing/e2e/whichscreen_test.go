package e2e

import (
	"image"
	"slices"
	"strconv"
	"testing"
	"time"

	"headtable/display/internal/screens/shared/whichscreen"
	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
)

// answerWhichScreen checks each step of the question on the panel, and has touch answer it at a pixel.
func (m *mirror) answerWhichScreen(touch func(x, y int)) {
	m.t.Helper()
	for _, side := range []whichscreen.Side{whichscreen.Left, whichscreen.Right} {
		f := m.questionOnPanel(side)
		m.expect(&f.Scene)
		touch(m.pixelAt(f.Scene.Targets[0].Rect.Center()))
	}
}

func (m *mirror) questionOnPanel(side whichscreen.Side) *ui.Frame {
	f := ui.NewFrame(m.twin.Frame.Metrics)
	whichscreen.OnPanel(f, side, false, func() {})
	return f
}

// questionOnBoard returns what the twin's board would be while there is doubt.
func questionOnBoard(twin *rig.Rig, alone bool) *ui.Frame {
	f := twin.BlankBoard()
	whichscreen.OnBoard(f, alone)
	return f
}

func TestStaffSwapTheScreensAndATouchSwapsThemBack(t *testing.T) {
	t.Parallel()
	board := image.Pt(1280, 720)
	k, look := newKioskWithBoard(t, small, board)
	k.startWithBoard(board)
	k.tap("Staff", "Screen", "Next")
	clickAt := func(x, y int) {
		k.xdotool(slices.Concat([]string{"mousemove", strconv.Itoa(x), strconv.Itoa(y)}, pause, click)...)
	}
	clickAt(k.placeOf("Swap screens"))

	// The windows have changed sizes, so the board is now the small one.
	k.placeWindows(board, small.Pixels)
	k.twin.PlugTV(small.Pixels)
	k.expectOnTV(questionOnBoard(k.twin, false), func() func(x, y int) [3]byte {
		return func(x, y int) [3]byte { return k.rgb(board.X+x, y) }
	})
	clickAt(board.X+small.Pixels.X/2, small.Pixels.Y/2)

	k.placeWindows(small.Pixels, board)
	k.twin.PlugTV(board)
	k.expectOnTV(questionOnBoard(k.twin, false), look)
	k.answerWhichScreen(clickAt)
	k.expect(&k.twin.Frame.Scene)
}

// televisionArrives plugs it in for good, so that every later step runs beside it.
func televisionArrives(a *appliance) {
	a.plugTelevision()
	a.expectOnTV(questionOnBoard(a.twin, false), a.lookAtTV)
	a.answerWhichScreen(a.Touch)
	a.expect(&a.twin.Frame.Scene)
}

func swappedScreens(a *appliance) {
	pid := a.pid()
	a.tap("Staff", "Screen", "Next")
	a.touch("Swap screens")

	// The kiosk is now on the television, and the panel has the board's hand.
	tv := a.twin.TV.Pixels
	a.twin.PlugTV(a.Size)
	a.expectOnTV(questionOnBoard(a.twin, false), a.look)
	a.twin.PlugTV(tv)
	a.Touch(a.Size.X/2, a.Size.Y/2)
	a.answerWhichScreen(a.Touch)
	a.expect(&a.twin.Frame.Scene)
	a.tap("Home")
	a.expectSamePID(pid)
}

func panelDropsOut(a *appliance) {
	pid := a.pid()
	a.tap("Learn a game")
	a.PullPanel()
	a.expectOnTV(questionOnBoard(a.twin, true), a.lookAtTV)
	a.Expect("kiosk doctor || true", "Only a television is connected")
	a.PlugPanel()
	a.expect(&a.twin.Frame.Scene)
	a.expectSamePID(pid)

	// Nor does a start without the panel put the kiosk on the television.
	a.PullPanel()
	a.configure("")
	a.started(pid)
	time.Sleep(5 * time.Second)
	a.expectOnTV(questionOnBoard(a.twin, true), a.lookAtTV)
	a.PlugPanel()
	a.home()
}
