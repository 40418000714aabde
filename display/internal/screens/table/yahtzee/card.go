package yahtzee

import (
	"cmp"
	"fmt"
	"slices"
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

// headingInk tints the heading of a card that is not the player's own.
func (l *layout) headingInk() scene.Ink {
	if l.owner() == l.Seat() {
		return scene.Note
	}
	return scene.Highlight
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
	upper := append(slices.Clone(cells[:upperBoxes]), l.bonusCell(card))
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
	heading := room.CutTop(f.Target*0.7, f.Gap*0.7)
	f.Fill(heading, f.Radius, l.headingInk())
	l.drawTitle(f, heading)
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
	gutter := f.Gap * 0.8
	room := r.Inset(gutter, gutter)
	sections := l.sections()
	// The lower boxes have names of two lines.
	upperShare := ui.MM(0.47)
	size := f.MinCap * 1.3
	if len(sections[0]) == sectionCells {
		upperShare = 0.385
		size = max(f.MinCap, room.W/sectionCells/ui.BoldWidth(" Yahtzee ", 1)*0.9)
	}
	upper := room.CutTop(room.H*upperShare, 0)
	divider := room.CutTop(2*gutter, 0)
	f.Fill(divider.Middle(divider.W, f.Stroke), 0, scene.Edge)
	for i, row := range []ui.Rect{upper, room} {
		for at, width := range columnWidths(sections, row.W, gutter, size) {
			c := sections[i][at]
			place := row.CutLeft(width, gutter)
			if at > 0 && c.isFlat() && sections[i][at-1].isFlat() {
				f.Fill(ui.Rect{X: place.X - (gutter+f.Stroke)/2, Y: place.Y, W: f.Stroke, H: place.H}, 0, scene.Rule)
			}
			c.drawUpright(f, place, size, upper.H*0.42)
		}
	}
}

// columnWidths gives every column the same margin beside its longest word, since equal columns would cramp the long ones.
func columnWidths(sections [2][]cell, length, gutter, size ui.MM) []ui.MM {
	const longestFirstLine = "4 of a"
	widths := make([]ui.MM, len(sections[0]))
	spare := length + gutter
	for at := range widths {
		names := strings.Fields(sections[0][at].name + " " + sections[1][at].name)
		widths[at] = ui.Widest(append(names, longestFirstLine)) * size
		spare -= widths[at] + gutter
	}
	for at := range widths {
		widths[at] += spare / ui.MM(len(widths))
	}
	return widths
}

// drawUpright puts the name above the figure. Bold names would touch the sides of so narrow a box.
func (c cell) drawUpright(f *ui.Frame, r ui.Rect, size, figureHeight ui.MM) {
	c.draw(f, r, func(nameInk, figureInk scene.Ink) {
		name := r.Inset(0, f.Gap*0.6)
		if name.W > 2*r.H {
			name.CutLeft(f.Gap, 0)
			c.drawFace(f, &name, r.H*0.72)
		}
		figure := name.CutBottom(figureHeight, 0)
		f.Label(name, ui.Label{Text: c.name, Size: size, Ink: nameInk, Align: ui.Center})
		c.drawFigure(f, figure.Inset(f.Gap, 0), figure.H*0.76, figureInk)
	})
}

// drawTab squares off its lower corners, so that it joins the card.
func (l *layout) drawTab(f *ui.Frame, r ui.Rect) {
	r.CutLeft(f.Radius, 0)
	ink := l.headingInk()
	f.Fill(r, f.Radius, ink)
	for _, x := range []ui.MM{r.X, r.Right() - f.Radius} {
		f.Fill(ui.Rect{X: x, Y: r.Bottom() - f.Radius, W: f.Radius, H: f.Radius}, 0, ink)
	}
	l.drawTitle(f, r.Middle(r.W-2*f.Radius, min(r.H-f.Gap, f.Target*0.7)))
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
