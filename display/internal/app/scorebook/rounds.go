package scorebook

import (
	"slices"

	"headtable/internal/files/gamelog"
	"headtable/internal/slice"
	"headtable/scorers"
	"headtable/scorers/pad"
)

// IsPad reports whether an entry is a row of points, which may be written one at a time.
func (g *Game) IsPad() bool { return g.Scorer().Takes(pad.Round{}) }

// NextRow returns the index of the pad's row that is being written: the open one, or a new one.
func (g *Game) NextRow() int {
	last := len(g.saved.Entries) - 1
	if g.RoundAt(last).Open {
		return last
	}
	return last + 1
}

// RoundAt returns the pad's row at an index. It is empty if there is none.
func (g *Game) RoundAt(index int) (round pad.Round) {
	if 0 <= index && index < len(g.saved.Entries) {
		round, _ = g.saved.Entries[index].(pad.Round)
	}
	return round
}

// Row returns a copy of an entry's points by side, or blanks if it has none.
func (g *Game) Row(index int) []scorers.Maybe { return g.match.Row(g.RoundAt(index).Points) }

// RowEntry returns the entry for a pad's row.
func (g *Game) RowEntry(row []scorers.Maybe, open bool) scorers.Entry {
	return pad.Round{Points: g.match.Unrow(row), Open: open}
}

// Unwritten returns the sides that were at the table for a pad's row, and have nothing in it.
func (g *Game) Unwritten(index int, row []scorers.Maybe) (sides []int) {
	then := g.match.After(index)
	for side, points := range row {
		if !points.Set && then.IsHere(then.SeatOf(side)) {
			sides = append(sides, side)
		}
	}
	return sides
}

// RoundOf returns the number of the round that a pad's entry is, or would be.
func (g *Game) RoundOf(index int) int {
	return 1 + slice.Count(g.saved.Entries[:index], scorers.IsPlay)
}

// inHand returns the index of the entry that is still being played, or else of the next.
func (g *Game) inHand() int {
	if g.status.Pending.Set {
		return g.status.Pending.N
	}
	return g.NextRow()
}

// With returns the log with entry at an index, which may be the next one, and
// where the entry ended up.
func (g *Game) With(index int, entry scorers.Entry) (gamelog.Log, int) {
	log := g.saved.Log
	log.PutAway = false // scoring takes a game up again
	log.Entries = slices.Clone(log.Entries)
	switch {
	case index < len(log.Entries):
		log.Entries[index] = entry
	case scorers.Is[scorers.Adjustment](entry):
		// The hand in play is kept last, since it may end the game.
		index = g.inHand()
		log.Entries = slices.Insert(log.Entries, index, entry)
	default:
		log.Entries = append(log.Entries, entry)
	}
	return log, index
}
