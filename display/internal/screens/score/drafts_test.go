package score_test

import (
	"testing"
	"time"

	"headtable/display/internal/testing/rig"
)

// afterRestart opens the one game in progress on a kiosk that has been switched off and on.
func afterRestart(r *rig.Rig, game string) *rig.Rig {
	r = r.Restart()
	r.See(game)
	r.GoOn()
	return r
}

func TestHalfEnteredHandSurvivesARestart(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.TapAll("Keep score|Mexican Train|No names|3|Score round 1|Player 2|9|Next|Back|Erase|1|2|Next|4")
	want := r.Text()
	for range 2 {
		r = afterRestart(r, "Mexican Train")
		r.Tap("Score round 1")
		if r.Text() != want {
			t.Fatalf("got %s\nwant %s", r.Text(), want)
		}
	}
	r.TapAll("5|Save")
	r.See("Player 1 12", "Player 3 45")

	r = afterRestart(r, "Mexican Train")
	r.Tap("Score round 2")
	r.See("Who went out?")
}

func TestHalfTypedPointsSurviveARestart(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.TapAll("Keep score|Plain score pad|No names|1|Score round 1|Minus|4|2")
	r = afterRestart(r, "Score pad")
	r.TapAll("Score round 1|7|Save")
	r.See("−427")
}

func TestRunningCountdownComesBackPaused(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.TapAll("Keep score|War|No names|2|Timer|Start")
	for range 62 {
		r.Wait(time.Second)
	}
	r.See("8:58")
	r = afterRestart(r, "War")
	r.Tap("Timer")
	r.See("9:00", "Go on")
}

func TestTheHoursPagesSurviveARestart(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.TapAll("Learn a game|Dice|Pig|Full rules|Contents|Print|One-minute card")
	for range 39 {
		r.Tap("More")
	}
	r.Tap("Print 40 pages")
	r = r.Restart()
	r.TapAll("Learn a game|Dice|Pig|Full rules|" + rig.PrintCard)
	r.See("40 pages an hour")
	r.Wait(time.Hour + time.Minute)
	r.TapAll("Home|Learn a game|Dice|Pig|Full rules|" + rig.PrintCard)
	r.See("Sending it")
}
