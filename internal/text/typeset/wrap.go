package typeset

import (
	"strings"
	"unicode/utf8"
)

// MaxLineLength is the most characters on a line; longer ones are hard to follow.
const MaxLineLength = 70

const noBreakSpace = '\u00a0'

// A Run is text in one face.
type Run struct {
	Text string
	Face Face
}

// A Line is one line of a wrapped paragraph.
type Line struct {
	Runs  []Run
	Width float64
	// Offset is the number of bytes of the paragraph before this line.
	Offset int
	// Split reports that the line ends inside a word too long for any line.
	Split bool
}

// Wrap breaks a paragraph into lines no wider than width, at spaces and after
// hyphens. A word too long for a line of its own is split with a hyphen.
func Wrap(runs []Run, width float64) []Line {
	p := newParagraph(runs)
	var lines []Line
	for start := p.skipSpaces(0); start < len(p.text); {
		end, split := p.lineEnd(start, width)
		line := Line{Runs: p.slice(start, end), Offset: start, Split: split}
		if split {
			line.Runs[len(line.Runs)-1].Text += "-"
		}
		for _, run := range line.Runs {
			line.Width += run.Face.Width(run.Text)
		}
		lines = append(lines, line)
		start = p.skipSpaces(end)
	}
	return lines
}

// Count returns the number of lines that [Wrap] would make of text, and whether
// every word stays whole. It allocates nothing, for trying many sizes.
func Count(text string, face Face, width float64) (lines int, whole bool) {
	p := paragraph{text: text, runs: []Run{{text, face}}}
	whole = true
	for start := p.skipSpaces(0); start < len(text); lines++ {
		end, split := p.lineEnd(start, width)
		whole = whole && !split
		start = p.skipSpaces(end)
	}
	return lines, whole
}

type paragraph struct {
	text string
	runs []Run
}

func newParagraph(runs []Run) paragraph {
	if len(runs) == 1 {
		return paragraph{runs[0].Text, runs}
	}
	var text strings.Builder
	for _, run := range runs {
		text.WriteString(run.Text)
	}
	return paragraph{text.String(), runs}
}

func (p paragraph) skipSpaces(at int) int {
	for at < len(p.text) && p.text[at] == ' ' {
		at++
	}
	return at
}

// lineEnd finds where the line that begins at start ends.
func (p paragraph) lineEnd(start int, width float64) (end int, split bool) {
	const slack = 1e-6 // so that text fits in its own measured width
	var (
		loaded             = faces()
		used               float64
		length             int
		lastGap, lastSplit int
		shapedEnd          int
		shapedShare        float64
		run                = 0
		runEnd             = len(p.runs[0].Text)
	)
	for at := start; at < len(p.text); {
		for at >= runEnd {
			run++
			runEnd += len(p.runs[run].Text)
		}
		face := loaded[p.runs[run].Face]
		r, size := utf8.DecodeRuneInString(p.text[at:])
		if r == ' ' && p.text[at-1] != ' ' {
			lastGap = at
		}
		switch {
		case at < shapedEnd:
			used += shapedShare
		case scriptOf(r) != nil:
			// Letters that join have no widths of their own, so they share their word's.
			w, length := p.runs[run].Face.firstWord(p.text[at:runEnd])
			shapedEnd = at + length
			shapedShare = w.width / float64(utf8.RuneCountInString(p.text[at:shapedEnd]))
			used += shapedShare
		default:
			used += face.advance(r)
		}
		length++
		if r != ' ' && at > start && (used > width+slack || length > MaxLineLength) {
			if lastGap > 0 {
				return lastGap, false
			}
			return lastSplit, true
		}
		if r == '-' && at > start && p.text[at-1] != ' ' {
			lastGap = at + size
		}
		at += size
		if lastSplit == 0 || used+face.advance('-') <= width && length < MaxLineLength {
			lastSplit = at
		}
	}
	return len(strings.TrimRight(p.text, " ")), false
}

func (p paragraph) slice(start, end int) []Run {
	var runs []Run
	at := 0
	for _, run := range p.runs {
		from := max(start, at)
		to := min(end, at+len(run.Text))
		if from < to {
			runs = append(runs, Run{p.text[from:to], run.Face})
		}
		at += len(run.Text)
	}
	return runs
}
