package table_test

import (
	"strings"
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/input"
	"headtable/internal/practice"
	"headtable/internal/testing/testsize"
)

// followTheCoach taps whatever is singled out, until the game is over or has had so many taps.
func followTheCoach(r *rig.Rig, most int) {
	for range most {
		if r.Find("Play again") >= 0 {
			return
		}
		r.TapTarget(r.WithKey(input.KeyEnter))
	}
}

func TestAuditEveryFirstGame(t *testing.T) {
	rig.AtTheCorners(t, func(t *testing.T, r *rig.Rig) {
		for _, kind := range testsize.Sample(practice.Kinds(), 9) {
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
	r := rig.New(t, rig.Small, 0)
	r.TapAll("Find a game|1|Play here|Hearts|My first game")
	followTheCoach(r, 20)
	before := r.Text()
	r = r.Restart()
	r.TapAll("Cards|Hearts|Play here|Go on playing")
	r.See(before)
	r.Tap("Undo")
	if r.Text() == before {
		t.Error("Undo did nothing")
	}
}

func TestIllegalMoveIsExplainedAndHintGivesAReason(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.TapAll("Play here|Hearts|My first game")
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
