package dominoes

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/play"
	"headtable/internal/play/dominoes"
)

func (l *layout) must(move play.Move) bool { return slices.Contains(l.view.Moves(), move) }

// drawBoneyard draws the spare tiles in a stack. Where the rules allow drawing, it is the button to draw.
func (l *layout) drawBoneyard(f *ui.Frame, r ui.Rect) {
	// The measures are in halves of a tile.
	const (
		mostLayers = 4
		layer      = 0.12
		height     = 1 + layer*(mostLayers-1)
		across     = 3.8
	)
	v := l.view
	if v.Spare == 0 {
		return
	}
	handle := ui.Handle{Target: scene.Target{Rect: r, Label: "Spare tiles"}}
	if l.must(dominoes.Draw) {
		handle.Target.Key = input.KeyEnter
	}
	caption := fmt.Sprintf("%d unused", v.Spare)
	if v.MayDraw {
		caption = fmt.Sprintf("%d to draw", v.Spare)
	}
	captionHeight := ui.Height(1, f.MinCap) + f.Gap/2
	half := min(r.W/across, (r.H-captionHeight)/height)
	r = r.Middle(r.W, half*height+captionHeight)
	drawCaption(f, r.CutBottom(ui.Height(1, f.MinCap), f.Gap/2), caption)
	place := r.CutBottom(half, 0).Middle(2*half, half)
	var stack []ui.Piece
	for range min(mostLayers, v.Spare) {
		stack = append(stack, ui.Piece{Drawing: picture.BoneBack(), Rect: place})
		place.Y -= half * layer
	}
	top := &stack[len(stack)-1]
	top.IsLit = l.must(dominoes.Draw)
	if v.MayDraw && v.Phase == dominoes.Playing {
		top.Words = handle.Target.Label
		handle.Do = func() { l.Play(dominoes.Draw) }
	}
	f.Handle(handle, stack...)
}
