package form

import (
	"slices"

	"headtable/display/internal/gfx/scene"
)

// upgrade makes the taps of a draft from format 3, which kept their labels, and returns their keys.
// Only the form knows what a label meant, so the store's migration cannot do it.
func (f *Form) upgrade(labels []string) (made []answerKey) {
	for _, label := range labels {
		frame, keys := f.showing()
		place := slices.IndexFunc(frame.Scene.Targets, func(t scene.Target) bool { return t.Label == label })
		if place < 0 {
			break
		}
		frame.Tap(place)
		made = append(made, keys[place])
	}
	return made
}
