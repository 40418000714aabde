package score

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"headtable/display/internal/scene"
	"headtable/display/internal/ui"
	"headtable/internal/picture"
	"headtable/internal/words"
)

// A cardPlan is the sizes that every player's card shares.
type cardPlan struct {
	cells             []ui.Rect
	name, total, note ui.MM
}

func (g *game) totals() []string {
	totals := make([]string, len(g.match.Totals))
	for side, total := range g.match.Totals {
		if totals[side] = words.Number(total); total >= 1e9 || total <= -1e9 {
			totals[side] = strings.ReplaceAll(totals[side], ",", "")
		}
	}
	return totals
}

func widest(texts []string) (width ui.MM) {
	for _, text := range texts {
		width = max(width, ui.BoldWidth(text, 1))
	}
	return width
}

// planCards picks the grid that shows the totals largest. With rows above 0, it uses that many.
func planCards(f *ui.Frame, r ui.Rect, totals []string, rows int) cardPlan {
	// Two digits at least, so that the cards do not rearrange as the game gets going.
	count, width := len(totals), max(widest(totals), ui.BoldWidth("000", 1))
	var best cardPlan
	for try := max(1, rows); try <= f.Fits(r.H, f.Target) && (rows == 0 || try == rows); try++ {
		p := cardPlan{cells: r.Grid((count+try-1)/try, try, f.Gap)}
		room := cardRoom(f, p.cells[0])
		p.name = max(f.MinCap, min(f.Reading*1.3, room.H*0.19, room.W*0.17))
		if room.H -= ui.Height(1, p.name); room.H > 3.2*ui.Height(1, f.MinCap) {
			p.note = max(f.MinCap, min(p.name*0.8, room.W*0.11))
			room.H -= ui.Height(1, p.note)
		}
		p.total = min(room.H/ui.Height(1, 1), room.W/width)
		// Wide cards keep more of the names, so they win a near thing.
		if best.cells == nil || p.total >= f.MinCap && (p.total > best.total*0.9 || best.cells[0].W < 7*f.MinCap) {
			best = p
		}
	}
	best.total = max(best.total, f.MinCap)
	return best
}

func cardRoom(f *ui.Frame, cell ui.Rect) ui.Rect {
	return cell.Inset(min(f.Gap, cell.W*0.025), max(f.Stroke, min(f.Gap, (cell.H-f.Bar)*0.1)))
}

func (s *standings) cards(f *ui.Frame, r ui.Rect, rows int) []ui.Rect {
	g := s.game
	totals, leading := g.totals(), g.leading()
	plan := planCards(f, r, totals, rows)
	star := plan.name * 1.4
	width := cardRoom(f, plan.cells[0]).W
	if plan.note == 0 {
		width -= star
	}
	names := fitNames(f, g.saved.Players, width, &plan.name)
	for side, cell := range plan.cells[:len(totals)] {
		leads := slices.Contains(leading, side)
		draw := func() {
			fill := scene.Plain
			if leads {
				fill = scene.Highlight
			}
			f.Card(cell, fill, leads)
			room := cardRoom(f, cell)
			top := room.CutTop(ui.Height(1, plan.name), 0)
			if plan.note > 0 {
				note := ui.Label{Text: g.note(side, leads), Size: plan.note, Bold: leads, Align: ui.Centre, OneLine: true}
				if line := room.CutBottom(ui.Height(1, plan.note), 0); f.Holds(note, line.W, line.H) {
					f.Label(line, note)
				}
			} else if leads {
				f.Figure(top.CutLeft(star, 0).Inset(star*0.1, 0), picture.Star, scene.Heading, "Leading")
			}
			f.Label(top, ui.Label{Text: names[side], Size: plan.name, Bold: true, Align: ui.Centre, OneLine: true})
			f.Label(room, ui.Label{Text: totals[side], Size: plan.total, Bold: true, Ink: scene.Heading, Align: ui.Centre})
		}
		if g.match.Finished {
			draw()
		} else {
			f.Tappable(scene.Target{Rect: cell, Label: g.names[side]}, func() { g.scorePlayer(side) }, draw)
		}
	}
	return plan.cells
}

// fitNames shortens names to a width, after trying smaller type down to a point.
func fitNames(f *ui.Frame, names []string, width ui.MM, size *ui.MM) []string {
	whole := widest(ui.Shorten(names, nameEms))
	*size = max(f.MinCap, min(*size, max(*size*0.7, width/whole)))
	return ui.Shorten(names, float64(width/scene.Em(*size)))
}

// note is the small line under a player's total.
func (g *game) note(side int, leads bool) string {
	m := g.match
	if draft := g.drafts[cell{g.round(), side}]; draft != nil && draft.Touched() && !m.Finished {
		return "Typing " + draft.String()
	}
	switch {
	case m.Finished && leads:
		return "Winner"
	case m.Finished:
		return words.Ordinal(m.Places()[side])
	case leads:
		return "Leading"
	case len(m.Lines) == 0 || m.Lines[len(m.Lines)-1].Points == nil:
		return ""
	}
	if last := m.Lines[len(m.Lines)-1].Points[side]; last.Set {
		return words.Signed(last.N)
	}
	return "Blank"
}

// fitsAcross reports whether all the cards can stand in one row of that width.
func (g *game) fitsAcross(f *ui.Frame, width ui.MM) bool {
	each := max(widest(g.totals()), ui.BoldWidth("Walter", 1)) * f.Reading * 1.1
	return f.Fits(width-f.Target, each) >= len(g.names)
}

// cardsOverRounds uses a larger panel's room to show the latest rounds under the cards.
func (s *standings) cardsOverRounds(f *ui.Frame, r ui.Rect) {
	lines := s.game.match.Lines
	if n := len(lines); n > 0 && s.game.saved.Entries[n-1].End {
		lines = lines[:n-1]
	}
	if len(lines) == 0 {
		s.cards(f, r.Middle(r.W, r.H*0.6), 1)
		return
	}
	gutter := r.CutLeft(max(f.Target*0.6, ui.BoldWidth(strconv.Itoa(len(lines)), f.MinCap)+f.Gap), 0)
	columns := s.cards(f, r.CutTop(r.H*0.5, f.Gap), 1)
	pitch := ui.Height(1, f.Reading) * 1.1
	for i := max(0, len(lines)-int(r.H/pitch)); i < len(lines); i++ {
		row := r.CutTop(pitch, 0)
		f.Rule(ui.Rect{X: gutter.X, Y: row.Bottom(), W: gutter.W + row.W})
		number := ui.Rect{X: gutter.X, Y: row.Y, W: gutter.W, H: row.H}
		f.Label(number, ui.Label{Text: fmt.Sprint(i + 1), Size: f.MinCap, Ink: scene.Muted, Align: ui.Centre})
		for side, column := range columns {
			column.Y, column.H = row.Y, row.H
			f.Label(column, ui.Label{Text: s.game.cellText(cell{i, side}), Align: ui.Centre, OneLine: true})
		}
	}
}
