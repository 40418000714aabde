package raster_test

import (
	"image"
	"image/draw"
	"math/rand/v2"
	"testing"

	"headtable/display/internal/gfx/raster"
	"headtable/display/internal/testing/rig"
	"headtable/internal/testing/testsize"
)

func TestPaintingChangesMatchesPaintingAfresh(t *testing.T) {
	r := rig.New(t, rig.Panels[0], 1)
	random := rand.New(rand.NewPCG(5, 6))
	painter := raster.New(r.Panel.Panel)
	got := image.NewRGBA(image.Rectangle{Max: r.Panel.Pixels})
	show := func(patch *image.RGBA) { draw.Draw(got, patch.Rect, patch, patch.Rect.Min, draw.Src) }
	for range testsize.Pick(300, 30) {
		target := random.IntN(len(r.Frame.Scene.Targets))
		painter.Paint(r.Frame.Scene.Pressing(target), show)
		r.TapTarget(target)
		painter.Paint(&r.Frame.Scene, show)
		for i, want := range raster.Image(r.Panel.Panel, &r.Frame.Scene).Pix {
			// A shape that is cut into bands rounds a little differently.
			if diff := int(got.Pix[i]) - int(want); diff < -24 || diff > 24 {
				t.Fatalf("pixel %d, %d is stale on: %s", i/4%got.Rect.Dx(), i/got.Stride, r.Text())
			}
		}
		if painter.Paint(&r.View(r.Panel.Panel).Scene, show) {
			t.Fatalf("the same scene was painted twice: %s", r.Text())
		}
	}
}

func BenchmarkPaintNewPage(b *testing.B) {
	for _, panel := range []rig.Panel{rig.Panels[0], rig.Panels[len(rig.Panels)-1]} {
		b.Run(panel.String(), func(b *testing.B) {
			r := rig.New(b, panel, 0)
			painter := raster.New(panel.Panel)
			r.Tap("Learn a game", "Cards", "Hearts", "Full rules")
			first := r.Frame
			r.Tap("Next")
			for b.Loop() {
				painter.Paint(&first.Scene, func(*image.RGBA) {})
				first, r.Frame = r.Frame, first
			}
		})
	}
}
