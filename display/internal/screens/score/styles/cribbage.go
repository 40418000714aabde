package styles

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/score/form"
	"headtable/display/internal/screens/shared/pieceinput"
	"headtable/display/internal/ui"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// handScores are all that a hand can have: none comes to 19, 25, 26 or 27.
var handScores = append(ui.Range(0, 18), 20, 21, 22, 23, 24, 28, 29)

// cribbageHand offers every score that a hand can have, and the counter.
func cribbageHand(f *form.Form, side scorers.Maybe) {
	f.WhoseTurn(side, func(side int) {
		e := scorers.Entry{Player: f.Seat(side), Crib: f.Old.Crib}
		step := f.PickValue(f.Sides[side]+"’s points?", handScores, f.Old.Points.One, func(points int) {
			counted := e
			counted.Points = scorers.One(points)
			f.Submit(counted)
		})
		step.Actions = func() []ui.Button {
			return []ui.Button{
				ui.Toggle("It is the crib", e.Crib, func() { e.Crib = !e.Crib }),
				{Label: "Count the cards", Ink: scene.Primary, Do: func() { countCribbage(f, side, e) }},
			}
		}
	})
}

func countCribbage(f *form.Form, side int, e scorers.Entry) {
	cards := pieceinput.CribbageHand()
	if _, err := scorers.CountCribbage(f.Old.Hand, f.Old.Starter, false); err == nil {
		cards.Cards = append(slices.Clone(f.Old.Hand), f.Old.Starter)
	}
	f.Cards(f.Sides[side]+"’s cards", cards, func(cards []scorers.Card) {
		e.Hand = cards[:4]
		e.Starter = cards[4]
		count, _ := scorers.CountCribbage(e.Hand, e.Starter, e.Crib) // the step gives five different cards
		peg := ui.Action(fmt.Sprintf("Peg %d", count.Points), func() { f.Submit(e) })
		f.ConfirmCount(words.Count(count.Points, "point"), count, peg)
	})
}

// pegMoves is for a table with more sides than the board has lanes.
func pegMoves(t *Table) []ui.Button { return []ui.Button{t.askButton("Peg points")} }
