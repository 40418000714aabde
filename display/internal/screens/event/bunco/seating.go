package bunco

import (
	"fmt"

	"headtable/internal/event/bunco"
	"headtable/internal/event/seating"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// seating says who moves where, and then who sits with whom.
func (e *evening) seating() []rich.Part {
	state := e.state()
	partners := rich.Part{Title: fmt.Sprintf("Partners for round %d", state.Target)}
	for t, table := range state.Tables {
		partners.Blocks = append(partners.Blocks, rich.Line(tableTitle(t)+": ", e.team(table, 0)+" play "+e.team(table, 1)+"."))
	}
	if moves := e.moves(); moves.Blocks != nil {
		return []rich.Part{moves, partners}
	}
	return []rich.Part{partners}
}

// moves has no blocks if nobody is to move.
func (e *evening) moves() rich.Part {
	moves := rich.Part{Title: "Who moves"}
	for t := range e.state().Tables {
		if movers := e.moversTo(t); movers != nil {
			moves.Blocks = append(moves.Blocks, rich.Line("To "+bunco.TableName(t)+": ", words.And(movers)+"."))
		}
	}
	return moves
}

func (e *evening) moversTo(table int) (movers []string) {
	state := e.state()
	for _, player := range state.Tables[table] {
		if player == seating.Ghost || state.Before == nil {
			continue
		}
		mover := e.name(player)
		wasSentAway := e.sentIn == e.Status().Round && e.sentTo.Find(player) != scorers.Some(table)
		switch wasHere := state.Before.Find(player) == scorers.Some(table); {
		case wasHere && wasSentAway:
			mover += " (go back)"
		case wasHere:
			continue
		}
		if instead := state.InPlaceOf[player]; instead.Set {
			mover += fmt.Sprintf(" (in place of %s)", e.name(instead.N))
		}
		movers = append(movers, mover)
	}
	return movers
}

func tableTitle(table int) string {
	if table == 0 {
		return "Head table"
	}
	return words.Capital(bunco.TableName(table))
}
