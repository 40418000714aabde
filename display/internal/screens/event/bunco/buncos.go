package bunco

import (
	"slices"

	"headtable/display/internal/screens/score/edit"
	"headtable/internal/event/bunco"
	"headtable/internal/event/seating"
	"headtable/internal/machine/bells"
	"headtable/scorers"
)

// chooseBunco credits a player. At the head table a Bunco is 21, so it ends the round too.
func (e *evening) chooseBunco() {
	e.ChoosePlayer("Who rolled a Bunco?", e.isSeated, func(player int) {
		state := e.state()
		detail := e.name(player) + " has the traveling die."
		entries := []scorers.Entry{bunco.Credit{Player: scorers.Some(player)}}
		what := e.name(player) + "’s Bunco"
		if state.Phase != seating.Rolling || state.Tables.Find(player) != scorers.Some(0) {
			e.Add(what, func() { e.night.caller.Cheer("Bunco!", detail) }, entries...)
			return
		}
		e.Add(what+", and the bell", func() {
			e.night.caller.Ring(bells.End)
			e.night.caller.Show("Bunco! Stop rolling!", detail)
		}, append(entries, seating.EndBell)...)
	})
}

func (e *evening) takeBackBunco() {
	e.ChoosePlayer("Whose Bunco was a mistake?", func(player int) bool { return e.state().Buncos[player] > 0 }, func(player int) {
		for at, entry := range slices.Backward(e.Entries()) {
			if entry == (bunco.Credit{Player: scorers.Some(player)}) {
				e.Apply(e.Log().Without(at), "the removal of a Bunco", edit.Then{})
				return
			}
		}
	})
}
