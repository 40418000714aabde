package screens_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
	"headtable/internal/event/tournament"
	"headtable/internal/files/gamelog"
	"headtable/internal/room/records"
)

func expectResults(t *testing.T, r *rig.Rig, want string) {
	t.Helper()
	var got []string
	for _, o := range tournament.ContestOf(savedMatch(t, r, 1)).Outcomes {
		got = append(got, fmt.Sprint(o.Winners))
	}
	if strings.Join(got, " ") != want {
		t.Fatalf("the tables' winners are %v, want %s", got, want)
	}
}

// playCheckers has one side of a table's own game win, from its score.
func playCheckers(t *testing.T, r *rig.Rig, side int) {
	t.Helper()
	r.Tap("Score game 1", savedMatch(t, r, 2).Players[side][:3]+"…", "More", "End the game", "End it")
}

func undo(r *rig.Rig) {
	if r.Find("Undo") < 0 {
		r.Tap("More")
	}
	r.Tap("Undo", "Yes, take it back")
}

func takeBackCheckers(r *rig.Rig) {
	undo(r)
	undo(r)
}

func TestResultFollowsATablesOwnGame(t *testing.T) {
	r := rig.New(t, large, 0)
	openTournament(r, "checkers", 4, `{"format":"singles","rounds":1}`)
	ring(r)
	r.Tap("Table 1", "Keep score here")
	playCheckers(t, r, 1)
	expectResults(t, r, "[1]")
	takeBackCheckers(r)
	expectResults(t, r, "")
	playCheckers(t, r, 0)
	expectResults(t, r, "[0]")

	r.Tap("Home", "Now: Tournament")
	enterPoints(r, 2, 1, 0)
	r.See("Final standings")
	r = r.Restart()
	r.Tap("Keep score", "Past games", "Checkers: …")
	r.LacksPIN = true
	undo(r)
	r.See("PIN")
	if !savedMatch(t, r, 2).Finished {
		t.Fatal("a resident changed a game of a finished tournament")
	}
	r.Tap("Back")
	r.LacksPIN = false
	takeBackCheckers(r)
	expectResults(t, r, "[0] [0]")
	playCheckers(t, r, 1)
	expectResults(t, r, "[1] [0]")
}

func TestOddPointsAtATableAreAskedAbout(t *testing.T) {
	r := rig.New(t, small, 0)
	openTournament(r, "euchre", 8, `{}`)
	ring(r)
	enterPoints(r, 1, 99)
	r.See("Is that right?", "99 would be a very unusual score")
	r.Tap("No, change it", "9", "Done", "4", "Done")
	enterPoints(r, 2, 4, 22)
	r.Tap("Yes, it is right")
	outcomes := tournament.ContestOf(savedMatch(t, r, 1)).Outcomes
	if got := fmt.Sprint(outcomes[0].Points, outcomes[1].Points); got != "[9 4] [4 22]" {
		t.Error(got)
	}
}

func TestStaffSwapTwoSeats(t *testing.T) {
	const seats = `{"seats":[[0,2,1,3],[4,6,5,7]]}`
	for format, c := range map[string]struct{ one, other, want string }{
		"partners": {"Ben", "Irene", "[[0 2 8 3] [4 6 5 7]]"},
		"pairs":    {"Irene & Jack", "Earl & Frances", "[[0 2 1 3] [8 6 9 7]]"},
	} {
		for _, bell := range []string{"", `{"bell":"start"}`} {
			r := rig.New(t, small, 0)
			r.Import(header("tournament", club[:10], fmt.Sprintf(`,"for":"euchre","rules":{"format":%q}`, format)) + seats + bell)
			r.Tap("Bingo & Bunco", "Tournament", "More", "Swap two seats", c.one, c.other)
			if bell == "" {
				ring(r)
			}
			if got := fmt.Sprint(tournament.ContestOf(savedMatch(t, r, 1)).Tables); got != c.want {
				t.Errorf("%s, %s: the seats are %s", format, bell, got)
			}
		}
	}
}

func TestTournamentGoesByTotalPoints(t *testing.T) {
	r := rig.New(t, large, 0)
	r.Tap("Bingo & Bunco", "Tournament", "New tournament", "Euchre", "Partners change", "Winners move up", "Total points", "2", "Done", "No names", "4")
	for _, points := range [][]int{{12, 1}, {7, 6}} {
		ring(r)
		enterPoints(r, 1, points...)
	}
	r.See("Total", "2 of 2 19", "1 of 2 18")
}

