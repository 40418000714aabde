package book

import (
	"strconv"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/text/prose"
	"headtable/internal/text/rich"
	"headtable/internal/text/typeset"
)

// setter turns blocks into rows.
type setter struct {
	ui.Metrics
	width, height, em ui.MM
	links             Links

	rows  []row
	place Place
	// gap and tie are for the next row.
	gap ui.MM
	tie tie
}

func (s *setter) add(offset int, height ui.MM, draw func(f *ui.Frame, x, y ui.MM)) *row {
	s.place.Offset = offset
	s.rows = append(s.rows, row{place: s.place, gap: s.gap, height: height, tie: s.tie, draw: draw})
	s.gap = 0
	s.tie = sameBlock
	return &s.rows[len(s.rows)-1]
}

// separate begins a new block, that many ems below the last unless a heading holds it.
func (s *setter) separate(ems ui.MM) {
	if s.tie != bound {
		s.gap = ems * s.em
		s.tie = loose
	}
}

// pitch returns the distance between baselines, which is more generous where there is room.
func (s *setter) pitch(size ui.MM) ui.MM {
	if s.Class == ui.Small {
		return scene.Em(size) * typeset.LinePitch
	}
	return scene.Em(size) * 1.32
}

func (s *setter) baseline(top, size ui.MM) ui.MM { return top + s.pitch(size)/2 + size*0.43 }

func (s *setter) part(index int, part rich.Part) {
	s.place = Place{Part: index}
	s.gap = s.em * 0.8
	s.tie = newPart
	size := s.Reading
	if s.Class != ui.Small {
		size *= 1.25
	}
	if part.Title != "" {
		s.heading(rich.Text{{Text: part.Title, Strong: true}}, size)
	}
	for i, block := range part.Blocks {
		s.place.Block = i + 1
		s.separate(0.25 + 0.12*ui.MM(s.Class))
		switch b := block.(type) {
		case rich.Paragraph:
			s.paragraph(b.Text, 0, nil)
		case rich.Heading:
			s.separate(0.6)
			s.heading(b.Text, s.Reading)
		case rich.Item:
			s.item(b)
		case rich.Figure:
			s.figure(b)
		case rich.Table:
			s.table(b)
		case rich.Link:
			s.button(ui.Button{Label: b.Name, Do: func() { s.links.Open(b.ID) }})
			s.tie = bound
			s.paragraph(b.Text, 0, nil)
		case rich.Trial:
			s.trial()
		}
	}
}

func (s *setter) wrap(text rich.Text, width, size ui.MM) []typeset.Line {
	return prose.Wrap(text, float64(width/scene.Em(size)))
}

func (s *setter) heading(text rich.Text, size ui.MM) {
	lines := s.wrap(text, s.width, size)
	for i, line := range lines {
		r := s.add(line.Offset, s.pitch(size), nil)
		r.text = &textLine{line, 0, size, s.baseline(0, size), scene.Heading, i == len(lines)-1}
		s.tie = bound
	}
	s.gap = s.em * 0.16 * ui.MM(s.Class) // on the smallest panel a gap would cost a line
}

// paragraph sets text after an indent. Marker draws in the indent of its first line.
func (s *setter) paragraph(text rich.Text, indent ui.MM, marker func(f *ui.Frame, x, middle ui.MM)) {
	s.place.Offset = 0
	p := &paragraph{setter: s, text: text, indent: indent, place: s.place}
	rows := p.rows()
	if len(rows) == 0 {
		return
	}
	rows[0].gap = s.gap
	rows[0].tie = s.tie
	if marker != nil {
		middle := s.baseline(0, s.Reading) - s.Reading/2
		rows[0].draw = func(f *ui.Frame, x, y ui.MM) { marker(f, x, y+middle) }
	}
	s.rows = append(s.rows, rows...)
	s.gap = 0
	s.tie = sameBlock
}

func (s *setter) item(item rich.Item) {
	if item.Number == 0 {
		dot := s.em * 0.32
		s.paragraph(item.Text, s.em*0.75, func(f *ui.Frame, x, middle ui.MM) {
			f.Fill(ui.Rect{X: x + dot/4, Y: middle - dot/3, W: dot, H: dot}, dot/2, scene.Heading)
		})
		return
	}
	number := ui.Label{Text: strconv.Itoa(item.Number), Size: max(s.MinCap, s.Reading*0.75), Bold: true, Ink: scene.OnPrimary, Align: ui.Center}
	height := max(s.em*1.05, ui.Height(1, number.Size))
	width := max(height, ui.BoldWidth(number.Text, number.Size)+number.Size*0.55)
	first := len(s.rows)
	s.paragraph(item.Text, max(height+s.em*0.35, width+s.em*0.15), func(f *ui.Frame, x, middle ui.MM) {
		badge := ui.Rect{X: x, Y: middle - height/2, W: width, H: height}
		f.Fill(badge, height/2, scene.Primary)
		f.Label(badge, number)
	})
	if first < len(s.rows) {
		s.rows[first].words = number.Text + ": "
	}
}

// trial offers the counter, where there is room for words to go with its button. It is under Contents too.
func (s *setter) trial() {
	if s.OneBar() {
		return
	}
	s.paragraph(rich.Text{{Text: "The kiosk can count yours for you."}}, 0, nil)
	s.tie = bound
	s.button(s.links.Trial)
}

func (s *setter) button(button ui.Button) {
	button.Trail = picture.Right
	button.Ink = scene.Tile
	height := max(s.Target, s.pitch(s.Reading))
	s.gap += s.em * 0.15
	r := s.add(0, height+s.em*0.25, func(f *ui.Frame, x, y ui.MM) {
		f.Button(ui.Rect{X: x, Y: y + s.em*0.15, W: min(s.width, s.Width(button, s.Reading)+s.em), H: height}, s.Reading, button)
	})
	r.words = button.Label
}
