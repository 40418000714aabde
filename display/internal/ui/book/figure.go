package book

import (
	"slices"
	"sync"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/text/rich"
	"headtable/internal/text/typeset"
)

func (s *setter) figure(figure rich.Figure) {
	if figure.Picture.Board != "" {
		s.board(figure)
		return
	}
	s.pieces(figure.Picture, s.em*1.9)
	s.paragraph(figure.Caption, 0, nil)
}

// room returns the height of a page, less any heading that the next row must stay with.
func (s *setter) room() ui.MM {
	room := s.height
	tie := s.tie
	gap := s.gap
	for i := len(s.rows) - 1; i >= 0 && tie == bound; i-- {
		room -= gap + s.rows[i].height
		tie = s.rows[i].tie
		gap = s.rows[i].gap
	}
	return room
}

// board scales a board to one page, with its caption beside it if that fits.
func (s *setter) board(figure rich.Figure) {
	drawing := picture.Board(figure.Picture.Board)
	pad := s.em * 0.15
	aspect := ui.MM(drawing.W / drawing.H)
	h := min(s.room()-2*pad, s.width/aspect, max(s.em*11, s.height*0.62))
	if under := ui.MM(len(s.wrap(figure.Caption, s.width, s.Reading))) * s.pitch(s.Reading); aspect > 2 && under < s.room()/2 {
		h = min(h, s.room()-under-2*pad-0.01) // a long board gives way to its caption
	}
	w := h * aspect
	beside := s.wrap(figure.Caption, max(s.em, s.width-w-s.em*0.7), s.Reading)
	textHeight := ui.MM(len(beside)) * s.pitch(s.Reading)
	if s.width-w < 8*s.em || textHeight > h || slices.ContainsFunc(beside, func(l typeset.Line) bool { return l.Split }) {
		beside = nil
	}
	r := s.add(0, h+2*pad, func(f *ui.Frame, x, y ui.MM) {
		f.Figure(ui.Rect{X: x, Y: y + pad, W: w, H: h}, drawing, scene.Body, figure.Picture.String())
		y += pad + (h-textHeight)/2
		for i, line := range beside {
			f.Line(line, x+w+s.em*0.7, s.baseline(y+ui.MM(i)*s.pitch(s.Reading), s.Reading), s.Reading, scene.Body)
		}
	})
	r.words = figure.Picture.String()
	if beside == nil {
		s.paragraph(figure.Caption, 0, nil)
	} else {
		r.words += ". " + figure.Caption.String()
	}
}

// pieces sets dice, cards or dominoes about unit wide. Groups move to another
// row rather than shrink much, and a line of dominoes is never broken.
func (s *setter) pieces(p *rich.Picture, unit ui.MM) {
	_, unbroken := p.Groups[0][0].(piece.Domino)
	if unbroken && unit > 1.5*s.em {
		unit *= 1.3 // pips are finer than a card's rank
	}
	unit = min(unit, s.height*0.3)
	const smallestShare = 0.72
	fits := func(groups [][]piece.Piece) bool {
		return ui.MM(picture.RowWidth(groups...))*unit*smallestShare <= s.width
	}
	var rows [][][]piece.Piece
	for _, group := range p.Groups {
		last := len(rows) - 1
		if last >= 0 && (unbroken || fits(append(slices.Clip(rows[last]), group))) {
			rows[last] = append(rows[last], group)
		} else {
			rows = append(rows, [][]piece.Piece{group})
		}
	}
	for _, groups := range rows {
		unit = min(unit, s.width/ui.MM(picture.RowWidth(groups...)))
	}
	margin := max(0.15*s.em, 0.15*unit)
	for _, groups := range rows {
		strip := newStrip(&rich.Picture{Groups: groups}, unit)
		r := s.add(0, strip.h+margin, func(f *ui.Frame, x, y ui.MM) { strip.draw(f, x, y+margin*0.7) })
		r.words = strip.picture.String()
		s.tie = bound
	}
}

// A strip is one row of pieces, which is drawn only if its page is turned to.
type strip struct {
	w, h    ui.MM
	picture *rich.Picture
	drawing func() *picture.Drawing
}

func newStrip(p *rich.Picture, unit ui.MM) strip {
	return strip{
		w: ui.MM(picture.RowWidth(p.Groups...)) * unit, h: ui.MM(picture.RowHeight(p.Groups...)) * unit,
		picture: p, drawing: sync.OnceValue(func() *picture.Drawing { return picture.Row(p.Groups...) }),
	}
}

func (s strip) draw(f *ui.Frame, x, y ui.MM) {
	f.Figure(ui.Rect{X: x, Y: y, W: s.w, H: s.h}, s.drawing(), scene.Body, s.picture.String())
}
