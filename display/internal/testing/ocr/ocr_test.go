package ocr_test

import (
	"testing"

	"headtable/display/internal/gfx/raster"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/ocr"
	"headtable/display/internal/testing/rig"
)

func TestFindsTheButtonsThatTheSceneHas(t *testing.T) {
	if testing.Short() {
		t.Skip("reading a dozen screens is slow")
	}
	r := rig.First(t, rig.Panels[0], 0, t.TempDir())
	r.LacksPIN = true
	reader := ocr.NewReader(t.TempDir())
	across, down := r.Panel.Density()
	for _, label := range []string{"Skip", "Keep score", "Plain score pad", "No names", "1", "Score round 1", "4", "2", "0", "Save", "Home", "Staff"} {
		page, err := reader.Read(raster.Image(r.Panel.Panel, &r.Frame.Scene))
		if err != nil {
			t.Fatal(err)
		}
		if page.Says("Version 1.0.7 is on this stick") {
			t.Errorf("words that are not there were found in: %s", page)
		}
		middle, _ := page.Button(label)
		touched := r.Frame.Scene.Hit(scene.Point{X: scene.MM(float64(middle.X) / across), Y: scene.MM(float64(middle.Y) / down)})
		if touched != r.Find(label) {
			t.Errorf("%q was not found in: %s", label, page)
		}
		r.Tap(label)
	}
}
