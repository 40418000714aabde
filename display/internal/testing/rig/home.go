package rig

import (
	"slices"
	"strings"

	"headtable/display/internal/gfx/scene"
)

// TapToday taps a card of Home's strip for today, which may be under More.
func (r *Rig) TapToday(label string) {
	r.tb.Helper()
	if r.Find(label) < 0 && r.Find("More") >= 0 {
		r.Tap("More")
	}
	r.Tap(label)
}

// GoOn opens from Home the latest game that is being scored, however many are in progress.
func (r *Rig) GoOn() {
	r.tb.Helper()
	r.TapToday("Go on with…")
	if strings.Contains(r.Text(), "Games in progress") {
		inList := func(t scene.Target) bool { return t.Rect.Y >= r.Frame.Body(false).Y && t.Role == scene.Action }
		r.TapTarget(slices.IndexFunc(r.Frame.Scene.Targets, inList))
	}
}
