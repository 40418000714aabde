package audit_test

import (
	"slices"
	"strings"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/audit"
	"headtable/display/internal/testing/rig"
	"headtable/internal/testing/must"
)

func TestAuditCatchesPlantedFaults(t *testing.T) {
	r := rig.New(t, rig.Panels[0], 0)
	for want, plant := range map[string]func(text *scene.Item, target *scene.Target, s *scene.Scene){
		"clipped: \"Dice\" runs off":   func(text *scene.Item, _ *scene.Target, _ *scene.Scene) { text.Rect.X = 150 },
		"clipped: \"Dice and":          func(text *scene.Item, _ *scene.Target, _ *scene.Scene) { text.Text += " and more" },
		"overlap: \"Dice\" and":        func(text *scene.Item, _ *scene.Target, s *scene.Scene) { s.Items = append(s.Items, *text) },
		"small capital":                func(text *scene.Item, _ *scene.Target, _ *scene.Scene) { text.Rect.H = 3.4 },
		"raw error":                    func(text *scene.Item, _ *scene.Target, _ *scene.Scene) { text.Text = "dial unix" },
		"missing glyph":                func(text *scene.Item, _ *scene.Target, _ *scene.Scene) { text.Text = "⚀" },
		"low contrast: \"Dice\"":       func(text *scene.Item, _ *scene.Target, _ *scene.Scene) { text.Ink = scene.Edge },
		"low contrast: the edge":       func(_ *scene.Item, target *scene.Target, s *scene.Scene) { s.Items[target.First].Stroke = 0 },
		"small target":                 func(_ *scene.Item, target *scene.Target, _ *scene.Scene) { target.Rect.H = 11.9 },
		"overlap: the targets":         func(_ *scene.Item, target *scene.Target, _ *scene.Scene) { target.Rect.W += 5 },
		"bare target: \"Dice\" has no": func(text *scene.Item, _ *scene.Target, _ *scene.Scene) { text.Text = "" },
	} {
		r.GoHome()
		r.Tap("Learn a game")
		s := &r.View(r.Panel.Panel).Scene
		target := &s.Targets[r.Find("Dice")]
		plant(&s.Items[target.End-1], target, s)
		faults := audit.Check(s, r.Panel.Panel, r.Panel.Limits)
		if !slices.ContainsFunc(faults, func(fault string) bool { return strings.HasPrefix(fault, want) }) {
			t.Errorf("want %s, got %q", want, faults)
		}
	}
}

func TestPressedTargetsPassToo(t *testing.T) {
	r := rig.New(t, rig.Panels[0], 0)
	for _, label := range []string{"Bigger text", "Done", "Learn a game", "Dice", "Farkle", "Keep score"} {
		r.Tap(label)
		for target := range r.Frame.Scene.Targets {
			must.Equal(t, "the faults", audit.Check(r.Frame.Scene.Pressing(target), r.Panel.Panel, r.Panel.Limits), nil)
		}
	}
}
