package score

import (
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/text/rich"
	"headtable/scorers"
)

// A reminder says what scores, on one screen. Only a room's own long table can need more.
type reminder struct {
	title string
	rows  []scorers.ChartRow
	page  int
}

// A reminderPlan is a grid of rows. Their parts are measured in heights of a capital.
type reminderPlan struct {
	columns, rows      int
	size               ui.MM
	name, dice, points ui.MM
}

const (
	// dieHeight is in heights of a capital, as is partGap.
	dieHeight = 1.5
	partGap   = 1.0
)

func (p reminderPlan) width() ui.MM { return p.name + partGap + p.dice + p.points }

// plan finds the grid that has the largest text, with or without the dice.
func (r *reminder) plan(f *ui.Frame, body ui.Rect, withDice bool) (best reminderPlan) {
	var p reminderPlan
	for _, row := range r.rows {
		p.name = max(p.name, ui.BoldWidth(row.Name, 1)*0.96)
		p.points = max(p.points, ui.BoldWidth(row.Points, 1))
		if withDice && row.Dice != nil {
			p.dice = max(p.dice, dieHeight*ui.MM(picture.RowWidth(piece.Dice(row.Dice)))+partGap)
		}
	}
	for p.columns = 1; p.columns <= 2; p.columns++ {
		p.rows = ui.Groups(len(r.rows), p.columns)
		column := body.Grid(p.columns, 1, 3*f.Gap)[0]
		p.size = min(f.Reading*1.5, column.W/p.width(), column.H/ui.MM(p.rows)/ui.Height(1, 1))
		if p.size > best.size {
			best = p
		}
	}
	return best
}

func (r *reminder) View(f *ui.Frame) {
	bars := ui.Bars{Title: r.title + ": scoring"}
	body := f.Body(false)
	p := r.plan(f, body, true)
	if plain := r.plan(f, body, false); p.size < min(plain.size, f.Reading) {
		p = plain
	}
	rows := r.rows
	if p.size < f.MinCap {
		body = f.Body(true)
		p = reminderPlan{columns: 1, rows: int(body.H / ui.Height(1, f.MinCap)), size: f.MinCap, points: p.points}
		p.name = body.W/p.size - p.points - partGap
		bars.Pager = ui.Pager{Pages: ui.Groups(len(rows), p.rows), Turn: func(page int) { r.page = page }}
		bars.Pager.Page = min(r.page, bars.Pager.Pages-1)
		rows = rows[bars.Pager.Page*p.rows : min(len(rows), (bars.Pager.Page+1)*p.rows)]
	}
	f.Draw(bars)

	pitch := min(body.H/ui.MM(p.rows), ui.Height(1, p.size)*1.6)
	columns := body.Middle(body.W, pitch*ui.MM(p.rows)).Grid(p.columns, 1, 3*f.Gap)
	for i := range columns {
		columns[i] = columns[i].Middle(min(columns[i].W, (p.width()+6)*p.size), columns[i].H)
	}
	for i, row := range rows {
		p.drawRow(f, columns[i/p.rows].CutTop(pitch, 0), row, i%2 == 0)
	}
}

func (p reminderPlan) drawRow(f *ui.Frame, r ui.Rect, row scorers.ChartRow, isShaded bool) {
	if isShaded {
		f.Fill(r.Inset(-f.Gap/2, 0), f.Radius/2, scene.Tile)
	}
	f.Label(r.CutRight(p.points*p.size+0.01, 0), ui.Label{Text: row.Points, Size: p.size, Bold: true, Ink: scene.Heading, Align: ui.Right})
	place := r.CutRight(p.dice*p.size, 0)
	if p.dice > 0 && row.Dice != nil {
		dice := rich.PictureOf(piece.Dice(row.Dice))
		drawing := picture.Row(dice.Groups...)
		place = place.Middle(place.W, dieHeight*p.size)
		f.Figure(place.CutLeft(place.H*ui.MM(drawing.W), 0), drawing, scene.Body, dice.String())
	}
	name := ui.Clip(row.Name, float64(r.W/scene.Em(p.size))/0.96)
	f.Label(r, ui.Label{Text: name, Size: p.size, OneLine: true})
}
