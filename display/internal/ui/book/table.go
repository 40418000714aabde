package book

import (
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/text/prose"
	"headtable/internal/text/rich"
	"headtable/internal/text/typeset"
)

// maxCellLines is the most that a cell wraps before its table reads better as a list.
const maxCellLines = 3

func (s *setter) table(table rich.Table) {
	rows, fit := s.tableRows(table)
	if !fit {
		s.tableAsList(table)
		return
	}
	s.add(0, rows[0].height, rows[0].draw)
	var height ui.MM
	for _, r := range rows {
		height += r.height
	}
	between := loose
	if isShort := height <= s.height; isShort {
		between = bound
	}
	s.tie = bound
	for i, r := range rows[1:] {
		added := s.add(i, r.height, r.draw)
		added.header = &rows[0]
		added.words = rowWords(table.Columns, table.Rows[i])
		s.tie = between
	}
	s.tie = loose
}

func (s *setter) cellUnit(p *rich.Picture) ui.MM {
	if _, isCard := p.Groups[0][0].(piece.Card); isCard {
		return s.Reading / picture.CardIndex
	}
	return s.em * (1.1 + 0.1*ui.MM(s.Class))
}

func (s *setter) columnGap() ui.MM { return s.em * 0.7 }

// tableRows returns the header and then each row, unless the table would be cramped.
func (s *setter) tableRows(table rich.Table) (rows []row, fit bool) {
	ruler := prose.Ruler[ui.MM]{Em: s.em, Piece: s.cellUnit, Width: s.width, Gap: s.columnGap(), Extra: s.em}
	widths, fit := ruler.Columns(table)
	if !fit {
		return nil, false
	}
	for i, cells := range append([][]rich.Cell{prose.Header(table)}, table.Rows...) {
		r, lines := s.tableRow(cells, widths, i == 0)
		rows = append(rows, r)
		if lines > maxCellLines || rows[0].height+r.height > s.height*0.8 {
			return nil, false
		}
	}
	return rows, true
}

// tableRow returns the row and the number of lines in its tallest cell.
func (s *setter) tableRow(cells []rich.Cell, widths []ui.MM, isHeader bool) (row, int) {
	lines := make([][]typeset.Line, len(cells))
	strips := make([]strip, len(cells))
	pitch := s.pitch(s.Reading)
	height := ui.MM(0)
	width := -s.columnGap()
	tallest := 0
	for i, cell := range cells {
		lines[i] = s.wrap(cell.Text, widths[i], s.Reading)
		if cell.Picture != nil {
			strips[i] = newStrip(cell.Picture, s.cellUnit(cell.Picture))
		}
		tallest = max(tallest, len(lines[i]))
		width += widths[i] + s.columnGap()
		height = max(height, strips[i].h, ui.MM(tallest)*pitch)
	}
	height += s.em * (0.2 + 0.08*ui.MM(s.Class))
	ink := scene.Body
	if isHeader {
		ink = scene.Heading
	}
	return row{height: height, draw: func(f *ui.Frame, x, y ui.MM) {
		f.Rule(ui.Rect{X: x, Y: y + height - s.Stroke/2, W: width})
		for i := range cells {
			top := y + (height-ui.MM(len(lines[i]))*pitch)/2
			for n, line := range lines[i] {
				f.Line(line, x, s.baseline(top+ui.MM(n)*pitch, s.Reading), s.Reading, ink)
			}
			if strips[i].picture != nil {
				strips[i].draw(f, x, y+(height-strips[i].h)/2)
			}
			x += widths[i] + s.columnGap()
		}
	}}, tallest
}

// tableAsList sets each row as a short block, with its cells under their titles.
func (s *setter) tableAsList(table rich.Table) {
	for index, cells := range table.Rows {
		s.separate(0.5)
		first := len(s.rows)
		for i, cell := range cells {
			if cell.Picture != nil {
				s.pieces(cell.Picture, s.cellUnit(cell.Picture))
				s.tie = sameBlock
				continue
			}
			text := slices.Clone(cell.Text)
			if table.Columns[i] != "" {
				text = slices.Insert(text, 0, rich.Span{Text: table.Columns[i] + ": "})
			}
			for j := range text {
				text[j].Strong = text[j].Strong || i == 0
			}
			s.paragraph(text, 0, nil)
		}
		for i := first; i < len(s.rows); i++ {
			s.rows[i].place.Offset = index
			s.rows[i].paragraph = nil
			if i > first {
				s.rows[i].tie = bound
			}
		}
	}
}
