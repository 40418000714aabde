package questions

import (
	"fmt"
	"slices"
	"strconv"

	"headtable/display/internal/screens/score/form"
	"headtable/display/internal/ui"
	"headtable/scorers"
	"headtable/scorers/cards"
	"headtable/scorers/shedding"
)

// goingOut asks about a hand that ends when someone goes out, and in which what is left is counted.
type goingOut struct {
	// It is dominoes that are left, unless it is cards or numbered tiles.
	hasCards, hasTiles bool
	// voids means that a hand in which nobody goes out scores nothing.
	voids bool
}

func (s goingOut) ask(f *form.Form, side scorers.Maybe) {
	old := form.Old[shedding.Hand](f)
	nobody := ui.Action("Nobody: blocked", func() { s.askLeft(f, shedding.Hand{}) })
	if s.voids {
		nobody = ui.Action("Nobody: void hand", func() { f.Submit(shedding.Hand{Left: make([]int, len(f.Names))}) })
	}
	q := form.Question{Title: "Who went out?", Known: side, Was: old.Out, Others: []ui.Button{nobody}}
	if old.Left != nil {
		q.WasOther = nobody.Label
	}
	f.WhichPlayer(q, func(seat int) { s.wentOut(f, seat) })
}

func (s goingOut) wentOut(f *form.Form, seat int) {
	old := form.Old[shedding.Hand](f)
	e := shedding.Hand{Out: scorers.Some(seat)}
	switch {
	case f.Rules["scoring"] == "hands":
		f.Submit(e)
	case f.Rules.IsOn("double_one_turn"):
		doubled := e
		doubled.OneTurn = true
		no := ui.Answer("No", func() { s.askLeft(f, e) })
		yes := ui.Answer("Yes, so double", func() { s.askLeft(f, doubled) })
		no.On = old.Out.Set && !old.OneTurn
		yes.On = old.OneTurn
		f.Pick("All in one turn?", no, yes)
	default:
		s.askLeft(f, e)
	}
}

func (s goingOut) pad(f *form.Form) ui.Pad {
	pad := ui.Pad{Prompt: "Pips left", Adds: true, Confirm: ui.Button{Label: "Next"}}
	if s.hasCards || s.hasTiles {
		pad.Prompt = "Points left"
	}
	if blank := f.Rules.Number("double_blank"); blank > 0 {
		pad.Note = fmt.Sprintf("Count the 0-0 as %d.", blank)
	}
	if s.hasTiles {
		pad.Note = fmt.Sprintf("Count a joker as %d.", f.Rules.Number("joker"))
	}
	return pad
}

func (s goingOut) askLeft(f *form.Form, e shedding.Hand) {
	seats := slices.DeleteFunc(f.Before.Seated(), func(seat int) bool { return e.Out == scorers.Some(seat) })
	askSeat := func(seat int, _ []int, next func(int)) {
		title := "What has " + f.Names[seat] + " left?"
		pad := s.pad(f)
		if seat == seats[len(seats)-1] {
			pad.Confirm.Label = "Save"
		}
		if s.hasCards {
			pad.Others = []ui.Button{ui.Action("Tap the cards", func() { cardsLeft(f, title, next) })}
		}
		f.Number(title, form.At(form.Old[shedding.Hand](f).Left, seat), pad, next)
	}
	f.EachSeat(seats, askSeat, func(left []int) {
		e.Left = left
		f.Submit(e)
	})
}

func cardsLeft(f *form.Form, title string, done func(points int)) {
	const moreThanAnyoneHolds = 26
	f.Ranks(form.Ranks{Title: title, Prompt: "Tap each card that is left.", Most: moreThanAnyoneHolds, Accept: func(ranks []int) ui.Button {
		points := cards.CostOf(f.Before.Scorer.ID, ranks)
		return ui.Action("That makes "+strconv.Itoa(points), func() { done(points) })
	}})
}

// muggins scores in two ways: for a side when the ends make a five, and at the end of a hand.
func muggins(f *form.Form, side scorers.Maybe) {
	if !side.Set && !f.OldPlayer().Set {
		goingOut{}.ask(f, side)
		return
	}
	f.Who(form.Question{Title: "Who scored?", Known: side, Was: f.OldPlayer()}, func(side int) {
		fives := []int{5, 10, 15, 20}
		if f.Rules.IsOn("spinner") {
			fives = append(fives, 25, 30, 35)
		}
		buttons := form.Values(fives, func(points int) { f.Submit(pointsFor(f, side, points)) })
		buttons = append(buttons, ui.Action("Went out", func() { goingOut{}.ask(f, scorers.Some(side)) }))
		f.Pick(f.Sides[side]+" made the ends?", buttons...).Was = form.Label(oldPoints(f))
	})
}

func mugginsMoves(t *Table) []ui.Button { return []ui.Button{t.askButton("End of the hand")} }
