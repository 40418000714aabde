package display

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/audit"
	"headtable/display/internal/testing/rig"
	"headtable/input"
	"headtable/internal/machine/monitors"
	"headtable/internal/room/config"
	"headtable/internal/testing/must"
)

var (
	oneScreen   = monitors.Monitor{Name: "HDMI-A-1"}
	otherScreen = monitors.Monitor{Name: "HDMI-A-2"}
)

func (h *harness) doubtScreens(panel, tv monitors.Monitor) {
	h.tv = image.Point{}
	if tv.Exists() {
		h.tv = image.Pt(1280, 720)
	}
	h.screens = monitors.Arrangement{Panel: panel, Television: tv, InDoubt: true}
	h.pass(time.Second, input.Event{Kind: input.Resized})
}

func (h *harness) seeOnTV(text string) {
	h.t.Helper()
	if got := h.boardFrame().Scene.Prose(nil); !strings.Contains(got, text) {
		h.t.Fatalf("the television does not say %q. It says: %s", text, got)
	}
}

func TestTwoTouchesSettleWhichScreenIsWhichAndNothingIsLost(t *testing.T) {
	inRoom(t, nil, func(h *harness) {
		h.tap("Keep score", "Plain score pad", "No names", "1", "Score round 1", "4", "2")
		before := h.text()
		h.doubtScreens(oneScreen, otherScreen)
		h.see("Touch this screen")
		h.seeOnTV("Touch this screen")
		h.tap("Touch here", "And here")
		if h.screens.InDoubt || h.screens.Panel != oneScreen || h.text() != before {
			t.Errorf("the screens are %+v, and the panel says: %s", h.screens, h.text())
		}
	})
}

func TestTouchingTheBoardsHandMovesTheKioskThere(t *testing.T) {
	inRoom(t, nil, func(h *harness) {
		h.doubtScreens(oneScreen, otherScreen)
		h.tapAt(h.panel.Bounds().Center(), time.Second)
		h.tap("Touch here", "And here")
		h.see("Big games")
		must.Equal(t, "the panel", h.screens.Panel, otherScreen)
	})
}

func TestMissBetweenTheTwoTouchesStartsAgain(t *testing.T) {
	inRoom(t, nil, func(h *harness) {
		h.doubtScreens(oneScreen, otherScreen)
		h.tap("Touch here")
		h.tapAt(scene.Point{X: 1, Y: 1}, time.Second)
		h.see("Touch here")
	})
}

func TestPokesAtADarkPanelReachNoScreen(t *testing.T) {
	inRoom(t, nil, func(h *harness) {
		h.doubtScreens(monitors.Monitor{}, otherScreen)
		h.seeOnTV("The touch screen is off or unplugged")
		random := rand.New(rand.NewPCG(2, 3))
		for range 20 {
			h.tapAt(scene.Point{X: scene.MM(random.Float64()) * h.panel.W / 3, Y: scene.MM(random.Float64()) * h.panel.H}, time.Second)
		}
		if !h.screens.InDoubt || !h.app.Nav.AtHome() {
			t.Errorf("the screens are %+v, and %T is open", h.screens, h.app.Nav.Top())
		}
	})
}

func TestButtonsAnswerWhichScreenIsWhich(t *testing.T) {
	inRoom(t, nil, func(h *harness) {
		h.doubtScreens(oneScreen, otherScreen)
		h.press(input.KeySelect, input.KeySelect)
		h.see("Big games")
	})
}

func TestQuestionOfScreensIsLegibleOnEveryPanel(t *testing.T) {
	for _, panel := range rig.Panels {
		for _, size := range []int{1, 4} {
			synctest.Test(t, func(t *testing.T) {
				settings := config.Default()
				settings.Screen.TextSize = size
				h := newHarness(t, panel, t.TempDir(), settings)
				check := func(s *scene.Scene, on scene.Panel, limits audit.Limits) {
					must.Equal(t, fmt.Sprint("the faults on ", panel, " at size ", size), audit.Check(s, on, limits), nil)
				}
				for _, tv := range []monitors.Monitor{{}, otherScreen} {
					h.doubtScreens(oneScreen, tv)
					check(h.scene(), h.panel, panel.Limits)
					h.tap("Touch here")
					check(h.scene(), h.panel, panel.Limits)
				}
				for _, there := range []monitors.Monitor{{}, oneScreen} {
					h.doubtScreens(there, otherScreen)
					h.tv = panel.Pixels
					h.changed()
					board := h.boardFrame()
					check(&board.Scene, board.Panel, rig.BoardLimits(board.Panel))
				}
			})
		}
	}
}
