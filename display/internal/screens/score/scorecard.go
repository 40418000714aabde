package score

import (
	"fmt"
	"slices"

	"headtable/display/internal/app"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/score/form"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/dice"
)

// scoreCard is the sheet of a game of boxes. It shows everyone's whole card if they fit, and else one side's.
type scoreCard struct {
	nav  *app.Nav
	game *game
	side int
}

// boxes returns the lines of the card. Any adjustments share one line.
func (g *game) boxes() []row {
	rows := cardRows(g.Match())
	totals := g.Totals()
	extra := row{"Adjustments", make([]mark, len(totals))}
	isAdjusted := false
	for side, rest := range g.Match().Totals {
		for _, line := range dice.CardOf(g.Match(), side) {
			rest -= line.Points.N
		}
		if rest != 0 {
			extra.cells[side] = mark{words.Signed(rest), noEntry}
			isAdjusted = true
		}
	}
	if isAdjusted {
		rows = append(rows, extra)
	}
	return rows
}

func (c *scoreCard) View(f *ui.Frame) {
	g := c.game
	rows := g.boxes()
	change := ui.Button{Label: "Change a score"}
	if len(g.Entries()) > 0 {
		change.Do = c.askWhose
	}
	body := f.Body(false)
	if size := c.wholeSize(body, rows); size >= f.MinCap {
		f.Draw(ui.Bars{Title: g.Title(), Tools: []ui.Button{change}})
		c.drawWhole(f, body, rows, size)
		return
	}

	sides := len(g.Match().Sides)
	c.side %= sides
	next := ui.Button{Label: "Next card", Trail: picture.Right, Ink: scene.Accent}
	if sides > 1 {
		next.Do = func() { c.side++ }
	}
	if change.Do != nil {
		change.Label = "Change"
		change.Spoken = "Change a score"
		change.Do = func() { c.askWhich(c.side) }
	}
	f.Draw(ui.Bars{Title: "Sheet", Tools: []ui.Button{change, next}})
	c.drawOne(f, body, rows)
}

// wholeSize returns the size of text at which everyone's card would fit.
func (c *scoreCard) wholeSize(r ui.Rect, rows []row) ui.MM {
	const namesAndTotals = 2.6
	t := c.game.sheet()
	const shortestName = "W…W"
	column := max(t.number, ui.Widest(c.game.Totals()), ui.BoldWidth(shortestName, 1)) + 0.7
	across := r.W / (t.label + 1 + column*ui.MM(len(c.game.Match().Sides)))
	return min(across, r.H/(ui.MM(len(rows))+namesAndTotals)/ui.Height(1, 1))
}

func (c *scoreCard) drawWhole(f *ui.Frame, r ui.Rect, rows []row, size ui.MM) {
	g := c.game
	sides := len(g.Match().Sides)
	gutter := (g.sheet().label + 1) * size
	r = r.Middle(min(r.W, gutter+ui.MM(sides)*11*size), r.H)
	pitch := ui.Height(1, size)
	head := (r.H - pitch*ui.MM(len(rows))) / 2
	head = min(head, 2*pitch)
	pitch = (r.H - 2*head) / ui.MM(len(rows))

	labels := r.CutLeft(gutter, 0)
	columns := r.Grid(sides, 1, 0)
	if turn := g.Status().Turn; turn.Set && sides > 1 {
		f.Fill(columns[turn.N], f.Radius, scene.Highlight)
	}
	names, nameSize := g.fitSides(f, columns[0].W-f.Gap, head/ui.Height(1, 1))
	labels.CutTop(head, 0)
	f.Label(labels.CutBottom(head, 0), ui.Label{Text: "Total", Size: size * 1.2, Bold: true})
	for side, column := range columns {
		f.Fill(ui.Rect{X: column.X, Y: column.Y, W: f.Stroke / 2, H: column.H}, 0, scene.Rule)
		f.Label(column.CutTop(head, 0).Inset(f.Stroke, 0), ui.Label{Text: names[side], Size: nameSize, Bold: true, Align: ui.Center, OneLine: true})
		total := ui.Label{Text: g.Totals()[side], Size: head, Bold: true, Ink: scene.Heading, Align: ui.Center, OneLine: true}
		f.Label(column.CutBottom(head, 0), total)
	}
	drawLedger(f, labels, columns, pitch, rows)
}

// drawOne sets one side's upper and lower boxes side by side.
func (c *scoreCard) drawOne(f *ui.Frame, r ui.Rect, rows []row) {
	g := c.game
	var own []row
	for _, line := range rows {
		own = append(own, row{line.label, line.cells[c.side : c.side+1]})
	}
	halves := g.upperAndLower(own)
	pitch := r.H / (ui.MM(max(len(halves[0]), len(halves[1]))) + 1.5)
	head := r.CutTop(1.5*pitch, 0)
	total := g.Totals()[c.side]
	size := head.H / ui.Height(1, 1)
	f.Label(head.CutRight(ui.BoldWidth(total, size)+f.Gap, f.Gap), ui.Label{Text: total, Size: size, Bold: true, Ink: scene.Heading})
	names, size := g.fitSides(f, head.W, size)
	f.Label(head, ui.Label{Text: names[c.side], Size: size, Bold: true, Ink: scene.Heading, OneLine: true})
	for i, half := range r.Grid(2, 1, 3*f.Gap) {
		points := half.CutRight(half.W*0.24, 0)
		drawLedger(f, half, []ui.Rect{points}, pitch, halves[i])
	}
}

func (c *scoreCard) askWhose() {
	dialog.PickUnlessOne(c.nav, "Whose score?", dialog.Names(c.game.Match().Sides, c.askWhich)...)
}

func (c *scoreCard) askWhich(side int) {
	g := c.game
	var buttons []ui.Button
	for _, line := range g.sheet().rows {
		if cell := line.cells[side]; cell.text != "" && cell.entry != noEntry {
			label := fmt.Sprintf("%s:\u00a0%s", line.label, cell.text)
			buttons = append(buttons, ui.Answer(label, func() { g.review(c.nav, form.Cell{Entry: cell.entry, Side: side}) }))
		}
	}
	if buttons == nil {
		dialog.Tell(c.nav, g.Match().Sides[side], "Nothing is on this card yet.")
		return
	}
	dialog.Pick(c.nav, g.Match().Sides[side]+": change which?", buttons...)
}

// cardRows returns a row for each line of the card, if the game has one.
func cardRows(m *scorers.Match) (rows []row) {
	for _, line := range dice.CardOf(m, 0) {
		rows = append(rows, row{line.Name, make([]mark, len(m.Sides))})
	}
	for side := range m.Sides {
		for i, line := range dice.CardOf(m, side) {
			rows[i].cells[side] = cardMark(line)
		}
	}
	return rows
}

func cardMark(line dice.CardLine) mark {
	switch {
	case !line.Points.Set:
		return mark{"", noEntry}
	case line.Box == "": // a bonus or a sum
		return mark{words.Number(line.Points.N), noEntry}
	}
	return mark{words.Number(line.Points.N), line.Entry}
}

// upperAndLower parts the rows of a card after Sixes and its bonus.
func (g *game) upperAndLower(rows []row) [2][]row {
	upper := slices.IndexFunc(dice.CardOf(g.Match(), 0), func(line dice.CardLine) bool { return !line.IsUpper })
	return [2][]row{rows[:upper], rows[upper:]}
}
