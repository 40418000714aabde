package book

import (
	"slices"

	"headtable/display/internal/ui"
)

// A paginator parts rows into pages. It sets a paragraph again where that lets a page end with a sentence.
type paginator struct {
	rows   []row
	height ui.MM

	starts []int
	// used is how much of the last page is filled.
	used ui.MM
}

func (p *paginator) run() {
	for i := 0; i < len(p.rows); i++ { //nolint:intrange // splitting a row adds one
		if i == 0 || p.turnsAt(i) {
			p.turn(i)
		} else {
			p.used += p.rows[i].gap
		}
		p.endAtSentence(i)
		p.used += p.rows[i].height
	}
}

func (p *paginator) turn(first int) {
	p.starts = append(p.starts, first)
	p.used = 0
	if header := p.rows[first].header; header != nil {
		p.used = header.height
	}
}

// need returns the height of a row with those after it that hold on by the given ties.
func (p *paginator) need(i int, ties ...tie) ui.MM {
	total := p.rows[i].height
	for i++; i < len(p.rows) && total <= p.height && slices.Contains(ties, p.rows[i].tie); i++ {
		total += p.rows[i].gap + p.rows[i].height
	}
	return total
}

func (p *paginator) turnsAt(i int) bool {
	r := p.rows[i]
	room := p.height - p.used - r.gap
	needsNewPage := func(total ui.MM) bool { return room < total && total <= p.height }
	switch {
	case r.height > room || r.tie == newPage:
		return true
	case r.tie == newPart:
		return p.need(i, loose, sameBlock, bound) > room
	case r.tie == loose && room < p.height*0.3 && needsNewPage(p.need(i, sameBlock, bound)):
		return true
	}
	return r.tie != bound && needsNewPage(p.need(i, bound))
}

// endAtSentence parts a paragraph that starts at a row and would run off the page.
func (p *paginator) endAtSentence(i int) {
	whole := p.rows[i].paragraph
	if whole == nil {
		return
	}
	room := int((p.height-p.used)/p.rows[i].height + 1e-6)
	if whole.lines <= room {
		return
	}
	rows := whole.part(room, int(p.height/p.rows[i].height+1e-6))
	first := p.rows[i]
	first.text = rows[0].text
	rows[0] = first
	p.rows = slices.Replace(p.rows, i, i+whole.lines, rows...)
}
