package patience_test

import (
	"fmt"
	"slices"
	"testing"

	"headtable/display/internal/screens/table"
	"headtable/display/internal/testing/rig"
	"headtable/internal/piece"
	"headtable/internal/play/patience"
	"headtable/internal/testing/testsize"
)

func shown(r *rig.Rig) *table.Table { return r.Nav.Top().(*table.Table) }

func waitForTurn(r *rig.Rig) {
	for !shown(r).IsMyTurn() {
		r.Step()
	}
}

func TestTheHintsWinTheFirstFreeCellEverywhere(t *testing.T) {
	testsize.Long(t, "it plays a whole game")
	rig.AtTheCorners(t, func(_ *testing.T, r *rig.Rig) {
		r.Begin("FreeCell", "My first game")
		r.PlayOut()
		r.See("You solved it!")
	})
}

// The first game opens with the ace of clubs about to go up. The 4 of clubs has no card to go on.
func TestATapWhileACardGoesUpByItselfIsNotLost(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Begin("FreeCell", "My first game")
	if shown(r).IsMyTurn() {
		t.Fatal("no card is on its way")
	}
	r.Tap("4 of clubs")
	if view := seen(r); view.Cells[0] != (piece.Card{Rank: 4, Suit: 'C'}) || view.CardsHome() == 0 {
		t.Errorf("the cells hold %v, and %d cards are home", view.Cells, view.CardsHome())
	}
}

func TestACardGoesInACellByADragOrByTappingTheCellFirst(t *testing.T) {
	for name, move := range map[string]func(*rig.Rig, string){
		"drag": func(r *rig.Rig, card string) {
			r.Drag(card, r.Frame.Scene.Targets[r.Find("Free cell 3")].Rect.Center())
		},
		"taps": func(r *rig.Rig, card string) { r.Tap("Free cell 3", card) },
	} {
		r := rig.New(t, rig.Small, 0)
		r.Begin("FreeCell", "New game")
		waitForTurn(r)
		card := patience.Top(seen(r).Columns[7].Up)
		move(r, card.String())
		if got := seen(r).Cells; !slices.Contains(got, card) {
			t.Errorf("%s: the cells hold %v, want the %s", name, got, card)
		}
	}
}

// fillCells loses the first game, by using up the cells on cards that free nothing.
func fillCells(r *rig.Rig) {
	for _, column := range []int{0, 0, 0, 1} {
		waitForTurn(r)
		empty := r.Find(fmt.Sprint("Free cell ", slices.Index(seen(r).Cells, piece.Card{})+1))
		r.Drag(patience.Top(seen(r).Columns[column].Up).String(), r.Frame.Scene.Targets[empty].Rect.Center())
	}
	waitForTurn(r)
}

func TestALostGameOffersUndoAndGivingUp(t *testing.T) {
	rig.AtTheCorners(t, func(t *testing.T, r *rig.Rig) {
		r.Begin("FreeCell", "My first game")
		fillCells(r)
		if got := shown(r).Hint(); got != patience.GiveUp {
			t.Fatalf("the hint is %q", got)
		}
		r.See("Try Undo.")
		r.Tap("Give up", "Play on", "Undo")
		if seen(r).EmptyCells() != 1 {
			t.Errorf("the cells hold %v after Undo", seen(r).Cells)
		}
	})
}
