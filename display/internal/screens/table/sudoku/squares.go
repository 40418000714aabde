package sudoku

import (
	"fmt"
	"slices"
	"strconv"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/play/sudoku"
	"headtable/internal/slice"
	"headtable/internal/text/typeset"
)

// A spotlight is what the tints draw the eye to.
type spotlight struct {
	units []sudoku.Unit
	// number is the one that stands out wherever it is written, or 0.
	number int
	// square and pattern are a hint's.
	square  int
	pattern sudoku.Pattern
}

// spotlight follows a hint for as long as it shows, since its words lean on what is lit.
func (l *layout) spotlight() spotlight {
	if step := l.hint(); step != nil {
		return l.spotlightOn(step)
	}
	p := l.pick()
	if p.square == noSquare {
		return spotlight{square: noSquare, number: p.key}
	}
	units := l.view.UnitsOf(p.square)
	return spotlight{square: noSquare, number: l.view.Grid[p.square], units: units[:]}
}

func (l *layout) spotlightOn(step *sudoku.Step) spotlight {
	light := spotlight{square: step.Square, pattern: step.Pattern}
	switch step.Why {
	case sudoku.OnlyNumber:
		units := l.view.UnitsOf(step.Square)
		light.units = units[:]
	case sudoku.LastSquare, sudoku.OnlyPlace, sudoku.Clash:
		light.units = []sudoku.Unit{step.Unit}
	}
	// The like numbers are what shut the other squares out.
	if step.Why == sudoku.OnlyPlace && step.Pattern.Kind == sudoku.NoPattern {
		light.number = step.Number
	}
	return light
}

func (l *layout) tintOf(square int, light spotlight) scene.Ink {
	number := l.view.Grid[square]
	isIn := func(unit sudoku.Unit) bool { return l.view.IsIn(square, unit) }
	switch {
	case number != 0 && number == light.number, light.pattern.Kind != sudoku.NoPattern && isIn(light.pattern.Unit):
		return scene.Marker
	case slices.ContainsFunc(light.units, isIn):
		return scene.Tint
	}
	return scene.Plain
}

func (l *layout) Draw(f *ui.Frame, room ui.Rect) {
	if f.Class == ui.Small {
		room = room.Inset(-f.Margin/4, -f.Margin/4) // nine squares and bold lines need it all
	}
	l.grid = newGrid(f, room, l.view.Shape)
	f.Fill(l.grid.whole(), l.grid.across.thick, scene.Body)
	for index := range l.view.Side {
		f.Fill(l.grid.unit(sudoku.Unit{Kind: sudoku.Box, Index: index}), 0, scene.Edge)
	}
	light := l.spotlight()
	next := l.nextTap()
	for square := range l.view.Squares() {
		target := scene.Target{Rect: l.grid.reach(square), Label: l.describe(square), Allowance: scene.Square, Order: orderOf(square)}
		if square == l.pick().square {
			target.Role = scene.Choice
			target.On = true
		}
		if square == next.square {
			target.Key = input.KeyEnter
		}
		f.Tappable(target, func() { l.tapSquare(square) }, func() { l.drawSquare(f, square, light) })
	}
}

func (l *layout) drawSquare(f *ui.Frame, square int, light spotlight) {
	r := l.grid.square(square)
	number := l.view.Grid[square]
	isMarked := slices.Contains(light.pattern.Squares, square)
	paper := scene.Item{Kind: scene.Box, Rect: r, Ink: l.tintOf(square, light), Text: l.nameOf(square)}
	switch {
	case square == l.pick().square:
		paper.Stroke = r.W * 0.1
		paper.Edge = scene.Handwriting
	case isMarked:
		paper.Stroke = r.W * 0.1
		paper.Edge = scene.Body
	}
	if l.view.Notes[square] != 0 && !isMarked && square != light.square {
		paper.Stroke *= 0.6 // notes reach nearly to the edge
	}
	f.Scene.Items = append(f.Scene.Items, paper)
	inner := r.Inset(paper.Stroke, paper.Stroke)
	_, clashes := l.view.ClashAt(square)
	switch {
	case square == light.square:
		drawHinted(f, inner, number)
	case isMarked:
		drawMarked(f, inner, light.pattern.Numbers.List())
	case number == 0:
		l.drawNotes(f, r, l.view.Notes[square].List())
	case clashes:
		l.drawClash(f, inner, square)
	case l.view.IsGiven(square):
		f.Capitals(r, strconv.Itoa(number), r.H*numberHeight, scene.Body)
	default:
		drawWritten(f, r, strconv.Itoa(number))
	}
}

