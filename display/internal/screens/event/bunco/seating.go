package bunco

import (
	"fmt"

	"headtable/catalog"
	"headtable/internal/text/prose"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// seating says who moves where, and then who sits with whom.
func (e *evening) seating() []catalog.Part {
	state := e.state()
	partners := catalog.Part{Title: fmt.Sprintf("Partners for round %d", state.Target)}
	for t, table := range state.Tables {
		partners.Blocks = append(partners.Blocks, prose.Line(tableTitle(t)+": ", e.team(table, 0)+" play "+e.team(table, 1)+"."))
	}
	if moves := e.moves(); moves.Blocks != nil {
		return []catalog.Part{moves, partners}
	}
	return []catalog.Part{partners}
}

// moves has no blocks if nobody is to move.
func (e *evening) moves() catalog.Part {
	moves := catalog.Part{Title: "Who moves"}
	for t := range e.state().Tables {
		if movers := e.moversTo(t); movers != nil {
			moves.Blocks = append(moves.Blocks, prose.Line("To "+scorers.TableName(t)+": ", words.And(movers)+"."))
		}
	}
	return moves
}

func (e *evening) moversTo(table int) (movers []string) {
	state := e.state()
	for _, player := range state.Tables[table] {
		if player == scorers.Ghost || state.Before == nil {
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
	return words.Capital(scorers.TableName(table))
}
