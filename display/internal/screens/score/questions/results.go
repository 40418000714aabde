package questions

import (
	"headtable/display/internal/screens/score/form"
	"headtable/display/internal/ui"
	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/cards"
	"headtable/scorers/tally"
)

func loser(f *form.Form, side scorers.Maybe) {
	f.Who(form.Question{Title: "Who lost?", Known: side, Was: form.Old[tally.Loss](f).Loser}, func(side int) { f.Submit(tally.Loss{Loser: f.Seat(side)}) })
}

// seatsIn returns an amount's list as plain numbers.
func seatsIn(amount scorers.Amount) []int {
	return slice.Map(amount.Each, func(seat scorers.Maybe) int { return seat.N })
}

func winner(f *form.Form, side scorers.Maybe) {
	old := form.Old[tally.Win](f)
	tie := ui.Action("A tie", func() {
		f.Several("Who shares the win?", seatsIn(old.Winner), func(seats []int) { f.Submit(tally.Win{Winner: scorers.Each(seats...)}) })
	})
	if f.Before.Scorer.Takes(scorers.Draw) {
		tie = ui.Action("A draw", func() { f.Submit(scorers.Draw) })
	}
	q := form.Question{Title: "Who won?", Known: side, Was: old.Winner.One, Others: []ui.Button{tie}}
	if f.Old == scorers.Draw || old.Winner.Each != nil {
		q.WasOther = tie.Label
	}
	f.Who(q, func(side int) { f.Submit(tally.Win{Winner: scorers.Amount{One: f.Seat(side)}}) })
}

// orNobody adds to a question the answer for a hand that nobody won.
func orNobody(f *form.Form, q form.Question, label string) form.Question {
	q.Others = append(q.Others, ui.Action(label, func() { f.Submit(scorers.Draw) }))
	if f.Old == scorers.Draw {
		q.WasOther = label
	}
	return q
}

func thirtyOne(f *form.Form, _ scorers.Maybe) {
	old := form.Old[cards.ThirtyOneRound](f)
	oldWin := form.Old[tally.Win](f).Winner
	askLowest := func(knocker scorers.Maybe) {
		f.Several("Who was lowest?", old.Losers, func(seats []int) { f.Submit(cards.ThirtyOneRound{Knocker: knocker, Losers: seats}) })
	}
	blitz := ui.Action("Someone had 31", func() {
		f.Several("Who had 31?", seatsIn(oldWin), func(seats []int) { f.Submit(tally.Win{Winner: scorers.Each(seats...)}) })
	})
	nobody := ui.Action("Nobody", func() { askLowest(scorers.Maybe{}) })
	q := form.Question{Title: "Who knocked?", Was: old.Knocker, Others: []ui.Button{blitz, nobody}}
	if oldWin.Each != nil {
		q.WasOther = blitz.Label
	}
	f.Who(q, func(side int) { askLowest(f.Seat(side)) })
}

func backgammon(f *form.Form, side scorers.Maybe) {
	f.Who(form.Question{Title: "Who won?", Known: side, Was: f.OldPlayer()}, func(side int) {
		if !f.Rules.IsOn("cube") {
			askKindOfWin(f, side, 1)
			return
		}
		buttons := []ui.Button{ui.Answer("Not used", func() { askKindOfWin(f, side, 1) })}
		buttons = append(buttons, form.Values([]int{2, 4, 8, 16, 32, 64}, func(cube int) { askKindOfWin(f, side, cube) })...)
		f.Pick("What does the cube show?", buttons...)
	})
}

func askKindOfWin(f *form.Form, side, cube int) {
	step := f.Pick("How did " + f.Sides[side] + " win?")
	var buttons []ui.Button
	for i, kind := range []string{"Single game", "Gammon", "Backgammon"} {
		points := (i + 1) * cube
		b := ui.Answer(kind, func() { f.Submit(pointsFor(f, side, points)) })
		b.Detail = words.Count(points, "point")
		buttons = append(buttons, b)
		if oldPoints(f) == scorers.Some(points) {
			step.Was = kind
		}
	}
	step.Buttons = func() []ui.Button { return buttons }
}
