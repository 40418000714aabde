package prose

import (
	"strings"

	"headtable/internal/art/picture"
	"headtable/internal/text/rich"
	"headtable/internal/text/typeset"
)

// A Ruler measures tables, in any unit of length.
type Ruler[T ~float64] struct {
	// Em is the size of the type, and Piece returns the width of one die or card in a picture.
	Em    T
	Piece func(*rich.Picture) T
	// Width is the room for the whole table, and Gap the space between its columns.
	Width, Gap T
	// Extra is the most that room to spare may add to a column.
	Extra T
	// LongestWord, unless it is 0, is the width past which a word may be split.
	LongestWord T
}

// Columns shares the room among a table's columns. If they cannot fit, they are squeezed in proportion.
func (r Ruler[T]) Columns(table rich.Table) (widths []T, fit bool) {
	least := make([]T, len(table.Columns))
	most := make([]T, len(table.Columns))
	for _, cells := range append([][]rich.Cell{Header(table)}, table.Rows...) {
		for i, cell := range cells {
			needs, wants := r.measure(cell)
			least[i] = max(least[i], needs)
			most[i] = max(most[i], wants)
		}
	}
	return r.share(least, most)
}

// measure returns the width of a cell's widest word or picture, and of all of it on one line.
func (r Ruler[T]) measure(cell rich.Cell) (needs, wants T) {
	if cell.Picture != nil {
		needs = T(picture.RowWidth(cell.Picture.Groups...)) * r.Piece(cell.Picture)
	}
	text := typeset.Safe(cell.Text.String())
	for word := range strings.FieldsSeq(text) {
		width := T(typeset.Bold.Width(word)) * r.Em
		if r.LongestWord > 0 {
			width = min(width, r.LongestWord)
		}
		needs = max(needs, width)
	}
	return needs, max(needs, T(typeset.Bold.Width(text))*r.Em)
}

func (r Ruler[T]) share(least, most []T) (widths []T, fit bool) {
	count := T(len(least))
	room := r.Width - (count-1)*r.Gap
	var needed, wanted T
	for i := range least {
		needed += least[i]
		wanted += most[i]
	}
	widths = make([]T, len(least))
	for i := range widths {
		switch {
		case wanted <= room:
			widths[i] = most[i] + min(r.Extra, (room-wanted)/count)
		case needed <= room:
			widths[i] = least[i] + (most[i]-least[i])*(room-needed)/(wanted-needed)
		default:
			widths[i] = least[i] * room / needed
		}
	}
	return widths, needed <= room
}
