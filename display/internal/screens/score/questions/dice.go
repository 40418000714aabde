package questions

import (
	"fmt"
	"slices"
	"strings"

	"headtable/display/internal/screens/score/form"
	"headtable/display/internal/ui"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/dice"
)

func pointsFor(f *form.Form, side, points int) scorers.Turn {
	return scorers.Turn{Player: f.Seat(side), Points: scorers.Some(points)}
}

func oldPoints(f *form.Form) scorers.Maybe { return form.Old[scorers.Turn](f).Points }

// bank asks for a turn's points. Bust is what the rules call a turn with none.
func bank(f *form.Form, side int, bust string, pad ui.Pad) *form.NumberStep {
	submit := func(points int) { f.Submit(pointsFor(f, side, points)) }
	pad.Prompt = "Points to bank"
	pad.Confirm = ui.Button{Label: "Bank"}
	pad.Note = f.SoFar(side)
	if note := f.Status.Notes[side]; note != "" {
		pad.Note = fmt.Sprintf("%s: %s.", f.Sides[side], strings.ToLower(note))
	}
	pad.Others = slices.Insert(pad.Others, 0, ui.Action(bust, func() { submit(0) }))
	step := f.Number(turnOf(f.Sides, side), oldPoints(f), pad, submit)
	step.Note = func(points int) string {
		return fmt.Sprintf("%s will have %s.", f.Sides[side], words.Number(f.Before.Totals[side]+points))
	}
	step.Objection = func(points int) string { return f.Objection(pointsFor(f, side, points)) }
	return step
}

func pigTurn(f *form.Form, side scorers.Maybe) {
	f.WhoseTurn(side, func(side int) {
		var pad ui.Pad
		if f.Rules.IsOn("two_dice") {
			wipeout := dice.Wipeout{Player: f.Seat(side), TwoOnes: true}
			pad.Others = []ui.Button{ui.Action("Two 1s", func() { f.Submit(wipeout) })}
		}
		bank(f, side, "Rolled a 1", pad)
	})
}

// cargoes is a round of Ship, Captain and Crew.
func cargoes(f *form.Form, _ scorers.Maybe) {
	label := func(cargo scorers.Maybe) string {
		if cargo == scorers.Some(0) {
			return "None"
		}
		return form.Label(cargo)
	}
	askCargo := func(seat int, soFar []int, next func(int)) {
		buttons := form.Values(ui.Range(2, 12), next)
		buttons = append(buttons, ui.Action("None", func() { next(0) }))
		step := f.Pick(f.Names[seat]+"’s cargo?", buttons...)
		step.Was = label(form.At(form.Old[dice.Cargoes](f).Points, seat))
		step.Progress = f.Progress(f.Before.Seated(), seat, func(seat int) string { return label(scorers.Some(soFar[seat])) })
	}
	f.EachSeat(f.Before.Seated(), askCargo, func(cargo []int) {
		e := dice.Cargoes{Points: cargo}
		var tied []ui.Button
		for side, name := range f.Sides {
			rolledOff := e
			rolledOff.Winner = f.Seat(side)
			if _, taken := f.Try(rolledOff); taken {
				tied = append(tied, ui.Answer(name, func() { f.Submit(rolledOff) }))
			}
		}
		if tied == nil {
			f.Submit(e)
			return
		}
		f.Pick("Who won the roll-off?", tied...)
	})
}
