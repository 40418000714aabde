package rig

import (
	"fmt"
	"image"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/audit"
	"headtable/display/internal/ui"
)

// A Panel is a supported panel, with what is promised on it.
type Panel struct {
	scene.Panel
	audit.Limits
	// Reading is the size of rules text, by default and at its largest.
	Reading [2]scene.MM
}

func (p Panel) String() string { return fmt.Sprintf("%dx%d", p.Pixels.X, p.Pixels.Y) }

// Panels are the supported panels, from the smallest.
var Panels = []Panel{
	{scene.NewPanel(image.Pt(800, 480), 7), audit.Limits{Target: 12, Cap: 3.5}, [2]scene.MM{4.8, 9.6}},
	{scene.NewPanel(image.Pt(1280, 720), 7), audit.Limits{Target: 12, Cap: 3.5}, [2]scene.MM{4.8, 9.6}},
	{scene.NewPanel(image.Pt(1280, 800), 10), audit.Limits{Target: 15, Cap: 4.2}, [2]scene.MM{4.8, 9.6}},
	{scene.NewPanel(image.Pt(1920, 1200), 10.1), audit.Limits{Target: 15, Cap: 4.2}, [2]scene.MM{4.8, 9.6}},
	{scene.NewPanel(image.Pt(1920, 1080), 15.6), audit.Limits{Target: 20, Cap: 4.8}, [2]scene.MM{6, 12}},
}

// The smallest and the largest panel.
var (
	Small = Panels[0]
	Large = Panels[len(Panels)-1]
)

// FullHD is the size of most televisions.
var FullHD = image.Pt(1920, 1080)

// BoardLimits asks for capitals that would be 25 mm high on a 55-inch screen.
func BoardLimits(panel scene.Panel) audit.Limits {
	return audit.Limits{Cap: scene.MM(25 * panel.Diagonal() / 55)}
}

// Everywhere runs a test on each panel at each text size.
func Everywhere(t *testing.T, test func(*testing.T, *Rig)) {
	t.Helper()
	var sizes []int
	for size := range ui.TextSizes {
		sizes = append(sizes, size)
	}
	runOn(t, Panels, sizes, test)
}

// AtTheCorners runs a test at the smallest and largest text, on each size of panel.
func AtTheCorners(t *testing.T, test func(*testing.T, *Rig)) {
	t.Helper()
	runOn(t, []Panel{Panels[0], Panels[1], Panels[2], Large}, []int{0, ui.TextSizes - 1}, test)
}

// runOn runs a test on each panel at each size. A short run takes only the first of both.
func runOn(t *testing.T, panels []Panel, sizes []int, test func(*testing.T, *Rig)) {
	t.Helper()
	if testing.Short() {
		panels = panels[:1]
		sizes = sizes[:1]
	}
	for _, panel := range panels {
		for _, size := range sizes {
			t.Run(fmt.Sprintf("%s/size%d", panel, size), func(t *testing.T) {
				t.Parallel()
				test(t, New(t, panel, size))
			})
		}
	}
}
