package score_test

import (
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/internal/testing/must"
)

func enter(r *rig.Rig, number, confirm string) {
	r.Type(number)
	r.Tap(confirm)
}

func TestChangingADoubtedNumberOpensThatNumber(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.Import(rig.LogHeader("mexican-train", []string{"Al", "Ruth", "Walt"}, ""))
	open := []string{"Go on with…", "Score round 1"}
	r.Tap(open...)
	r.Tap("Al")
	enter(r, "5555", "Next")
	enter(r, "7", "Save")
	r.See("What has Ruth left?", "must be from 0 to")
	r.Tap("Erase", "Next", "Save", "No, change it")
	r.See("What has Ruth left?")
	r.Tap("Erase")

	r = r.Restart()
	r.Tap(open...)
	r.See("What has Ruth left?")
	r.Tap("Next", "Save")
	must.Equal(t, "the totals", r.SavedMatch(1).Totals, []int{0, 55, 7})
}

func TestDoubtsInOtherFormsOpenTheirNumber(t *testing.T) {
	two := []string{"Ruth", "Walt"}
	r := rig.New(t, rig.Large, 0)
	r.Import(rig.LogHeader("five-hundred-rummy", two, ""))
	r.Tap("Go on with…", "Ruth…")
	enter(r, "555", "Next")
	enter(r, "7", "Save")
	r.Tap("No, change it")
	r.See("Ruth laid down?")

	r = rig.New(t, rig.Large, 0)
	r.Import(rig.LogHeader("categories", two, ""))
	r.Tap("Go on with…", "Type points")
	enter(r, "55", "Save")
	r.Tap("Yes, it is right")
	enter(r, "7", "Save")
	must.Equal(t, "the totals", r.SavedMatch(1).Totals, []int{55, 7})
}

func TestListOfGamesGivesTheLeadersScore(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	three := []string{"Al", "Ruth", "Walt"}
	r.Import(
		rig.LogHeader("mexican-train", three, "")+`{"out":0,"left":[0,55,7]} {"out":2,"left":[12,5,0]}`,
		rig.LogHeader("score-pad", three, `,"rules":{"low_wins":true}`)+`{"points":[30,21,40]}`,
		rig.LogHeader("score-pad", three, "")+`{"points":[30,21,44]}`)
	r.Tap("Go on with…")
	r.See("Best score 7.", "Best score 21.", "Best score 44.")
}
