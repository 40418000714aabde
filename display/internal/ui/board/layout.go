package board

import "headtable/display/internal/ui"

const (
	// padding is the room beside a box's text, and linePitch that for each line, in heights of a capital.
	padding   = 0.6
	linePitch = 1.8
	// slack keeps rounding from wrapping a line that just fits.
	slack = 0.01
)

// A layout is how a page of boxes is set. Every box has room for the same number of lines.
type layout struct {
	columns, rows, lines int
	// isStacked means that partners have a line each.
	isStacked bool
	size      ui.MM
}

func (l layout) perPage() int { return l.columns * l.rows }

// merit is the size of its names, less something if partners are harder to tell for being on two lines.
func (l layout) merit() ui.MM {
	if l.isStacked {
		return l.size * 0.87
	}
	return l.size
}

// arrange returns the layout with the fewest pages whose names are large enough.
func arrange(m ui.Metrics, r ui.Rect, boxes []Box) (best layout) {
	least := max(m.MinCap, 0.75*m.Reading)
	shapes := []shape{measure(boxes, false), measure(boxes, true)}
	for pages := 1; pages <= len(boxes) && best.size < least; pages++ {
		perPage := ui.Groups(len(boxes), pages)
		for _, s := range shapes {
			for columns := 1; columns <= perPage; columns++ {
				if l := s.inGrid(m, r, columns, ui.Groups(perPage, columns)); l.merit() > best.merit() {
					best = l
				}
			}
		}
	}
	return best
}

// A shape is the room that the fullest of some boxes needs.
type shape struct {
	isStacked bool
	lines     int
	// width is in heights of a capital.
	width ui.MM
}

func measure(boxes []Box, isStacked bool) shape {
	s := shape{isStacked: isStacked}
	for _, b := range boxes {
		lines := 1
		s.width = max(s.width, ui.BoldWidth(b.Title, 1))
		for _, side := range b.Sides {
			names := side.lines(isStacked)
			lines += len(names)
			s.width = max(s.width, ui.Widest(names)+side.resultWidth())
		}
		s.lines = max(s.lines, lines)
	}
	return s
}

func (s shape) inGrid(m ui.Metrics, r ui.Rect, columns, rows int) layout {
	cell := r.Grid(columns, rows, m.Gap)[0]
	across := (cell.W - 2*slack) / (s.width + 2*padding)
	down := (cell.H - 2*m.Stroke) / (linePitch * ui.MM(s.lines))
	return layout{columns: columns, rows: rows, lines: s.lines, isStacked: s.isStacked, size: min(across, down)}
}
