package screens_test

import (
	"slices"
	"testing"

	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/screens/home"
	"headtable/display/internal/screens/score/questions"
	"headtable/display/internal/testing/rig"
	"headtable/scorers/all"
	"headtable/scorers/pad"
)

func TestEveryScorerHasAStyleOrAnActivity(t *testing.T) {
	home := rig.New(t, rig.Small, 0).Nav.Top().(*home.Home)
	for _, scorer := range all.Scorers() {
		style, hasStyle := questions.StyleOf(scorer.ID)
		hasActivity := slices.ContainsFunc(home.Activities.All(), func(a activity.Activity) bool { return a.Scorer() == scorer.ID })
		switch {
		case hasStyle == hasActivity:
			t.Errorf("%s needs an entry in score/questions/styles.go, or else an activity, but not both", scorer.ID)
		case hasStyle && scorer.Takes(pad.Round{}) && style.Moves == nil:
			t.Errorf("%s is a pad, so its style needs Moves", scorer.ID)
		case hasStyle && !scorer.Takes(pad.Round{}) && style.Ask == nil:
			t.Errorf("%s has a style with no Ask", scorer.ID)
		}
	}
}
