package dominoes

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play/dominoes"
)

// drawHand stands up the tiles that fit, and dims the rest.
func (l *layout) drawHand(f *ui.Frame, p places, ends map[dominoes.End]ui.Rect) {
	v := l.view
	rise := p.hand.H * 0.06
	rim := p.hand.H * 0.085
	row := p.hand.Inset(2*rim, rim)
	row.CutTop(rise, 0)
	gap := f.Gap * (0.9 + 0.2*ui.MM(f.Class))
	places := standing(row, len(v.Hand), gap)
	drawRack(f, p.hand, places, 2*rim)
	for i, place := range places {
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

// drawRack stands the player's tiles in a rack, which tells them from the line. It reaches a margin beyond each end.
func drawRack(f *ui.Frame, hand ui.Rect, places []ui.Rect, margin ui.MM) {
	if len(places) == 0 {
		return
	}
	tiles := places[0].Union(places[len(places)-1])
	rack := hand.Middle(tiles.W+2*margin, hand.H)
	f.Piece(ui.Piece{Drawing: picture.Rack(float64(rack.W / rack.H)), Rect: rack})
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
