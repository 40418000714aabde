package display

import (
	"math"
	"slices"
	"unicode"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
)

// A view is the frame on the screen, as the tap filter sees it.
type view struct {
	frame *ui.Frame
	turn  int
}

// A targetID stays the same while a target does, however often its scene is rebuilt.
type targetID struct {
	turn  int
	label string
	rect  scene.Rect
}

func (v *view) id(target scene.Target) targetID { return targetID{v.turn, target.Label, target.Rect} }

func (v *view) find(id targetID) int {
	return slices.IndexFunc(v.frame.Scene.Targets, func(t scene.Target) bool { return v.id(t) == id })
}

func (v *view) withKey(key rune) int {
	return slices.IndexFunc(v.frame.Scene.Targets, func(t scene.Target) bool { return t.Key == unicode.ToLower(key) })
}

// hasPad reports whether numbers are being typed, where a stray full stop must not ring.
func (v *view) hasPad() bool {
	return slices.ContainsFunc(v.frame.Scene.Targets, func(t scene.Target) bool { return t.Role == scene.Typing })
}

func (v *view) point(x, y float64) scene.Point {
	return scene.Point{X: scene.MM(x) * v.frame.Panel.W, Y: scene.MM(y) * v.frame.Panel.H}
}

// Hit implements [input.Surface].
func (v *view) Hit(x, y float64) (targetID, bool) {
	at := v.frame.Scene.Hit(v.point(x, y))
	if at < 0 {
		return targetID{}, false
	}
	return v.id(v.frame.Scene.Targets[at]), true
}

// Distance implements [input.Surface].
func (v *view) Distance(id targetID, x, y float64) float64 {
	if v.find(id) < 0 {
		return math.Inf(1)
	}
	return float64(id.rect.Distance(v.point(x, y)))
}

// Apart implements [input.Surface].
func (v *view) Apart(a, b input.Event) float64 {
	return float64(v.point(a.X, a.Y).Distance(v.point(b.X, b.Y)))
}

// CanDrag implements [input.Surface].
func (v *view) CanDrag(id targetID) bool { return len(v.frame.Drag(v.find(id)).Drops) > 0 }

// pieceOf returns the ID of the piece that a target starts with, or "".
func (v *view) pieceOf(target scene.Target) string {
	if target.First == target.End {
		return ""
	}
	return v.frame.Scene.Items[target.First].ID
}

// successor returns what a target of an earlier view has become in this one: the target that
// has shifted only a little, and has the same piece or else the same label. With none, it returns id.
func (v *view) successor(before *view, id targetID) targetID {
	was := before.find(id)
	if was < 0 || v.turn != before.turn || v.find(id) >= 0 {
		return id
	}
	piece := before.pieceOf(before.frame.Scene.Targets[was])
	for _, target := range v.frame.Scene.Targets {
		isSame := v.pieceOf(target) == piece && (piece != "" || target.Label == id.label)
		if isSame && target.Rect.Overlaps(id.rect) {
			return v.id(target)
		}
	}
	return id
}

// hasPieces reports whether the view is of a table where pieces travel.
func (v *view) hasPieces() bool {
	return slices.ContainsFunc(v.frame.Scene.Items, func(item scene.Item) bool { return item.ID != "" })
}
