package score

import (
	"fmt"
	"slices"

	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/slice"
	"headtable/scorers"
)

// A cardPlan is the sizes that every side's card shares. A note of 0 means that there is no room for one.
type cardPlan struct {
	cells             []ui.Rect
	name, total, note ui.MM
	fits              bool
}

// planCards picks the grid that shows the totals largest. With rows above 0, it uses that many.
func planCards(f *ui.Frame, r ui.Rect, totals []string, rows int) cardPlan {
	fewest := 1
	most := f.Fits(r.H+2*f.Gap, f.Target)
	if rows > 0 {
		fewest = rows
		most = rows
	}
	var best cardPlan
	for try := fewest; try <= most; try++ {
		gap := f.Gap
		if try > 1 {
			gap = f.Squeeze(r.H, try)
		}
		if gap < f.Gap/3 {
			break
		}
		p := planGrid(f, r.Grid(ui.Groups(len(totals), try), try, gap), totals)
		if best.cells == nil || p.beats(best, f.MinCap) {
			best = p
		}
	}
	best.fits = best.total >= f.MinCap
	best.total = max(best.total, f.MinCap)
	return best
}

func planGrid(f *ui.Frame, cells []ui.Rect, totals []string) cardPlan {
	p := cardPlan{cells: cells}
	room := cardRoom(f, cells[0])
	p.name = max(f.MinCap, min(f.Reading*1.3, room.H*0.19, room.W*0.17))
	room.H -= ui.Height(1, p.name)
	if room.H > 3.2*ui.Height(1, f.MinCap) {
		p.note = max(f.MinCap, min(p.name*0.8, room.W*0.11))
		room.H -= ui.Height(1, p.note)
	}
	// Three digits at least, so that the cards do not rearrange as the game gets going.
	width := max(ui.Widest(totals), ui.BoldWidth("000", 1))
	p.total = min(room.H/ui.Height(1, 1), room.W/width)
	return p
}

// beats compares a plan with one of fewer rows. Wide cards keep more of the names, so they win a near thing.
func (p cardPlan) beats(narrower cardPlan, minCap ui.MM) bool {
	nearlyAsLarge := p.total > narrower.total*0.9
	tooNarrow := narrower.cells[0].W < 7*minCap
	return p.total >= minCap && (nearlyAsLarge || tooNarrow)
}

func cardRoom(f *ui.Frame, cell ui.Rect) ui.Rect {
	return cell.Inset(min(f.Gap, cell.W*0.025), max(f.Stroke, min(f.Gap, (cell.H-f.Bar)*0.1)))
}

// A card is what is shown of one side.
type card struct {
	name, total, note string
	// isLit marks whoever is to play, or has won.
	leads, isLit bool
	// star is the width of a leader's star, or 0 if only the note can say who leads.
	star ui.MM
	// starred is what the star means.
	starred string
}

// cards draws a card for each side, and returns the cells of their grid.
func (s *standings) cards(f *ui.Frame, r ui.Rect, rows int) []ui.Rect {
	g := s.game
	totals := g.Totals()
	plan := planCards(f, r, totals, rows)

	star := plan.name * 1.4
	notesAreTaken := slices.ContainsFunc(g.Status().Notes, func(note string) bool { return note != "" })
	if isNarrow := plan.cells[0].W < 9*f.MinCap; isNarrow && plan.note > 0 && !notesAreTaken {
		star = 0
	}
	var names []string
	names, plan.name = g.fitSides(f, cardRoom(f, plan.cells[0]).W-star, plan.name)

	leading := g.leading()
	starred := "Leading"
	if g.Match().Finished {
		starred = "Winner"
	}
	for side, cell := range plan.cells[:len(totals)] {
		leads := slices.Contains(leading, side)
		c := card{name: names[side], total: totals[side], note: g.note(side, leads), leads: leads, star: star, starred: starred}
		c.isLit = leads && g.Match().Finished || g.Status().Turn == scorers.Some(side) && len(totals) > 1
		draw := func() { c.draw(f, cell, plan) }
		if tap := g.TapSide(side); tap != nil {
			f.Tappable(scene.Target{Rect: cell, Label: g.Match().Sides[side]}, tap, draw)
		} else {
			draw()
		}
	}
	return plan.cells
}

func (c card) draw(f *ui.Frame, cell ui.Rect, plan cardPlan) {
	fill := scene.Plain
	if c.isLit {
		fill = scene.Highlight
	}
	f.Card(cell, fill, c.isLit)
	room := cardRoom(f, cell)
	top := room.CutTop(ui.Height(1, plan.name), 0)
	if plan.note > 0 {
		line := room.CutBottom(ui.Height(1, plan.note), 0)
		note := ui.Label{Text: c.note, Size: plan.note, Bold: c.isLit, Align: ui.Center, OneLine: true}
		if f.Holds(note, line.W, line.H) {
			f.Label(line, note)
		}
	}
	if c.leads && c.star > 0 {
		f.Figure(top.CutLeft(c.star, 0).Inset(c.star*0.16, 0), picture.Star, scene.Heading, c.starred)
	}
	f.Label(top, ui.Label{Text: c.name, Size: plan.name, Bold: true, Align: ui.Center, OneLine: true})
	f.Label(room, ui.Label{Text: c.total, Size: plan.total, Bold: true, Ink: scene.Heading, Align: ui.Center})
}

// fitSides names the sides within a width, and returns the size that they fit at.
func (g *game) fitSides(f *ui.Frame, width, size ui.MM) ([]string, ui.MM) {
	setup := g.Log().Setup
	if !g.Match().InTeams() {
		setup.Players, size = f.FitNames(setup.Players, g.Roster(), scorebook.NameEms, width, size)
		return setup.SideNames(), size
	}
	// A team's name gets smaller, then has shorter names in it, and at the last is only a number.
	const smallestShare = 0.7
	for ems := float64(scorebook.NameEms); ems > 2; ems *= 0.85 {
		setup.Players = ui.Briefest(g.Log().Players, g.Roster(), ems)
		if fitting := width / ui.Widest(setup.SideNames()); fitting >= max(f.MinCap, min(size*smallestShare, f.Reading*smallestShare)) {
			return setup.SideNames(), min(size, fitting)
		}
	}
	numbered := slice.Map(scorers.UpTo(len(g.Match().Sides)), func(side int) string { return fmt.Sprint("Team\u00a0", side+1) })
	return numbered, max(f.MinCap, min(size, width/ui.Widest(numbered)))
}

// fitsAcross reports whether all the cards can stand in one row of that width.
func (g *game) fitsAcross(f *ui.Frame, width ui.MM) bool {
	each := max(ui.Widest(g.Totals()), ui.BoldWidth("Margaret", 1)) * f.Reading
	return f.Fits(width-f.Target, each) >= len(g.Match().Sides)
}
