package yahtzee

import (
	"cmp"
	"fmt"
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/play/yahtzee"
	"headtable/internal/text/words"
	"headtable/scorers/dice"
)

const (
	upperBoxes = 6
	// sectionCells is how many each section has. The upper one ends with its bonus.
	sectionCells = 7
)

// shortNames fit the cells of a small panel.
var shortNames = map[dice.BoxID]string{"three-of-a-kind": "3 of a Kind", "four-of-a-kind": "4 of a Kind"}

// A cell is one line of the card as it is shown.
type cell struct {
	name, figure string
	// face is what an upper box counts, or 0.
	face int
	// isGain marks points that are on offer, and isLit the hint or the box just filled.
	isGain, isFilled, isLit bool
	// target and tap are set for a box that can be filled.
	target scene.Target
	tap    func()
}

// isFlat reports whether the cell is only words on the card, with no box round it.
func (c cell) isFlat() bool { return c.tap == nil && !c.isLit }

// owner returns the seat whose card is on show. One that has just been filled in stays until the kiosk rolls.
func (l *layout) owner() int {
	if l.isBetweenTurns() && !l.IsMyTurn() {
		return l.view.Last.Seat
	}
	return l.view.Turn
}

// drawTitle says whose card it is, in the middle of r.
func (l *layout) drawTitle(f *ui.Frame, r ui.Rect) {
	title := l.Says(l.owner(), "Your card", "%s’s card")
	size := min(r.H*0.55, f.MinCap*1.7)
	if width := r.H + f.Gap + ui.BoldWidth(title, size) + f.Stroke; width <= r.W {
		r = r.Middle(width, r.H)
		f.Figure(r.CutLeft(r.H, f.Gap), l.Face(l.owner()), scene.Body, "")
	}
	f.Label(r, ui.Label{Text: title, Size: max(size, f.MinCap), Bold: true, Ink: scene.Heading, Align: ui.Center, OneLine: true})
}

// sections returns the upper boxes and the lower ones. A gentle card has only the upper, in two halves.
func (l *layout) sections() [2][]cell {
	card := l.view.Cards[l.owner()]
	var cells []cell
	for _, box := range card {
		cells = append(cells, l.cellOf(box))
	}
	for i := range upperBoxes {
		cells[i].face = i + 1
	}
	if len(cells) == upperBoxes {
		return [2][]cell{cells[:upperBoxes/2], cells[upperBoxes/2:]}
	}
	upper := append(cells[:upperBoxes:upperBoxes], l.bonusCell(card))
	return [2][]cell{upper, cells[upperBoxes:]}
}

func (l *layout) cellOf(box yahtzee.Box) cell {
	c := cell{name: cmp.Or(shortNames[box.ID], box.Name), isFilled: box.IsFilled}
	switch {
	case box.IsFilled:
		c.figure = words.Number(box.Points)
		c.isLit = l.isBetweenTurns() && l.view.Last.Seat == l.owner() && l.view.Last.Box.ID == box.ID
	case box.IsOffered && l.IsMyTurn():
		c.figure = fmt.Sprintf("+%d", box.Points)
		c.isGain = box.Points > 0
		c.isLit = l.Hint() == box.Move()
		c.tap = func() { l.Play(box.Move()) }
		c.target = scene.Target{Label: fmt.Sprintf("%s, for %d", box.Name, box.Points), Allowance: scene.Row}
		if c.isLit {
			c.target.Key = input.KeyEnter
		}
	}
	return c
}

func (l *layout) bonusCell(card yahtzee.Card) cell {
	rules := l.Score().Rules
	goal := rules.Number("upper_goal")
	if card.Upper() >= goal {
		return cell{name: "Bonus", figure: words.Number(rules.Number("upper_points")), isFilled: true}
	}
	return cell{name: "Bonus", figure: fmt.Sprintf("%d/%d", card.Upper(), goal), isFilled: true}
}

// draw draws the cell's ground, and has write put the words on it in some inks.
func (c cell) draw(f *ui.Frame, r ui.Rect, write func(name, figure scene.Ink)) {
	draw := func() {
		switch {
		case c.isLit && c.tap != nil:
			f.Card(r, scene.Accent, true)
			write(scene.OnAccent, scene.OnAccent)
		case c.isLit:
			f.Fill(r, f.Radius, scene.Highlight)
			write(scene.Body, scene.Body)
		case c.isGain:
			f.Card(r, scene.Plain, true)
			write(scene.Body, scene.Heading)
		case c.isFilled:
			write(scene.Muted, scene.Body)
		case c.tap == nil:
			write(scene.Body, scene.Muted)
		default:
			f.Card(r, scene.Plain, false)
			write(scene.Body, scene.Muted)
		}
	}
	if c.tap == nil {
		draw()
		return
	}
	c.target.Rect = r
	f.Tappable(c.target, c.tap, draw)
}

