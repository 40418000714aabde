package form

import (
	"slices"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/slice"
	"headtable/internal/testing/must"
)

func keysOf(names []string, title string, labels ...string) []answerKey {
	s := step{form: &Form{Names: names}, title: title}
	targets := slice.Map(labels, func(label string) scene.Target { return scene.Target{Label: label} })
	return s.keys(&ui.Frame{Scene: scene.Scene{Targets: targets}})
}

func TestKeysFollowTheirAnswers(t *testing.T) {
	names := []string{"Ann", "Anna"}
	kept := keysOf(names, "Who beat Ann?", "Anna", "Nobody", "3", "3")
	must.Equal(t, "distinct keys", len(slice.Distinct(kept)), len(kept))
	must.Equal(t, "in another order", keysOf(names, "Who beat Ann?", "3", "Nobody", "Anna"), slice.Pick(kept, []int{2, 1, 0}))
	must.Equal(t, "with other names", keysOf([]string{"Anna", "Bo"}, "Who beat Anna?", "Bo", "Nobody", "3", "3"), kept)
	for _, key := range keysOf(names, "Who beat Anna?", "Anna", "Nobody", "3") {
		must.Equal(t, "an answer to another question is found", slices.Contains(kept, key), false)
	}
}
