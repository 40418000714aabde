package dominoes

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/dominoes"
)

// drawHand stands up the tiles that fit, and dims the rest.
func (l *layout) drawHand(f *ui.Frame, p places, ends map[dominoes.End]ui.Rect) {
	v := l.view
	rise := p.hand.H * 0.08
	row := p.hand
	row.CutTop(rise, 0)
	gap := f.Gap * 0.7
	for i, place := range standing(row, len(v.Hand), gap) {
		tile := v.Hand[i]
		var fits []dominoes.End
		if l.IsMyTurn() {
			fits = v.EndsFor(tile)
		}
		if len(fits) > 0 {
			place.Y -= rise
		}
		held := tileAt(tile, place, quarterTurn)
		held.From = p.boneyard.Center()
		held.IsDim = l.IsMyTurn() && len(fits) == 0
		held.IsLit = l.isPicked(tile)
		if v.Phase != dominoes.Playing {
			f.Piece(held)
			continue
		}
		handle := ui.Handle{Target: scene.Target{Rect: place.Inset(-gap/2, 0), Order: i + 1}}
		isNarrow := handle.Target.Rect.W < f.Target
		if isNarrow {
			handle.Target.Allowance = scene.Strip
		}
		handle.Do = func() { l.tap(tile, isNarrow) }
		for _, end := range fits {
			move := dominoes.Lay(tile, end)
			handle.Drops = append(handle.Drops, ui.Drop{Rect: ends[end].Inset(-f.Target/2, -f.Target/2), Do: func() { l.Play(move) }})
			if move == l.Hint() && !l.isPicked(tile) {
				held.IsLit = true
				handle.Target.Key = input.KeyEnter
			}
		}
		if len(fits) == 1 {
			handle.Drops[0].Rect = p.line
		}
		f.Handle(handle, held)
	}
}

func (l *layout) isPicked(tile piece.Domino) bool { return l.picked != nil && *l.picked == tile }

// tap lays a tile. It asks where first if the ends differ and it fits both, or if it is too narrow to trust one tap.
func (l *layout) tap(tile piece.Domino, isNarrow bool) {
	line := l.view.Line
	fits := l.view.EndsFor(tile)
	switch {
	case !l.IsMyTurn() || len(fits) == 0 || len(line.Tiles) == 0:
		l.Play(dominoes.Lay(tile, dominoes.Right))
	case l.isPicked(tile):
		l.picked = nil
		l.Picked(fmt.Sprintf("You put the %s back.", tile))
	case isNarrow || len(fits) > 1 && line.Open(dominoes.Left) != line.Open(dominoes.Right):
		l.picked = &tile
		l.Picked(fmt.Sprintf("You picked the %s. %s", tile, l.Prompt()))
	case len(fits) > 1:
		l.Play(dominoes.Lay(tile, shorterArm(line)))
	default:
		l.Play(dominoes.Lay(tile, fits[0]))
	}
}

func shorterArm(line dominoes.Line) dominoes.End {
	if right := len(line.Tiles) - 1 - line.First; line.First < right {
		return dominoes.Left
	}
	return dominoes.Right
}

func (l *layout) must(move play.Move) bool { return slices.Contains(l.view.Moves(), move) }

// drawBoneyard draws the spare tiles, which are the button to draw. Pass takes their place when that is all there is to do.
func (l *layout) drawBoneyard(f *ui.Frame, r ui.Rect) {
	v := l.view
	if l.must(dominoes.Pass) {
		pass := ui.Button{Label: "Pass", Ink: scene.Accent, Key: input.KeyEnter, Do: func() { l.Play(dominoes.Pass) }}
		f.Button(buttonIn(f, r), f.Control*1.2, pass)
		return
	}
	if v.Spare == 0 || !v.MayDraw {
		return
	}
	handle := ui.Handle{Target: scene.Target{Rect: r, Label: "Spare tiles"}, Do: func() { l.Play(dominoes.Draw) }}
	caption := fmt.Sprintf("%d left", v.Spare)
	if l.must(dominoes.Draw) {
		caption = "Draw"
		handle.Target.Key = input.KeyEnter
	}
	felt.Caption(f, r.CutBottom(ui.Height(1, f.MinCap*1.15), 0), caption)
	width := min(r.W*0.8, r.H*0.95)
	tilts := []float64{-9, 7, -3}
	var heap []ui.Piece
	for i, tilt := range tilts[:min(len(tilts), v.Spare)] {
		place := r.Middle(width, width/2)
		place.Y += width * 0.2 * ui.MM(1-i)
		heap = append(heap, ui.Piece{Drawing: picture.BoneBack(), Rect: place, Angle: tilt, IsLit: l.must(dominoes.Draw)})
	}
	heap[len(heap)-1].Words = handle.Target.Label
	f.Handle(handle, heap...)
}
