package bunco

import (
	"fmt"
	"slices"

	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/event/bunco"
	"headtable/internal/event/seating"
)

func (e *evening) isSeated(player int) bool { return e.state().Tables.Find(player).Set }

func (e *evening) swap() { e.ChoosePlayer("Who is to move?", e.isSeated, e.swapWith) }

func (e *evening) swapWith(mover int) {
	tables := e.state().Tables
	home := tables.Find(mover).N
	homeSeat := slices.Index(tables[home][:], mover)
	var buttons []ui.Button
	for t, table := range tables {
		for seat, other := range table {
			if other == mover {
				continue
			}
			label := e.name(other)
			if other == seating.Ghost {
				label = "The ghost at " + bunco.TableName(t)
			}
			buttons = append(buttons, ui.Action(label, func() {
				swapped := slices.Clone(tables)
				swapped[home][homeSeat] = other
				swapped[t][seat] = mover
				e.Add("the change of seats", nil, seating.Seated{Tables: swapped})
			}))
		}
	}
	dialog.Choose(e.night.Nav, fmt.Sprintf("Swap %s with whom?", e.name(mover)), buttons...)
}