func (l *layout) drawCardInColumns(f *ui.Frame, r ui.Rect) {
	f.Card(r, scene.Note, false)
	room := r.Inset(f.Gap*0.7, f.Gap*0.7)
	l.drawTitle(f, room.CutTop(f.Target*0.7, f.Gap*0.7))
	const widest = "Large Straight +40 "
	columns := room.Grid(2, 1, f.Gap*1.2)
	f.Fill(room.Middle(f.Stroke, room.H), 0, scene.Rule)
	size := min((columns[0].W-2*f.Gap)/ui.BoldWidth(widest, 1), f.Reading*1.2)
	sections := l.sections()
	if len(sections[0]) < sectionCells {
		size *= 1.25
	}
	for i, section := range sections {
		for row, place := range columns[i].Grid(1, len(section), f.Gap/3) {
			c := section[row]
			if c.isFlat() && (row == 0 || section[row-1].isFlat()) {
				f.Rule(place)
			}
			c.draw(f, place, func(nameInk, figureInk scene.Ink) {
				line := place.Inset(f.Gap, 0)
				c.drawFace(f, &line, min(line.H*0.72, line.W*0.27))
				figure := line.CutRight(ui.BoldWidth(c.figure, size*1.1), 0)
				f.Label(line, ui.Label{Text: c.name, Size: size, Bold: !c.isFilled, Ink: nameInk, OneLine: true})
				c.drawFigure(f, figure, size*1.1, figureInk)
			})
		}
	}
}

// drawCardInRows has the title on a tab, which stands on the card's top edge.
func (l *layout) drawCardInRows(f *ui.Frame, r, tab ui.Rect) {
	f.Fill(r, f.Radius, scene.Note)
	l.drawTab(f, tab)
	room := r.Inset(f.Gap/2, f.Gap/2)
	sections := l.sections()
	// The lower boxes have names of two lines.
	upperShare := ui.MM(0.5)
	size := f.MinCap * 1.3
	if len(sections[0]) == sectionCells {
		upperShare = 0.4
		size = max(f.MinCap, room.W/sectionCells/ui.BoldWidth(" Yahtzee ", 1)*0.9)
	}
	upper := room.CutTop(room.H*upperShare, f.Gap/3)
	figureHeight := upper.H * 0.48
	widths := columnWidths(sections, size, room.W, f.Gap/3)
	for i, row := range []ui.Rect{upper, room} {
		for at, c := range sections[i] {
			place := row.CutLeft(widths[at], f.Gap/3)
			if at > 0 && c.isFlat() && sections[i][at-1].isFlat() {
				f.Fill(ui.Rect{X: place.X - f.Gap/3, Y: place.Y + f.Gap/2, W: f.Stroke * 0.7, H: place.H - f.Gap}, 0, scene.Rule)
			}
			c.draw(f, place, func(nameInk, figureInk scene.Ink) {
				name := place
				if name.W > 2*name.H {
					name.CutLeft(f.Gap, 0)
					c.drawFace(f, &name, name.H*0.72)
				}
				name.CutBottom(f.Gap/3, 0)
				figure := name.CutBottom(figureHeight, 0)
				name.CutTop(f.Gap/4, 0)
				f.Label(name, ui.Label{Text: c.name, Size: size, Bold: !c.isFilled, Ink: nameInk, Align: ui.Center})
				c.drawFigure(f, figure.Inset(f.Gap, 0), figure.H*0.7, figureInk)
			})
		}
	}
}

// drawTab squares off its lower corners, so that it joins the card.
func (l *layout) drawTab(f *ui.Frame, r ui.Rect) {
	r.CutLeft(f.Radius, 0)
	f.Fill(r, f.Radius, scene.Note)
	for _, x := range []ui.MM{r.X, r.Right() - f.Radius} {
		f.Fill(ui.Rect{X: x, Y: r.Bottom() - f.Radius, W: f.Radius, H: f.Radius}, 0, scene.Note)
	}
	l.drawTitle(f, r.Middle(r.W-2*f.Radius, min(r.H-f.Gap, f.Target*0.7)))
}

// columnWidths leaves the same margin beside the longest word of each column.
func columnWidths(sections [2][]cell, size, width, gap ui.MM) []ui.MM {
	widths := make([]ui.MM, len(sections[0]))
	spare := width + gap
	for at := range widths {
		widths[at] = size * ui.Widest(strings.Fields(sections[0][at].name+" "+sections[1][at].name))
		spare -= widths[at] + gap
	}
	for at := range widths {
		widths[at] += spare / ui.MM(len(widths))
	}
	return widths
}

// drawFace takes room from the left of r for the die of an upper box.
func (c cell) drawFace(f *ui.Frame, r *ui.Rect, side ui.MM) {
	if c.face > 0 {
		f.Figure(r.CutLeft(side, f.Gap*0.7), picture.Die(c.face), scene.Body, "")
	}
}

func (c cell) drawFigure(f *ui.Frame, r ui.Rect, size ui.MM, ink scene.Ink) {
	if c.figure != "" {
		f.Capitals(r, c.figure, size, ink)
	}
}