func TestSeasonIgnoresWrongDatesTwinsAndCapitals(t *testing.T) {
	r := rig.New(t, large, 0)
	for _, c := range [][2]string{{"2026-08-05", "ann"}, {"2026-09-02", "Ann"}, {"2026-09-02", "Ann"}, {"2036-09-09", "Zed"}} {
		text := header("tournament", []string{c[1], "Bob", "Cy", "Di"}, `,"for":"euchre","rules":{"rounds":1},"started":"`+c[0]+`T14:00:00Z"`)
		log, err := gamelog.Read(strings.NewReader(text + `{"seats":[[0,1,2,3]]} {"table":0,"winners":0}`))
		if err == nil {
			_, err = r.Store.Add(log)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	r.Tap("Bingo & Bunco", "Tournament", "The season")
	r.See("Euchre: 2 tournaments", "1. Ann 2 of 2")
	notSeen(t, r, "Zed")
}

func TestTypedEventIsTheOneThatWasTicked(t *testing.T) {
	r := rig.New(t, large, 0)
	enroll(t, r, "Ann")
	if err := r.Store.AddVisit(records.Visit{Day: "2026-09-14", Event: "Prize Bingo", Name: "Ann"}); err != nil {
		t.Fatal(err)
	}
	r.Tap("Staff", "Who came", "Tick who came", "Wednesday, September 16", "Something else")
	r.Type("Prize bingo")
	r.Tap("Done", "Ann", "Done")
	if visits, err := r.Store.Visits("2026-09-16", "2027"); err != nil || fmt.Sprint(visits) != "[{2026-09-16 Prize Bingo Ann}]" {
		t.Error(visits, err)
	}
}

func enter(r *rig.Rig, number, confirm string) {
	r.Type(number)
	r.Tap(confirm)
}

func TestChangingADoubtedNumberOpensThatNumber(t *testing.T) {
	r := rig.New(t, large, 0)
	r.Import(header("mexican-train", []string{"Al", "Ruth", "Walt"}, ""))
	open := []string{"Resume…", "Mexican Train…", "Score round 1"}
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
	if totals := savedMatch(t, r, 1).Totals; !slices.Equal(totals, []int{0, 55, 7}) {
		t.Errorf("the totals are %v", totals)
	}
}

func TestDoubtsInOtherFormsOpenTheirNumber(t *testing.T) {
	two := []string{"Ruth", "Walt"}
	r := rig.New(t, large, 0)
	r.Import(header("five-hundred-rummy", two, ""))
	r.Tap("Resume…", "500 Rummy…", "Ruth…")
	enter(r, "555", "Next")
	enter(r, "7", "Save")
	r.Tap("No, change it")
	r.See("Ruth laid down?")

	r = rig.New(t, large, 0)
	r.Import(header("categories", two, ""))
	r.Tap("Resume…", "Categories…", "Type points")
	enter(r, "55", "Save")
	r.Tap("Yes, it is right")
	enter(r, "7", "Save")
	if totals := savedMatch(t, r, 1).Totals; !slices.Equal(totals, []int{55, 7}) {
		t.Errorf("the totals are %v", totals)
	}
}

func TestListOfGamesGivesTheLeadersScore(t *testing.T) {
	r := rig.New(t, large, 0)
	three := []string{"Al", "Ruth", "Walt"}
	r.Import(
		header("mexican-train", three, "")+`{"out":0,"left":[0,55,7]} {"out":2,"left":[12,5,0]}`,
		header("score-pad", three, `,"rules":{"low_wins":true}`)+`{"points":[30,21,40]}`,
		header("score-pad", three, "")+`{"points":[30,21,44]}`)
	r.Tap("Resume…")
	r.See("Best score 7.", "Best score 21.", "Best score 44.")
}

func TestSwapAndDoubtFitLongNames(t *testing.T) {
	var players []string
	for i := range 10 {
		players = append(players, fmt.Sprintf("%.36s %d", awkwardNames[i%len(awkwardNames)], i))
	}
	everywhere(t, func(t *testing.T, r *rig.Rig) {
		r.Import(header("tournament", players, `,"for":"euchre","rules":{"format":"pairs"}`) + `{"seats":[[0,2,1,3],[4,6,5,7]]} {"bell":"start"}`)
		r.Tap("Bingo & Bunco", "Tournament", "More", "Swap two seats")
		for range 2 {
			r.TapTarget(slices.IndexFunc(r.Frame.Scene.Targets, func(target scene.Target) bool { return strings.Contains(target.Label, "&") }))
		}
		if entries := len(savedMatch(t, r, 1).Lines); entries != 3 {
			t.Errorf("there are %d entries", entries)
		}
		enterPoints(r, 1, 99)
		r.See("Is that right?")
	})
}
