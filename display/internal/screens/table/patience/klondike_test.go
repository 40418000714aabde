package patience_test

import (
	"testing"

	"headtable/display/internal/screens/table"
	"headtable/display/internal/testing/rig"
	"headtable/input"
	"headtable/internal/piece"
	"headtable/internal/play/patience"
	"headtable/internal/testing/testsize"
)

const game = "Solitaire"

func seen(r *rig.Rig) patience.View { return r.Nav.Top().(*table.Table).Seen().(patience.View) }

func TestTheHintsWinTheFirstGame(t *testing.T) {
	testsize.Long(t, "it plays a whole game")
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) {
		r.Begin(game, "My first game")
		r.PlayOut()
		r.See("You solved it!")
	})
}

func TestTurningThreeAndGentlePlayFit(t *testing.T) {
	for _, way := range []string{"Turn how many cards?|Three", "Gentle play|Play gently"} {
		rig.AtTheCorners(t, func(t *testing.T, r *rig.Rig) {
			r.Begin(game, "Ways to play")
			r.TapAll(way + "|Done|New game")
			before := len(seen(r).Stock)
			r.Tap("Deck")
			if view := seen(r); before-len(view.Stock) != view.TurnCount || view.TurnCount == 1 && view.IsKingsOnly {
				t.Errorf("the stock went from %d cards to %d", before, len(view.Stock))
			}
			for range 20 {
				if _, isTable := r.Nav.Top().(*table.Table); isTable && !r.IsPlayedOut() {
					r.Step()
				}
			}
		})
	}
}

// The first game opens with the 6 of diamonds in column 4, and the 7 of clubs in column 3.
func TestACardMovesByATapOnItOrOnItsLitPlaceOrByADrag(t *testing.T) {
	for name, move := range map[string]func(*rig.Rig){
		"card":  func(r *rig.Rig) { r.Tap("6 of diamonds") },
		"place": func(r *rig.Rig) { r.Tap("7 of clubs") },
		"drag":  func(r *rig.Rig) { r.Drag("6 of diamonds", r.Frame.Scene.Targets[r.Find("7 of clubs")].Rect.Center()) },
	} {
		r := rig.New(t, rig.Small, 0)
		r.Begin(game, "My first game")
		move(r)
		if got := patience.Top(seen(r).Columns[2].Up); got != (piece.Card{Rank: 6, Suit: 'D'}) {
			t.Errorf("%s: column 3 ends with the %s", name, got)
		}
	}
}

func TestAWrongDropIsExplained(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.Begin(game, "My first game")
	r.Drag("4 of diamonds", r.Frame.Scene.Targets[r.Find("7 of clubs")].Rect.Center())
	r.See("The 7 of clubs takes only a red card that is one lower.")
}

func TestACardComesBackFromAFoundationOnlyAfterAsking(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.Begin(game, "My first game")
	for !r.IsPlayedOut() {
		view := seen(r)
		for _, shift := range view.Shifts() {
			if shift.From != patience.Home || r.Find(shift.Card.String()) < 0 {
				continue
			}
			r.Tap(shift.Card.String())
			r.See("Where to?")
			r.Tap("On the " + patience.Top(view.Columns[shift.To].Up).String())
			if got := seen(r).CardsHome(); got != view.CardsHome()-1 {
				t.Errorf("%d cards are home, want one fewer than %d", got, view.CardsHome())
			}
			return
		}
		r.Step()
	}
	t.Fatal("no card could ever come back")
}

func TestGivingUpAsksFirst(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.Begin(game, "New game")
	r.Tap("More", "Give up", "Play on")
	if r.Find("Deck") < 0 || r.WithKey(input.KeyEnter) >= 0 {
		t.Fatalf("the deal did not go on as it was: %s", r.Text())
	}
	r.Tap("More", "Give up", "Give up")
	r.PlayOut()
	r.See("Not this time.")
}
