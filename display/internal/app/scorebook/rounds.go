package scorebook

import (
	"slices"

	"headtable/internal/files/gamelog"
	"headtable/scorers"
)

// IsPad reports whether an entry is a row of points, which may be written one at a time.
func (g *Game) IsPad() bool { return g.Scorer().Takes("open") }

// NextRow returns the index of the pad's row that is being written: the open one, or a new one.
func (g *Game) NextRow() int {
	last := len(g.saved.Entries) - 1
	if last >= 0 && g.saved.Entries[last].Open {
		return last
	}
	return last + 1
}

// Row returns a copy of an entry's points by side, or blanks if it has none.
func (g *Game) Row(index int) []scorers.Maybe {
	var points []scorers.Maybe
	if index < len(g.saved.Entries) {
		points = g.saved.Entries[index].Points.Each
	}
	return g.match.Row(points)
}

// RowEntry returns the entry for a pad's row.
func (g *Game) RowEntry(row []scorers.Maybe, open bool) scorers.Entry {
	return scorers.Entry{Points: g.match.Unrow(row), Open: open}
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

// IsPlay reports whether an entry is part of the play, rather than an adjustment, a coming or going, or the end.
func IsPlay(e scorers.Entry) bool {
	return e.Adjust == nil && !e.End && !e.Arrives.Set && !e.Leaves.Set
}

// RoundOf returns the number of the round that a pad's entry is, or would be.
func (g *Game) RoundOf(index int) int {
	round := 1
	for i := range index {
		if IsPlay(g.saved.Entries[i]) {
			round++
		}
	}
	return round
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
	case entry.Adjust != nil:
		// The hand in play is kept last, since it may end the game.
		index = g.inHand()
		log.Entries = slices.Insert(log.Entries, index, entry)
	default:
		log.Entries = append(log.Entries, entry)
	}
	return log, index
}
