package table_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/machine/device"
	"headtable/internal/play/all"
	"headtable/internal/testing/testsize"
)

func eachGame(t *testing.T, test func(t *testing.T, r *rig.Rig, name string)) {
	for _, kind := range testsize.Sample(all.Kinds(), 3) {
		t.Run(kind.ID, func(t *testing.T) {
			t.Parallel()
			r := rig.New(t, rig.Large, 0)
			test(t, r, r.Room.Catalog.ByID(kind.ID).Name)
		})
	}
}

func shown(r *rig.Rig) *table.Table { return r.Nav.Top().(*table.Table) }

// playSome makes so many moves, and waits for the turn to come back.
func playSome(r *rig.Rig, taps int) {
	for taps > 0 || !shown(r).IsMyTurn() {
		if r.Step() != "" {
			taps--
		}
	}
}

// pieces returns the words of every piece on the table.
func pieces(r *rig.Rig) string {
	var said []string
	for _, item := range r.Frame.Scene.Items {
		if item.ID != "" {
			said = append(said, item.Text)
		}
	}
	return strings.Join(said, ", ")
}

func TestFirstGameIsWonWithAtMostOneTapInARowThatOnlyGoesOn(t *testing.T) {
	eachGame(t, func(t *testing.T, r *rig.Rig, name string) {
		r.Begin(name, "My first game")
		idleTaps := 0
		for !r.IsPlayedOut() {
			isDecision := shown(r).IsMyTurn()
			tapped := r.Step()
			switch {
			case isDecision:
				idleTaps = 0
			case tapped != "":
				idleTaps++
			}
			if idleTaps > 1 {
				t.Fatalf("%q was a second tap that only went on", tapped)
			}
		}
		if last := r.Played[len(r.Played)-1]; last != device.WinSound {
			t.Errorf("there was no celebration: %s", r.Text())
		}
		r.Tap("Home", "Keep score", "Past games")
		r.See("No game")
	})
}

func TestGameSurvivesARestartAndUndoes(t *testing.T) {
	eachGame(t, func(t *testing.T, r *rig.Rig, name string) {
		r.Begin(name, "New game")
		playSome(r, 8)
		r.Tap("Back", "Go on playing")
		before := pieces(r)
		r = r.Restart()
		r.Begin(name, "Go on playing")
		if got := pieces(r); got != before {
			t.Errorf("it came back as %s, not %s", got, before)
		}
		r.Tap("Undo")
		if !shown(r).IsMyTurn() {
			t.Error("Undo did not go back to a choice")
		}
	})
}

func TestHandAndTableCanBeRead(t *testing.T) {
	eachGame(t, func(t *testing.T, r *rig.Rig, name string) {
		r.Machine.HasSpeaker = true
		r.Voice.Check()
		r.Begin(name, "New game")
		playSome(r, 4)
		for _, label := range []string{"Read my hand", "Read the table"} {
			r.Tap("More", label)
			if said := r.Listen(); len(said) < 15 || !strings.HasSuffix(said, ".") {
				t.Errorf("%s said %q", label, said)
			}
		}
	})
}

func TestGentlePlayLightsAMoveAndNobodyLoses(t *testing.T) {
	eachGame(t, func(t *testing.T, r *rig.Rig, name string) {
		r.Begin(name, "Ways to play")
		r.Tap("Gentle play", "Play gently", "Done", "New game")
		playSome(r, 0)
		r.Wait(10 * time.Second)
		if shown(r).Hint() == "" {
			t.Fatal("nothing lit up")
		}
		r.PlayOut()
		if strings.Contains(r.Text(), "won this time") {
			t.Error(r.Text())
		}
	})
}

func TestNeighborDoesNotReplaceAGame(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	starts := []string{"New game", "New game", "My first game", "My first game"}
	for _, button := range starts {
		r.Begin("Cribbage", button)
		playSome(r, 6)
	}
	r.Begin("Cribbage", "Go on playing")
	if got := strings.Count(r.Text(), "No name"); got != len(starts) {
		t.Errorf("%d games are waiting: %s", got, r.Text())
	}
}