// numberHeight is a share of a square's height.
const numberHeight = 0.66

// drawWritten draws one of the player's numbers. It is not bold, so that color is not all that tells it from those given.
func drawWritten(f *ui.Frame, r ui.Rect, digit string) {
	size := r.H * numberHeight
	place := r.Middle(ui.BoldWidth(digit, size), size) // a digit has one width in both faces
	f.Scene.Items = append(f.Scene.Items, scene.Item{Kind: scene.Text, Rect: place, Text: digit, Face: typeset.Regular, Ink: scene.Handwriting})
}

// drawHinted fills the hint's square with gold. It shows the wrong number that is there, or else a question mark.
func drawHinted(f *ui.Frame, r ui.Rect, number int) {
	text := "?"
	if number != 0 {
		text = strconv.Itoa(number)
	}
	f.Fill(r, 0, scene.Accent)
	f.Capitals(r, text, r.H*0.7, scene.OnAccent)
}

// drawMarked shows what a square of a hint's pattern may hold.
func drawMarked(f *ui.Frame, r ui.Rect, numbers []int) {
	text := fmt.Sprintf("%d?", numbers[0])
	if len(numbers) > 1 {
		text = fmt.Sprintf("%d %d", numbers[0], numbers[1])
	}
	f.Capitals(r.Inset(r.W*0.05, 0), text, r.H/2, scene.Body)
}

// drawClash puts the player's number on a disc, and rings a given one.
func (l *layout) drawClash(f *ui.Frame, r ui.Rect, square int) {
	side := min(r.W, r.H) * 0.96
	disc := scene.Item{Kind: scene.Box, Rect: r.Middle(side, side), Radius: side / 2, Ink: scene.Warning}
	ink := scene.Page
	if l.view.IsGiven(square) {
		disc.Ink = scene.Plain
		disc.Edge = scene.Warning
		disc.Stroke = side * 0.09
		ink = scene.Body
	}
	f.Scene.Items = append(f.Scene.Items, disc)
	f.Capitals(r, strconv.Itoa(l.view.Grid[square]), side*0.6, ink)
}

// drawNotes gives each number its own place, as on the pad, if that leaves them large enough to read.
func (l *layout) drawNotes(f *ui.Frame, r ui.Rect, notes []int) {
	cells := r.Inset(r.W*0.06, r.H*0.06).Grid(padColumns, l.view.Side/padColumns, 0)
	if cells[0].H < f.MinCap*1.1 {
		packNotes(f, r, notes)
		return
	}
	size := max(f.MinCap, min(cells[0].H, cells[0].W)*0.8)
	for _, number := range notes {
		handwrite(f, cells[number-1], strconv.Itoa(number), size)
	}
}

// packNotes writes them in two rows. If there are too many, a mark says so, and the pad shows them all.
func packNotes(f *ui.Frame, r ui.Rect, notes []int) {
	const rows = 2
	marks := slice.Map(notes, strconv.Itoa)
	cells := r.Inset(r.W*0.1, r.H*0.06).Grid(2, rows, 0)
	if len(marks) > len(cells) {
		cells = r.Inset(0, r.H*0.06).Grid(3, rows, 0)
	}
	if len(marks) > len(cells) {
		marks = append(marks[:len(cells)-1], "›")
	}
	for i, mark := range marks {
		handwrite(f, cells[i], mark, f.MinCap)
	}
}

// handwrite is [ui.Frame.Capitals] in a lighter face, for notes.
func handwrite(f *ui.Frame, r ui.Rect, text string, size ui.MM) {
	place := r.Middle(ui.MM(typeset.Regular.Width(text))*scene.Em(size), size)
	f.Scene.Items = append(f.Scene.Items, scene.Item{Kind: scene.Text, Rect: place, Text: text, Face: typeset.Regular, Ink: scene.Handwriting})
}
