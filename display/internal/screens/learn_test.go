package screens_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/practice"
)

// atTheCorners runs a test at the smallest and largest text, on each size of panel.
func atTheCorners(t *testing.T, test func(*testing.T, *rig.Rig)) {
	t.Helper()
	for _, panel := range []rig.Panel{rig.Panels[0], rig.Panels[1], rig.Panels[2], rig.Panels[4]} {
		for _, size := range []int{0, ui.TextSizes - 1} {
			t.Run(panel.String()+"/"+strconv.Itoa(size), func(t *testing.T) {
				t.Parallel()
				test(t, rig.New(t, panel, size))
			})
		}
	}
}

func withKey(r *rig.Rig, key rune) int {
	return slices.IndexFunc(r.Frame.Scene.Targets, func(t scene.Target) bool { return t.Key == key })
}

// TestAuditEveryLesson reads each to its end. The rig audits every screen on the way.
func TestAuditEveryLesson(t *testing.T) {
	atTheCorners(t, func(_ *testing.T, r *rig.Rig) {
		for _, game := range r.Room.Catalog.Games() {
			r.GoHome()
			r.Tap("Find a game", "All games", game.Name, "Show me how")
			for next := withKey(r, input.KeyPageOn); next >= 0; next = withKey(r, input.KeyPageOn) {
				r.TapTarget(next)
			}
			r.See("Ready to play?")
		}
	})
}

func TestWrongTapGetsAReasonAndAnotherGo(t *testing.T) {
	r := rig.New(t, small, 0)
	taps(r, "Dice|Farkle")
	r.See("2 to", "minutes", "You need")
	r.Tap("Show me how")
	for r.Find("Show me") < 0 {
		r.Tap("Next")
	}
	question := r.Text()
	var reasons []string
	for target := len(r.Frame.Scene.Targets) - 1; r.Find("Next") < 0; target-- {
		r.TapTarget(target)
		reasons = append(reasons, r.Text())
		if r.Find("Try again") >= 0 {
			r.Tap("Try again")
			r.See(question)
		}
	}
	if len(reasons) < 2 || !strings.Contains(reasons[len(reasons)-1], "Yes.") {
		t.Errorf("%q", reasons)
	}
}

// followTheCoach taps whatever is singled out, until the game is over or has had so many taps.
func followTheCoach(r *rig.Rig, most int) {
	for range most {
		if r.Find("Play again") >= 0 {
			return
		}
		r.TapTarget(withKey(r, input.KeyEnter))
	}
}

func TestAuditEveryFirstGame(t *testing.T) {
	atTheCorners(t, func(t *testing.T, r *rig.Rig) {
		for _, kind := range practice.Kinds() {
			r.Tap("Play here", r.Room.Catalog.ByID(kind.ID).Name, "My first game")
			followTheCoach(r, 1000)
			if text := r.Text(); !strings.Contains(text, "You win!") && !strings.Contains(text, "You did it!") {
				t.Errorf("%s: %s", kind.ID, text)
			}
			r.Tap("Home")
		}
		r.Tap("Keep score", "Past games")
		r.See("No game")
	})
}

func TestGameOnTheScreenSurvivesARestart(t *testing.T) {
	r := rig.New(t, small, 0)
	taps(r, "Find a game|1|Play here|Hearts|My first game")
	followTheCoach(r, 20)
	before := r.Text()
	r = r.Restart()
	taps(r, "Cards|Hearts|Play here|Go on playing")
	r.See(before)
	r.Tap("Undo")
	if r.Text() == before {
		t.Error("Undo did nothing")
	}
}

func TestIllegalMoveIsExplainedAndHintGivesAReason(t *testing.T) {
	r := rig.New(t, small, 0)
	taps(r, "Play here|Hearts|My first game")
	for !strings.Contains(r.Text(), "Play the") {
		followTheCoach(r, 1)
	}
	r.TapTarget(len(r.Frame.Scene.Targets) - 1)
	if text := r.Text(); !strings.Contains(text, "so you must play one") && !strings.Contains(text, "always leads") {
		t.Error(text)
	}
	r.Tap("Hint")
	r.See("Play the")
}
