package edit

import (
	"fmt"
	"slices"

	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/people"
	"headtable/display/internal/ui"
	"headtable/internal/room/person"
)

// ChangeName asks whose name to change, and to what.
func (e *Editor) ChangeName() {
	var buttons []ui.Button
	for seat, short := range ui.Shorten(e.Log().Players, e.Roster(), scorebook.NameEms) {
		others := func() []string { return slices.Delete(slices.Clone(e.Log().Players), seat, seat+1) }
		buttons = append(buttons, ui.Action(short, func() {
			e.people.Type(people.Request{Taken: others}, func(name string) { e.rename(seat, name) })
		}))
	}
	dialog.Choose(e.nav, "Whose name?", buttons...)
}

// rename asks whether the name was misspelled, or someone else has taken the seat.
func (e *Editor) rename(seat int, typed string) {
	old := e.Log().Players[seat]
	if typed == old {
		return
	}
	if e.people.IsKnown(typed) || !e.people.IsKnown(old) || person.ReadsAsStandIn(typed) {
		e.renameHere(seat, typed)
		return
	}
	everywhere := func(done func(error)) { e.RenameEverywhere(old, typed, done) }
	asStaff := func() { e.gate.Guard(func() { e.run(everywhere, Then{}) }) }
	short := ui.Shorten([]string{old, typed}, e.Roster(), scorebook.NameEms)
	dialog.Ask(e.nav, "Change a name", fmt.Sprintf("Where should %s become %s?", short[0], short[1]),
		dialog.Answer{Label: "In every game", Do: asStaff},
		dialog.Answer{Label: "In this game", Do: func() { e.renameHere(seat, typed) }})
}

func (e *Editor) renameHere(seat int, name string) {
	log := e.Log()
	log.Players = slices.Clone(log.Players)
	log.Players[seat] = name
	e.Apply(log, "the change of name", Then{})
}
