package display

import (
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/input"
)

// focus is the ring that the Previous and Next buttons move. It shows from the
// first press of either until the screen is next touched.
type focus struct {
	shown bool
	on    targetID
	// hint is the last one that the ring went to. It goes to each only once, so that it can be moved away.
	hint targetID
}

// target returns the index of the target that has the ring, or -1. If its
// target has gone, the ring goes to the likeliest one that is there now.
func (f *focus) target(v *view) int {
	if !f.shown {
		return -1
	}
	f.followHint(v)
	if at := v.find(f.on); at >= 0 {
		return at
	}
	order := readingOrder(v)
	inSamePlace := func(t scene.Target) bool { return v.turn == f.on.turn && t.Rect == f.on.rect }
	isMain := func(t scene.Target) bool { return t.Key == input.KeyEnter }
	inBody := func(t scene.Target) bool { return t.Rect.Y >= v.frame.Body(false).Y }
	// While others play, the ring must not settle on Back, where the player's next press would leave the game.
	anywhere := func(scene.Target) bool { return !v.frame.Scene.IsWaiting }
	for _, likely := range []func(scene.Target) bool{inSamePlace, isMain, inBody, anywhere} {
		if at := slices.IndexFunc(order, likely); at >= 0 {
			f.on = v.id(order[at])
			return v.find(f.on)
		}
	}
	return -1
}

func (f *focus) followHint(v *view) {
	at := v.withKey(input.KeyEnter)
	if at < 0 || !v.frame.Scene.IsHinting {
		f.hint = targetID{}
		return
	}
	if hint := v.id(v.frame.Scene.Targets[at]); hint != f.hint {
		f.hint = hint
		f.on = hint
	}
}

// move steps the ring in reading order, round and round. The first press only shows it.
func (f *focus) move(v *view, step int) {
	at := f.target(v)
	order := readingOrder(v)
	isFirstPress := !f.shown
	f.shown = true
	if isFirstPress || len(order) == 0 {
		return
	}
	if at < 0 {
		if step != 0 {
			f.on = v.id(order[len(order)-1])
		}
		return
	}
	at = slices.Index(order, v.frame.Scene.Targets[at])
	f.on = v.id(order[(at+step+len(order))%len(order)])
}

func readingOrder(v *view) []scene.Target {
	const sameRow = 2 // millimeters
	order := slices.SortedStableFunc(slices.Values(v.frame.Scene.Targets), func(a, b scene.Target) int {
		if gap := a.Rect.Y - b.Rect.Y; gap < -sameRow || gap > sameRow {
			return int(gap)
		}
		return int(a.Rect.X - b.Rect.X)
	})
	// A list that has an order of its own is read all together, from where it starts.
	isListed := func(t scene.Target) bool { return t.Order != 0 }
	first := slices.IndexFunc(order, isListed)
	if first < 0 {
		return order
	}
	listed := slices.DeleteFunc(slices.Clone(order), func(t scene.Target) bool { return !isListed(t) })
	slices.SortStableFunc(listed, func(a, b scene.Target) int { return a.Order - b.Order })
	return slices.Insert(slices.DeleteFunc(order, isListed), first, listed...)
}
