package dominoes_test

import (
	"fmt"
	"slices"
	"testing"

	"headtable/display/internal/screens/table"
	"headtable/display/internal/testing/rig"
	"headtable/internal/piece"
	"headtable/internal/play/dominoes"
	"headtable/internal/testing/testsize"
)

func seen(r *rig.Rig) dominoes.View { return r.Nav.Top().(*table.Table).Seen().(dominoes.View) }

func TestTheHintsWinTheFirstGame(t *testing.T) {
	testsize.Long(t, "it plays a whole game")
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) {
		r.Begin("Dominoes", "My first game")
		r.PlayOut()
		r.See("You win!")
	})
}

func TestTheSpareTilesAreTheButtonToDraw(t *testing.T) {
	rig.AtTheCorners(t, func(t *testing.T, r *rig.Rig) {
		r.Begin("Dominoes", "Ways to play")
		r.Tap("Draw a spare tile when none fits?", "Yes", "Done", "New game")
		if tapped := r.PlayOut(); !slices.Contains(tapped, "Spare tiles") {
			t.Errorf("nothing was drawn: %v", tapped)
		}
	})
}

func TestATileThatFitsBothEndsAsksWhich(t *testing.T) {
	r := rig.New(t, rig.Panels[0], 0)
	r.Begin("Dominoes", "My first game")
	for ; ; r.Step() {
		v := seen(r)
		at := slices.IndexFunc(v.Hand, func(tile piece.Domino) bool { return len(v.EndsFor(tile)) == 2 })
		if v.Turn != v.Seat || at < 0 || v.Line.Open(dominoes.Left) == v.Line.Open(dominoes.Right) {
			continue
		}
		r.Tap(v.Hand[at].String(), fmt.Sprint("On the ", v.Line.Open(dominoes.Left)))
		if got := seen(r).Line.Tiles[0]; dominoes.Upright(got) != v.Hand[at] {
			t.Errorf("the left end has the %v, want the %v", got, v.Hand[at])
		}
		return
	}
}
