package score

import (
	"fmt"
	"math"
	"strconv"

	"headtable/display/internal/scene"
	"headtable/display/internal/ui"
	"headtable/internal/picture"
	"headtable/internal/words"
)

// sheet shows every round. Any cell can be tapped and corrected.
type sheet struct {
	game *game
	// row and side are a cell that is showing.
	row, side int
	// widest is the width of the widest number, in heights of a capital, as of match.
	widest ui.MM
	match  any
}

// newSheet opens at the latest round.
func newSheet(g *game) *sheet { return &sheet{game: g, row: math.MaxInt} }

func (g *game) rounds() int {
	n := len(g.saved.Entries)
	for n > 0 && g.saved.Entries[n-1].End {
		n--
	}
	return n
}

// cellText returns a cell's number. One that does not count is in brackets.
func (g *game) cellText(at cell) string {
	entry := g.saved.Entries[at.entry]
	switch {
	case at.side >= len(entry.Points.Each) && !entry.End:
		return "?"
	case entry.End || !entry.Points.Each[at.side].Set:
		return "–"
	case g.match.Lines[at.entry].Refused != nil:
		return "(" + words.Number(entry.Points.Each[at.side].N) + ")"
	}
	return words.Number(entry.Points.Each[at.side].N)
}

func (s *sheet) View(f *ui.Frame) {
	g := s.game
	bars := ui.Bars{Title: "Tap a score to change it"}
	if refusals(g.match) > 0 {
		bars.Title = "Scores in brackets do not count"
	}
	if g.rounds() == 0 {
		bars.Title = "Score sheet"
		f.Label(f.Draw(bars), ui.Label{Text: "No rounds have been scored yet.", Align: ui.Centre})
		return
	}
	size, count := max(f.MinCap, f.Reading*0.8), len(g.names)
	gutter := ui.BoldWidth(strconv.Itoa(max(10, g.rounds())), f.MinCap) + f.Gap
	columns := min(count, f.Fits(f.Body(true).W-gutter, max(ui.BoldWidth("Walter", f.Control), s.numberWidth()*size+2*f.Gap)))
	sidePages := (count + columns - 1) / columns
	columns = (count + sidePages - 1) / sidePages
	first := min(s.side, count-1) / columns * columns
	if sidePages > 1 {
		bars.Actions = []ui.Button{{Label: "Other players", Trail: picture.Right, Do: func() {
			if s.side = first + columns; s.side >= count {
				s.side = 0
			}
		}}}
	}
	head := ui.Height(2, f.MinCap*(1+0.15*ui.MM(f.Class)))
	rowsIn := func(body ui.Rect) int { return f.Fits(body.H-head-f.Gap/3, max(f.Target, ui.Height(1, size)+f.Gap)) }
	rows := rowsIn(f.Body(sidePages > 1))
	if g.rounds() > rows {
		rows = rowsIn(f.Body(true))
	}
	page := min(s.row, g.rounds()-1) / rows
	bars.Pager = ui.Pager{Page: page, Pages: (g.rounds() + rows - 1) / rows, Turn: func(page int) { s.row = page * rows }}
	body := f.Draw(bars)

	numbers := body.CutLeft(gutter, 0)
	numbers.CutTop(head, f.Gap/3)
	s.heads(f, body.CutTop(head, f.Gap/3).Grid(columns, 1, f.Gap), first)
	cells := body.Grid(columns, rows, f.Gap)
	for i, number := range numbers.Grid(1, rows, f.Gap)[:min(rows, g.rounds()-page*rows)] {
		entry := page*rows + i
		f.Label(number, ui.Label{Text: strconv.Itoa(entry + 1), Size: f.MinCap * 1.2, Ink: scene.Muted, OneLine: true})
		for side := first; side < min(count, first+columns); side++ {
			s.cell(f, cells[i*columns+side-first], cell{entry, side})
		}
	}
}

func (s *sheet) numberWidth() ui.MM {
	if g := s.game; s.match != any(g.match) {
		least, most := 0, 0
		for _, entry := range g.saved.Entries {
			for _, points := range entry.Points.Each {
				least, most = min(least, points.N), max(most, points.N)
			}
		}
		s.match, s.widest = g.match, widest(append(g.totals(), words.Number(least), words.Number(most)))
		if refusals(g.match) > 0 {
			s.widest += ui.BoldWidth("()", 1)
		}
	}
	return s.widest
}

func (s *sheet) heads(f *ui.Frame, cells []ui.Rect, first int) {
	size := cells[0].H / 2 / ui.Height(1, 1)
	names, totals := fitNames(f, s.game.saved.Players, cells[0].W, &size), s.game.totals()
	for i, head := range cells[:min(len(cells), len(names)-first)] {
		lines := head.Grid(1, 2, 0)
		f.Label(lines[0], ui.Label{Text: names[first+i], Size: size, Bold: true, Align: ui.Centre, OneLine: true})
		f.Label(lines[1], ui.Label{Text: totals[first+i], Size: head.H, Bold: true, Ink: scene.Heading, Align: ui.Centre})
	}
}

func (s *sheet) cell(f *ui.Frame, r ui.Rect, at cell) {
	g, text := s.game, s.game.cellText(at)
	draw := func() {
		f.Card(r, scene.Plain, false)
		f.Label(r.Inset(f.Gap/2, f.Stroke), ui.Label{Text: text, Size: max(f.Reading*1.1, r.H*0.36), Align: ui.Centre, OneLine: true})
	}
	if g.saved.Entries[at.entry].End {
		return
	}
	label := fmt.Sprintf("%s, round %d: %s", g.names[at.side], at.entry+1, text)
	f.Tappable(scene.Target{Rect: r, Label: label}, func() { g.desk.app.Push(&points{game: g, cell: at}) }, draw)
}