func TestFullShelfLosesNoGameUnasked(t *testing.T) {
	r := rig.New(t, rig.Small, 3)
	for range 10 {
		r.Begin("Concentration", "New game")
		playSome(r, 1)
	}
	r.Begin("Concentration", "New game")
	r.Tap("Keep them")
	if kept, err := r.Store.Drafts(); len(kept) != 10 {
		t.Fatalf("%d games are kept: %v", len(kept), err)
	}
	r.Tap("New game", "Clear and play")
	playSome(r, 1)
	if kept, err := r.Store.Drafts(); len(kept) != 6 {
		t.Errorf("%d games are kept: %v", len(kept), err)
	}
}

func TestHandPointsAtAHintedPiece(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	isPointing := func() bool {
		return slices.ContainsFunc(r.Frame.Scene.Items, func(item scene.Item) bool { return item.Drawing == picture.Pointer() })
	}
	r.Begin("Hearts", "New game")
	playSome(r, 0)
	if isPointing() {
		t.Error("it points before a hint is asked for")
	}
	r.Tap("Hint")
	if !isPointing() {
		t.Error("nothing points at the hint")
	}
}

func sayWho(r *rig.Rig, name string) {
	r.GoHome()
	r.Tap("I’m…", name)
}

func TestNameBringsOwnGamesPaceAndBests(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.Enroll("Ruth Adams", "Walt Vance")
	sayWho(r, "Ruth Adams")
	r.Begin("Concentration", "New game")
	r.PlayOut()
	r.See("that is your first win.")
	r.Begin("Cribbage", "New game")
	playSome(r, 4)
	r.Tap("More", "Pace", "Leisurely", "Text size", "Larger", "Done")

	r = r.Restart()
	r.Look.Size = 0
	sayWho(r, "Walt Vance")
	r.Tap("Play here", "Cribbage")
	if r.Find("Go on playing") >= 0 || r.Look.TablePace != ui.Steady {
		t.Errorf("Walt has Ruth's things: %s", r.Text())
	}

	r = r.Restart()
	r.Tap("Staff", "People", "Ruth Adams", "Change the name", "Clear")
	r.Type("Ruth Baker")
	r.Tap("Done")
	sayWho(r, "Ruth Baker")
	if r.Look.TablePace != ui.Leisurely || r.Look.Size != 2 {
		t.Errorf("her look is %+v", *r.Look)
	}
	r.Tap("Play here", "Concentration")
	r.See("You have won 1 game.")
	r.Begin("Cribbage", "Go on playing")

	r.Wait(time.Hour)
	r.Wait(time.Hour)
	if r.Look.Person != "" {
		t.Error("the kiosk still takes everyone for Ruth")
	}
}

func TestRemovedPersonLeavesNoGame(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.Enroll("Ruth Adams")
	sayWho(r, "Ruth Adams")
	r.Begin("Cribbage", "New game")
	playSome(r, 4)
	r.GoHome()
	r.Tap("Staff", "People", "Ruth Adams", "Remove", "Remove", "Home")
	if kept, err := r.Store.Drafts(); err != nil || len(kept) > 0 || strings.Contains(r.Text(), "Ruth") {
		t.Errorf("%v, %v: %s", kept, err, r.Text())
	}
}

func TestOthersMoveAtThePlayersPaceAndOnlyWhileWatched(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.Begin("Hearts", "My first game")
	for !strings.HasPrefix(string(shown(r).Hint()), "play") {
		r.Step()
	}
	for shown(r).IsMyTurn() {
		r.Step()
	}
	game := shown(r)
	waiting := game.Turn()
	r.Tap("More")
	r.Wait(time.Minute)
	r.Tap("Pace", "Wait for me", "Back")
	r.Wait(time.Minute)
	if game.Turn() != waiting {
		t.Fatal("the game went on by itself")
	}
	r.Tap("Next")
	if game.Turn() == waiting {
		t.Error("Next did nothing")
	}
}

func TestAnUnfinishedGameNamesOnlyFriendsWhoGaveNames(t *testing.T) {
	for taps, want := range map[string]string{"No names": "Go on playing", "Choose names|Ruth|Walt": "Go on playing Ruth and Walt: "} {
		r := rig.New(t, rig.Large, 0)
		r.Enroll("Ruth", "Walt")
		r.Begin("Farkle", "With friends")
		r.TapAll("2 players|" + taps + "|Roll the dice|Back")
		r.See(want)
		r.SeeNo("Player 1 and Player 2")
	}
}
