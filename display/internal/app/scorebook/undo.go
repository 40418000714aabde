package scorebook

import (
	"fmt"
	"slices"
	"strings"

	"headtable/scorers"
)

// maxUndo is how many changes are remembered. Before those, Undo takes back whole entries from the end.
const maxUndo = 100

// Change is [Game.Save] for a change that can be undone.
func (g *Game) Change(e Edit, done func(error)) {
	before := Edit{g.saved.Log, e.What}
	g.Save(e.Log, func(err error) {
		if err == nil {
			g.remember(before)
		}
		done(err)
	})
}

func (g *Game) remember(before Edit) {
	if len(g.earlier) == maxUndo {
		g.earlier = slices.Delete(g.earlier, 0, 1)
	}
	g.earlier = append(g.earlier, before)
}

// CanUndo reports whether there is anything to take back.
func (g *Game) CanUndo() bool { return len(g.earlier) > 0 || len(g.saved.Entries) > 0 }

// Undoing names the last change, and returns the function that takes it back.
func (g *Game) Undoing() (what string, undo func(done func(error))) {
	var back Edit
	kept := 0
	if len(g.earlier) > 0 {
		kept = len(g.earlier) - 1
		back = g.earlier[kept]
	} else {
		back = g.withoutLastEntry()
	}
	back.Log.PutAway = false
	return back.What, func(done func(error)) {
		g.Save(back.Log, func(err error) {
			if err == nil {
				g.earlier = g.earlier[:kept]
			}
			done(err)
		})
	}
}

func (g *Game) withoutLastEntry() Edit {
	log := g.saved.Log
	last := len(log.Entries) - 1
	removed := log.Entries[last]
	log.Entries = log.Entries[:last]

	// A latecomer's name goes with their arrival, or they would have been there all along.
	newest := scorers.Some(len(log.Players) - 1)
	cameBack := slices.Contains(log.Entries, scorers.Entry(scorers.Departure{Seat: newest}))
	arrival, _ := removed.(scorers.Arrival)
	if arrival.Seat == newest && !cameBack {
		log.Setup, log.Entries = scorers.WithoutLastSeat(log.Setup, log.Entries)
	}

	switch {
	case removed == scorers.End:
		return Edit{log, "the ending of the game"}
	case g.IsPad() && scorers.IsPlay(removed):
		return Edit{log, fmt.Sprintf("all of round %d", g.RoundOf(last))}
	}
	return Edit{log, Describe(g.match.Lines[last])}
}

// Describe names an entry by its working, if that is short enough to read at a glance.
func Describe(line scorers.Line) string {
	const glance = 90
	working := line.Working()
	if working == "" || len(working) >= glance {
		return "the last entry"
	}
	return "“" + strings.TrimSuffix(working, ".") + "”"
}
