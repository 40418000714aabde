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

// heapTilts are the angles of the spare tiles that show.
var heapTilts = []float64{-9, 7, 12, -6}

// drawBoneyard draws the spare tiles in a loose heap. Where the rules allow drawing, they are the button to draw.
func (l *layout) drawBoneyard(f *ui.Frame, r ui.Rect) {
	const across = 2
	v := l.view
	if v.Spare == 0 {
		return
	}
	handle := ui.Handle{Target: scene.Target{Rect: r, Label: "Spare tiles"}}
	caption := fmt.Sprintf("%d spare", v.Spare)
	if l.must(dominoes.Draw) {
		caption = "Draw"
		handle.Target.Key = input.KeyEnter
	}
	rows := ui.Groups(len(heapTilts), across)
	captionHeight := ui.Height(1, f.MinCap)
	half := min(r.W/(2*across+1), (r.H-captionHeight)/ui.MM(rows+1))
	r = r.Middle(r.W, half*ui.MM(rows+1)+captionHeight)
	f.Label(r.CutBottom(captionHeight, 0), ui.Label{Text: caption, Size: f.MinCap, Bold: true, Ink: scene.OnFelt, Align: ui.Center})
	var heap []ui.Piece
	for i, place := range r.Middle(2*half*across, half*ui.MM(rows)).Grid(across, rows, 0)[:min(len(heapTilts), v.Spare)] {
		heap = append(heap, ui.Piece{Drawing: picture.BoneBack(), Rect: place, Angle: heapTilts[i], IsLit: l.must(dominoes.Draw)})
	}
	if v.MayDraw && v.Phase == dominoes.Playing {
		heap[len(heap)-1].Words = handle.Target.Label
		handle.Do = func() { l.Play(dominoes.Draw) }
	}
	f.Handle(handle, heap...)
}
