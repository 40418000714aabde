package styles

import (
	"strconv"

	"headtable/display/internal/screens/score/form"
	"headtable/display/internal/ui"
	"headtable/internal/text/words"
	"headtable/scorers"
)

func loser(f *form.Form, side scorers.Maybe) {
	f.Who(form.Question{Title: "Who lost?", Known: side, Was: f.Old.Loser}, func(side int) { f.Submit(scorers.Entry{Loser: f.Seat(side)}) })
}

// seatsIn returns an amount's list as plain numbers.
func seatsIn(amount scorers.Amount) (seats []int) {
	for _, seat := range amount.Each {
		seats = append(seats, seat.N)
	}
	return seats
}

func winner(f *form.Form, side scorers.Maybe) {
	tie := ui.Action("A tie", func() {
		f.Several("Who shares the win?", seatsIn(f.Old.Winner), func(seats []int) { f.Submit(scorers.Entry{Winner: scorers.Each(seats...)}) })
	})
	if scorers.Lookup(f.Before.Game).Takes("draw") {
		tie = ui.Action("A draw", func() { f.Submit(scorers.Entry{Draw: true}) })
	}
	q := form.Question{Title: "Who won?", Known: side, Was: f.Old.Winner.One, Others: []ui.Button{tie}}
	if f.Old.Draw || f.Old.Winner.Each != nil {
		q.WasOther = tie.Label
	}
	f.Who(q, func(side int) { f.Submit(scorers.Entry{Winner: scorers.Amount{One: f.Seat(side)}}) })
}

// orNobody adds to a question the answer for a hand that nobody won.
func orNobody(f *form.Form, q form.Question, label string) form.Question {
	q.Others = append(q.Others, ui.Action(label, func() { f.Submit(scorers.Entry{Draw: true}) }))
	if f.Old.Draw {
		q.WasOther = label
	}
	return q
}

func thirtyOne(f *form.Form, _ scorers.Maybe) {
	askLowest := func(knocker scorers.Maybe) {
		f.Several("Who was lowest?", f.Old.Losers, func(seats []int) { f.Submit(scorers.Entry{Knocker: knocker, Losers: seats}) })
	}
	blitz := ui.Action("Someone had 31", func() {
		f.Several("Who had 31?", seatsIn(f.Old.Winner), func(seats []int) { f.Submit(scorers.Entry{Winner: scorers.Each(seats...)}) })
	})
	nobody := ui.Action("Nobody", func() { askLowest(scorers.Maybe{}) })
	q := form.Question{Title: "Who knocked?", Was: f.Old.Knocker, Others: []ui.Button{blitz, nobody}}
	if f.Old.Winner.Each != nil {
		q.WasOther = blitz.Label
	}
	f.Who(q, func(side int) { askLowest(f.Seat(side)) })
}

func backgammon(f *form.Form, side scorers.Maybe) {
	f.Who(form.Question{Title: "Who won?", Known: side, Was: f.Old.Player}, func(side int) {
		if !f.Rule("cube") {
			askKindOfWin(f, side, 1)
			return
		}
		buttons := []ui.Button{ui.Answer("Not used", func() { askKindOfWin(f, side, 1) })}
		for _, cube := range []int{2, 4, 8, 16, 32, 64} {
			buttons = append(buttons, ui.Answer(strconv.Itoa(cube), func() { askKindOfWin(f, side, cube) }))
		}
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
		if f.Old.Points.One == scorers.Some(points) {
			step.Was = kind
		}
	}
	step.Buttons = func() []ui.Button { return buttons }
}
