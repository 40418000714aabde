package farkle

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/play/farkle"
	"headtable/internal/text/words"
)

// drawTurn shows the turn's points, over the dice that made them.
func (l *layout) drawTurn(f *ui.Frame, r ui.Rect) {
	const (
		headingShare = 0.27
		rowHeight    = 2.2 // in smallest capitals
	)
	l.drawPoints(f, r.CutTop(max(r.H*headingShare, ui.Height(1, f.MinCap)), 0))
	note := ui.Label{Text: l.note(f), Size: f.MinCap, Ink: scene.Muted}
	_, height := f.Fit(note, r.W, r.H)
	foot := r.CutBottom(height+f.Gap/3, 0)
	l.drawRolls(f, r.Grid(1, max(1, int(r.H/(rowHeight*f.MinCap))), 0))
	f.Rule(foot)
	f.Label(foot, note)
}

// drawRolls fills ruled rows, as on a score pad. Those still to come are numbered.
func (l *layout) drawRolls(f *ui.Frame, rows []ui.Rect) {
	lines := l.turnLines(len(rows))
	for i, row := range rows {
		f.Rule(row)
		switch {
		case i < len(lines):
			lines[i].draw(f, row.Inset(0, f.Stroke), max(f.MinCap, row.H*0.45))
		case l.ending() == "":
			blank := ui.Label{Text: fmt.Sprintf("%s roll", words.Ordinal(i+1)), Size: f.MinCap, Ink: scene.Muted}
			f.Unspoken(func() { f.Label(row, blank) })
		}
	}
}

func (l *layout) drawPoints(f *ui.Frame, r ui.Rect) {
	const widest = "1,000"
	heading := "This turn"
	points := l.view.Run.Points() + l.picked.Points
	switch l.view.Run.Stage {
	case farkle.Banked:
		heading = "Banked"
	case farkle.Farkled:
		heading = "Farkle!"
		points = l.view.Run.Scored
	}
	figure := words.Number(points)
	size := max(f.MinCap, min(r.H*0.62, r.W/2/ui.BoldWidth(widest, 1), r.W/2/ui.BoldWidth(figure, 1)))
	f.Capitals(r.CutRight(ui.BoldWidth(figure, size), f.Gap/2), figure, size, scene.Heading)
	f.Label(r, ui.Label{Text: heading, Size: f.MinCap * 1.45, Bold: true, OneLine: true})
}

// note says what is being played for. On a small panel it also says how a turn ended, since the top bar has no room to.
func (l *layout) note(f *ui.Frame) string {
	switch {
	case l.picked.Short > 0:
		return fmt.Sprintf("%s more to bank", words.Number(l.picked.Short))
	case f.Class == ui.Small && l.ending() != "":
		return l.ending()
	}
	return l.goal()
}

// turnLines has a line for each roll. If those are too many, the first line adds up the earliest.
func (l *layout) turnLines(most int) (lines []line) {
	throws := l.view.Run.Throws
	isPicking := len(l.picked.Dice) > 0
	if isPicking {
		throws = append(slices.Clone(throws), l.picked.Throw)
	}
	if len(throws) > most {
		earlier := farkle.Run{Throws: throws[:len(throws)-most+1]}
		lines = append(lines, line{name: words.Count(len(earlier.Throws), "roll"), figure: words.Number(earlier.Points())})
		throws = throws[len(earlier.Throws):]
	}
	for _, throw := range throws {
		lines = append(lines, line{name: throw.Dice.String(), faces: throw.Dice.Faces(), figure: words.Number(throw.Points)})
	}
	if isPicking {
		lines[len(lines)-1].isLit = true
	}
	return lines
}
