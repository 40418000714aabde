package paper

import (
	"slices"
	"strconv"

	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/text/prose"
	"headtable/internal/text/rich"
	"headtable/internal/text/typeset"
)

// A setter turns blocks of rich text into rows of one width.
type setter struct {
	width, size float64
	rows        []row
	// gap and held are for the next row.
	gap  float64
	held bool
}

func (s *setter) add(height float64, draw func(c *canvas, x, y float64)) *row {
	s.rows = append(s.rows, row{gap: s.gap, height: height, held: s.held, draw: draw})
	s.gap = 0
	s.held = false
	return &s.rows[len(s.rows)-1]
}

func strong(text string) rich.Text { return rich.Text{{Text: text, Strong: true}} }

func wrap(text rich.Text, width, size float64) []typeset.Line { return prose.Wrap(text, width/size) }

// paragraph never leaves a first or last line alone in a column.
func (s *setter) paragraph(text rich.Text, size, indent float64, marker string) {
	lines := wrap(text, s.width-indent, size)
	for i, line := range lines {
		s.held = s.held || i == 1 || i > 0 && i == len(lines)-1
		s.add(size*typeset.LinePitch, func(c *canvas, x, y float64) {
			if i == 0 && marker != "" {
				c.line(x, y, size, typeset.Line{Runs: []typeset.Run{{Text: marker, Face: typeset.Bold}}})
			}
			c.line(x+indent, y, size, line)
		})
	}
}

func (s *setter) heading(text string, size float64) {
	s.paragraph(strong(text), size, 0, "")
	s.held = true
}

func (s *setter) ruledHeading(text string) {
	s.gap = s.size * 0.8
	s.heading(text, s.size*1.2)
	width := s.width
	s.add(s.size*0.2, func(c *canvas, x, y float64) { c.rule(x, y, x+width, y, 0.6) })
	s.held = true
}

func (s *setter) part(part rich.Part) {
	s.ruledHeading(part.Title)
	for _, block := range part.Blocks {
		s.block(block)
	}
}

func (s *setter) block(block rich.Block) {
	s.gap = s.size * 0.22
	switch b := block.(type) {
	case rich.Paragraph:
		s.paragraph(b.Text, s.size, 0, "")
	case rich.Heading:
		s.gap *= 2
		s.heading(b.Text.String(), s.size)
	case rich.Item:
		if b.Number == 0 {
			s.paragraph(b.Text, s.size, s.size*0.9, "•")
		} else {
			marker := strconv.Itoa(b.Number) + "."
			s.paragraph(b.Text, s.size, s.size*(typeset.Bold.Width(marker)+0.45), marker)
		}
	case rich.Link:
		s.paragraph(slices.Concat(strong(b.Name+": "), b.Text), s.size, 0, "")
	case rich.Figure:
		s.figure(b.Picture)
		s.held = b.Caption.String() != ""
		s.paragraph(b.Caption, s.size, 0, "")
	case rich.Table:
		s.table(b)
	}
}

// pieceUnit is the width of a die or card: for a card, what puts its rank at the size of the text.
func (s *setter) pieceUnit(p *rich.Picture) float64 {
	if _, isCard := p.Groups[0][0].(piece.Card); isCard {
		return s.size * typeset.CapHeight / picture.CardIndex * 1.01
	}
	return s.size * 1.3
}

func (s *setter) figure(p *rich.Picture) {
	var drawing *picture.Drawing
	unit := 0.0
	if p.Board != "" {
		drawing = picture.Board(p.Board)
		unit = min(s.width/drawing.W, 14*s.size/drawing.H)
	} else {
		drawing = picture.Row(p.Groups...)
		unit = min(s.width/drawing.W, s.pieceUnit(p)*1.3)
	}
	pad := s.size * 0.2
	s.add(drawing.H*unit+2*pad, func(c *canvas, x, y float64) { c.figure(x, y+pad, unit, drawing) })
}

// table sets each row whole, under a header that is repeated in a new column.
func (s *setter) table(table rich.Table) {
	ruler := prose.Ruler[float64]{
		Em: s.size, Piece: s.pieceUnit, Width: s.width, Gap: s.size, Extra: s.width, LongestWord: 8 * s.size,
	}
	widths, _ := ruler.Columns(table) // paper has no other way to set it
	header := s.tableRow(prose.Header(table), widths, 1)
	s.add(header.height, header.draw)
	s.held = true
	for _, cells := range table.Rows {
		r := s.tableRow(cells, widths, 0.3)
		added := s.add(r.height, r.draw)
		added.header = &header
	}
}

func (s *setter) tableRow(cells []rich.Cell, widths []float64, rule float64) row {
	size := s.size
	width := s.width
	pitch := s.size * typeset.LinePitch
	height := 0.0
	lines := make([][]typeset.Line, len(cells))
	units := make([]float64, len(cells))
	for i, cell := range cells {
		lines[i] = wrap(cell.Text, widths[i], size)
		height = max(height, float64(len(lines[i]))*pitch)
		if cell.Picture != nil {
			units[i] = min(s.pieceUnit(cell.Picture), widths[i]/picture.RowWidth(cell.Picture.Groups...))
			height = max(height, picture.RowHeight(cell.Picture.Groups...)*units[i])
		}
	}
	height += size * 0.35
	return row{height: height, draw: func(c *canvas, x, y float64) {
		c.rule(x, y+height, x+width, y+height, rule)
		for i, cell := range cells {
			for n, line := range lines[i] {
				c.line(x, y+(height-float64(len(lines[i]))*pitch)/2+float64(n)*pitch, size, line)
			}
			if cell.Picture != nil {
				drawing := picture.Row(cell.Picture.Groups...)
				c.figure(x, y+(height-drawing.H*units[i])/2, units[i], drawing)
			}
			x += widths[i] + size
		}
	}}
}

// blanks adds lines to write on.
func (s *setter) blanks(count int) {
	width := s.width
	height := max(17, s.size*1.8)
	for range count {
		s.held = true
		s.add(height, func(c *canvas, x, y float64) { c.rule(x, y+height-1, x+width, y+height-1, 0.4) })
	}
}
