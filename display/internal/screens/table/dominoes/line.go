package dominoes

import (
	"fmt"
	"slices"
	"strconv"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/play/dominoes"
)

var bothEnds = []dominoes.End{dominoes.Left, dominoes.Right}

// drawLine draws the tiles that have been laid, and returns the place of each open end.
func (l *layout) drawLine(f *ui.Frame, p places) map[dominoes.End]ui.Rect {
	v := l.view
	if len(v.Line.Tiles) == 0 {
		half := largestHalf(p.line)
		first := p.line.Middle(half, 2*half)
		f.EmptyPlace(first, "")
		below := p.line
		below.CutTop(first.Bottom()-below.Y, 0)
		f.Label(below, ui.Label{Text: "First tile", Size: f.MinCap, Bold: true, Ink: scene.OnFelt, Align: ui.Center})
		return map[dominoes.End]ui.Rect{dominoes.Right: first}
	}
	s, half := wind(v.Line, p.line)
	area := p.line.Middle(s.bounds.W*half, s.bounds.H*half)
	onTable := func(box ui.Rect) ui.Rect {
		return ui.Rect{X: area.X + (box.X-s.bounds.X)*half, Y: area.Y + (box.Y-s.bounds.Y)*half, W: box.W * half, H: box.H * half}
	}
	for _, link := range s.links {
		tile, angle := link.upright()
		laid := tileAt(tile, onTable(link.box), angle)
		laid.From = p.opponent.Center()
		f.Unspoken(func() { f.Piece(laid) })
	}
	ends := map[dominoes.End]ui.Rect{}
	for _, end := range bothEnds {
		ends[end] = onTable(s.ends[end])
		l.drawOpenEnd(f, end, ends[end], p.line)
	}
	return ends
}

// drawOpenEnd marks an end with its number. While a tile that fits there is picked, the mark is a gold button.
func (l *layout) drawOpenEnd(f *ui.Frame, end dominoes.End, square, room ui.Rect) {
	const (
		markSize   = 0.75
		numberSize = 0.52
	)
	number := l.view.Line.Open(end)
	side := max(square.W*markSize, f.MinCap/numberSize)
	draw := func(side ui.MM, fill, ink scene.Ink) {
		mark := square.Middle(side, side)
		f.Fill(mark, side/2, scene.Accent)
		f.Fill(mark.Inset(f.Stroke, f.Stroke), side/2-f.Stroke, fill)
		f.Capitals(mark, strconv.Itoa(number), side*numberSize, ink)
	}
	if l.picked == nil || !slices.Contains(l.view.EndsFor(*l.picked), end) {
		f.Unspoken(func() { draw(side, scene.Well, scene.Accent) })
		return
	}
	move := dominoes.Lay(*l.picked, end)
	reach := max(square.W, f.Target)
	target := scene.Target{Rect: within(square.Middle(reach, reach), room), Label: fmt.Sprintf("On the %d", number)}
	if move == l.Hint() {
		target.Key = input.KeyEnter
	}
	fill := scene.Accent
	ink := scene.OnAccent
	if l.Hint() != "" && move != l.Hint() {
		fill = scene.OnFelt
		ink = scene.Well
	}
	f.Tappable(target, func() { l.Play(move) }, func() { draw(max(side, square.W), fill, ink) })
}

// within slides a box until it is in some room.
func within(box, room ui.Rect) ui.Rect {
	box.X = min(max(box.X, room.X), room.Right()-box.W)
	box.Y = min(max(box.Y, room.Y), room.Bottom()-box.H)
	return box
}
