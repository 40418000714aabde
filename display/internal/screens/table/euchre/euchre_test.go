package euchre_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
	"headtable/internal/piece"
	"headtable/internal/play/euchre"
	"headtable/internal/room"
	"headtable/internal/testing/testsize"
	"headtable/internal/text/words"
)

func seen(r *rig.Rig) euchre.View { return r.Nav.Top().(*table.Table).Seen().(euchre.View) }

// stepUntil follows the hints until the player has the turn in some phase.
func stepUntil(r *rig.Rig, phase euchre.Phase) {
	for {
		if v := seen(r); v.Phase == phase && v.Turn == v.Seat {
			return
		}
		r.Step()
	}
}

func TestTheHintsWinTheFirstGame(t *testing.T) {
	testsize.Long(t, "it plays a whole game")
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) {
		r.Begin("Euchre", "My first game")
		r.PlayOut()
		r.See("You and Nora win!")
	})
}

// passUntil passes whenever it may, and otherwise follows the hints, until the player has the turn and something is so.
func passUntil(r *rig.Rig, isSo func(euchre.View) bool) euchre.View {
	for {
		switch {
		case r.IsPlayedOut():
			r.Tap("Play again")
		case seen(r).Turn == seen(r).Seat && isSo(seen(r)):
			return seen(r)
		case r.Find("Pass") >= 0:
			r.Tap("Pass")
		default:
			r.Step()
		}
	}
}

func TestASecondTapOnACallDoesNotGoAlone(t *testing.T) {
	rig.AtTheCorners(t, func(t *testing.T, r *rig.Rig) {
		r.Begin("Euchre", "My first game")
		stepUntil(r, euchre.FirstRound)
		calls := []scene.Target{r.Frame.Scene.Targets[r.Find("Order it up")]}
		v := passUntil(r, func(v euchre.View) bool { return v.Phase == euchre.SecondRound })
		for _, suit := range v.Callable() {
			calls = append(calls, r.Frame.Scene.Targets[r.Find(words.Capital(piece.SuitName(suit)))])
		}
		r.Tap(calls[1].Label)
		alone := r.Frame.Scene.Targets[r.Find("Go alone")].Rect
		for _, call := range calls {
			if call.Rect.Y < alone.Bottom()+r.Frame.Gap {
				t.Errorf("%q is not clear below Go alone", call.Label)
			}
		}
		r.Tap("Go alone")
		r.See("Sits out", "You, alone")
	})
}

func TestAStuckDealerIsOfferedOnlySuits(t *testing.T) {
	testsize.Long(t, "it plays many hands")
	r := rig.New(t, rig.Small, 0)
	r.ChangeRoom(func(k room.Keeper) error {
		return k.Arrange(func(s *room.Shelf) { s.House["euchre"] = room.House{"stick_the_dealer": true} })
	})
	r.Begin("Euchre", "New game")
	suit := passUntil(r, euchre.View.IsStuck).Callable()[0]
	r.See("you must name a suit.")
	if r.Find("Pass") >= 0 {
		t.Error("the dealer is offered Pass")
	}
	r.Tap(words.Capital(piece.SuitName(suit)))
	if got := seen(r).Trump; got != suit {
		t.Errorf("trumps are %c, want %c", got, suit)
	}
}

func TestTheLeftBowerIsTaggedInTheHandAndInTheTrick(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Begin("Euchre", "New game")
	expectTag := func(want bool) {
		t.Helper()
		if got := slices.ContainsFunc(r.Frame.Scene.Items, func(item scene.Item) bool { return item.Text == "Trump" }); got != want {
			t.Errorf("a tag shows: %t, want %t", got, want)
		}
	}
	stepUntil(r, euchre.FirstRound)
	expectTag(false)
	var bower piece.Card
	passUntil(r, func(v euchre.View) bool {
		for _, move := range v.Moves() {
			bower = move.Card()
			if v.Phase == euchre.Playing && v.Suit(bower) != bower.Suit && len(v.Trick.Cards) == 0 {
				return true
			}
		}
		return false
	})
	expectTag(true)
	r.Tap(bower.String())
	expectTag(true)
}

func TestNothingIsUnderTheFingerAfterNextHand(t *testing.T) {
	r := rig.New(t, rig.Panels[0], 0)
	r.Begin("Euchre", "My first game")
	for r.Find("Next hand") < 0 {
		r.Step()
	}
	r.See("Game is 10")
	finger := r.Frame.Scene.Targets[r.Find("Next hand")].Rect.Center()
	r.Tap("Next hand")
	r.Wait(10 * time.Second)
	if got := r.Frame.Scene.Hit(finger); got >= 0 {
		t.Errorf("%q is under the finger", r.Frame.Scene.Targets[got].Label)
	}
}

func TestALineSaysWhoseCardIsWinningAndOneTapPlays(t *testing.T) {
	for _, panel := range rig.Panels {
		r := rig.New(t, panel, 0)
		r.Begin("Euchre", "My first game")
		v := passUntil(r, func(v euchre.View) bool { return v.Phase == euchre.Playing && len(v.Trick.Cards) > 1 })
		if r.Frame.Class != ui.Small {
			r.See(fmt.Sprintf("’s %s is winning.", piece.RankName(v.Winning().Rank)))
		}
		card := v.Moves()[0].Card()
		r.Tap(card.String())
		if slices.Contains(seen(r).Hand, card) {
			t.Errorf("%v: one tap did not play the %s", panel, card)
		}
	}
}

func TestGentlePlayShowsNoScore(t *testing.T) {
	rig.AtTheCorners(t, func(t *testing.T, r *rig.Rig) {
		r.Look.IsGentle = true
		r.Begin("Euchre", "New game")
		for ; !r.IsPlayedOut(); r.Step() {
			if strings.Contains(r.Text(), "· They") {
				t.Fatalf("the score shows: %s", r.Text())
			}
		}
	})
}

func TestADefenderMayGoAloneWhereTheHouseAllowsIt(t *testing.T) {
	testsize.Long(t, "it plays many hands")
	r := rig.New(t, rig.Small, 0)
	r.ChangeRoom(func(k room.Keeper) error {
		return k.Arrange(func(s *room.Shelf) { s.House["euchre"] = room.House{"defend_alone": true, "stick_the_dealer": true} })
	})
	r.Begin("Euchre", "New game")
	stepUntil(r, euchre.DefenderChooses)
	r.See("Will you defend alone?")
	r.Tap("Go alone")
	r.See("Sits out")
	r.PlayOut()
}
