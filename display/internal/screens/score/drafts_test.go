package score_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
	"headtable/internal/room/records"
	"headtable/internal/testing/must"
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
		must.Equal(t, "the step", r.Text(), want)
	}
	r.TapAll("5|Save")
	r.See("Player 1 12", "Player 3 45")

	r = afterRestart(r, "Mexican Train")
	r.Tap("Score round 2")
	r.See("Who went out?")
}

// draftOf returns the key and the body of the draft of the one game's entry.
func draftOf(t *testing.T, r *rig.Rig) (key records.DraftKey, body string) {
	t.Helper()
	drafts, err := r.Store.Drafts()
	must.Succeed(t, err)
	for key, body := range drafts {
		if strings.HasSuffix(key.Name, " entry") {
			return key, body
		}
	}
	t.Fatalf("there is no entry among %v", drafts)
	return key, body
}

var keptAnswers = regexp.MustCompile(`"answers":\[[0-9,]+\]`)

func TestDraftStopsAtAnAnswerThatIsNoLongerOffered(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.TapAll("Keep score|Mexican Train|No names|3|Score round 1|Player 2")
	want := r.Text()
	r.TapAll("9|Next|4")
	key, current := draftOf(t, r)
	afterTheFirst := regexp.MustCompile(`"answers":\[[0-9]+,`)
	must.Succeed(t, r.Store.PutDrafts(map[records.DraftKey]string{key: afterTheFirst.ReplaceAllString(current, "${0}7,")}))
	r = afterRestart(r, "Mexican Train")
	r.Tap("Score round 1")
	must.Equal(t, "the step", r.Text(), want)
}

func TestDraftFromFormatThreeIsUpgraded(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.TapAll("Keep score|Mexican Train|No names|3|Score round 1|Player 2|9|Next|Back|Erase|1|2|Next|4")
	want := r.Text()
	key, current := draftOf(t, r)
	old := keptAnswers.ReplaceAllString(current, `"taps":["Player 2","9","Next","Back","Erase","1","2","Next","4"]`)
	must.Equal(t, "the draft is in the old format", old != current, true)
	must.Succeed(t, r.Store.PutDrafts(map[records.DraftKey]string{key: old}))

	r = afterRestart(r, "Mexican Train")
	r.Tap("Score round 1")
	must.Equal(t, "the step", r.Text(), want)
	if _, upgraded := draftOf(t, r); upgraded != current {
		t.Errorf("the draft is %s, want %s", upgraded, current)
	}
}

func TestDraftOutlastsARepeatAndAnotherPanel(t *testing.T) {
	r := rig.New(t, rig.Small, 0).WithSpeaker()
	r.Look.Voice = ui.Talking
	r.TapAll("Keep score|Mexican Train|No names|3|Score round 1|Player 2|1|Repeat|2|Next|4")
	r = rig.At(t, rig.Panels[len(rig.Panels)-1], 0, r.Dir)
	r.GoOn()
	r.TapAll("Score round 1|5|Save")
	r.See("Player 1 12", "Player 3 45")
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
