package book

import (
	"regexp"
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/slice"
	"headtable/internal/text/rich"
	"headtable/internal/text/typeset"
)

// A Passage is what is read aloud in one breath: a sentence, a picture or a row
// of a table. It ends with its page at the latest. The zero Passage marks nothing.
type Passage struct {
	Words    string
	from, to spot
}

// A spot is a place in a row's text, in bytes.
type spot struct{ row, at int }

// A textLine is a row that is one line of running text.
type textLine struct {
	typeset.Line
	indent, size, baseline ui.MM
	ink                    scene.Ink
	// last means that it ends its paragraph.
	last bool
}

func (l *textLine) String() string {
	return slice.Text(l.Runs, func(run typeset.Run) string { return run.Text })
}

var sentenceEnd = regexp.MustCompile(`[.!?][”’")]*( +|$)`)

// Passages returns a page as it is read aloud.
func (b *Book) Passages(page int) (passages []Passage) {
	var open Passage
	end := func(to spot) {
		open.Words = strings.TrimSpace(open.Words)
		open.to = to
		if open.Words != "" {
			passages = append(passages, open)
		}
		open = Passage{from: to}
	}
	first, past := b.span(page)
	open.from.row = first
	for i := first; i < past; i++ {
		r := b.rows[i]
		open.Words += r.words
		if r.text == nil {
			end(spot{i + 1, 0})
			continue
		}
		text := r.text.String()
		at := 0
		for _, stop := range sentenceEnd.FindAllStringIndex(text, -1) {
			open.Words += text[at:stop[1]]
			at = stop[1]
			end(spot{i, at})
		}
		if r.text.Split {
			open.Words += strings.TrimSuffix(text[at:], "-")
		} else {
			open.Words += text[at:] + " "
		}
		if r.text.last || i == past-1 {
			end(spot{i + 1, 0})
		}
	}
	return passages
}

// within returns the bytes of a row that the passage covers, of length in all.
func (p Passage) within(row, length int) (from, to int) {
	if row < p.from.row || row > p.to.row {
		return 0, 0
	}
	to = length
	if row == p.to.row {
		to = p.to.at
	}
	if row == p.from.row {
		from = p.from.at
	}
	return from, to
}

// draw draws the line, with some of its bytes in reverse, which shows in every theme and to any eye.
func (l *textLine) draw(f *ui.Frame, x, y, height ui.MM, from, to int) {
	x += l.indent
	text := l.String()
	marked := strings.TrimRight(text[from:max(from, to)], " ")
	if marked == "" {
		f.Line(l.Line, x, y+l.baseline, l.size, l.ink)
		return
	}
	em := scene.Em(l.size)
	end := from + len(marked)
	place := func(at int) ui.MM { return x + ui.MM(l.cut(0, at).Width)*em }
	pad := 0.12 * em
	f.Fill(ui.Rect{X: place(from) - pad, Y: y, W: place(end) - place(from) + 2*pad, H: height}, pad, scene.Pressed)
	after := len(text) - len(strings.TrimLeft(text[end:], " "))
	f.Line(l.cut(0, len(strings.TrimRight(text[:from], " "))), x, y+l.baseline, l.size, l.ink)
	f.Line(l.cut(from, end), place(from), y+l.baseline, l.size, scene.OnPressed)
	f.Line(l.cut(after, len(text)), place(after), y+l.baseline, l.size, l.ink)
}

// cut returns the part of the line between two bytes.
func (l *textLine) cut(from, to int) (part typeset.Line) {
	for _, run := range l.Runs {
		length := len(run.Text)
		run.Text = run.Text[min(length, max(0, from)):min(length, max(0, to))]
		if run.Text != "" {
			part.Runs = append(part.Runs, run)
			part.Width += run.Face.Width(run.Text)
		}
		from -= length
		to -= length
	}
	return part
}

// rowWords says a table's row with the title of each column, since a listener cannot glance up.
func rowWords(titles []string, cells []rich.Cell) string {
	var said []string
	for i, cell := range cells {
		switch text := strings.TrimSpace(cell.String()); {
		case text == "":
		case i == 0 || cell.Picture != nil || titles[i] == "":
			said = append(said, text)
		default:
			said = append(said, titles[i]+": "+text)
		}
	}
	return strings.Join(said, ". ")
}
