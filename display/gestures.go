package display

import (
	"slices"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/input"
)

// reaction is the least time in which anyone can see a new target and touch it. A touch that comes sooner was meant for something else.
const reaction = 300 * time.Millisecond

// surprises hold the time at which each target appeared.
type surprises map[targetID]time.Time

// tap reports whether the event made a tap or ended a drag.
func (l *loop) tap(e input.Event) bool {
	if e.Kind == input.Down && l.isSurprised(e) {
		return false
	}
	gesture, ended := l.taps.Feed(e, &l.view)
	if !ended {
		return false
	}
	l.app.Touch()
	if gesture.IsDrag {
		l.drop(gesture)
	} else {
		l.view.frame.Tap(l.view.find(gesture.Target))
	}
	return true
}

// carry puts the pieces that are being dragged under the finger, and returns how far they are from their places.
func (l *loop) carry(drag input.Gesture[targetID]) scene.Point {
	offset := l.view.point(drag.To.X-drag.From.X, drag.To.Y-drag.From.Y)
	l.animator.stage.Carry(l.view.frame.Drag(l.view.find(drag.Target)).IDs, offset)
	return offset
}

// drop does the drop that is under the finger, or else under the middle of what it drags.
func (l *loop) drop(drag input.Gesture[targetID]) {
	offset := l.carry(drag)
	l.animator.stage.Release(l.app.Clock.Now())
	target := l.view.find(drag.Target)
	middle := drag.Target.rect.Center()
	for _, place := range []scene.Point{l.view.point(drag.To.X, drag.To.Y), {X: middle.X + offset.X, Y: middle.Y + offset.Y}} {
		if drop, found := l.view.frame.Drag(target).DropAt(place); found {
			l.view.frame.Drop(target, drop)
			return
		}
	}
}

// keepHold keeps the finger and the focus ring on their targets, which an opponent's move may have shifted or renamed.
func (l *loop) keepHold(before *view) {
	if before.frame == nil {
		return
	}
	successor := func(id targetID) targetID { return l.view.successor(before, id) }
	l.taps.Follow(successor)
	l.focus.on = successor(l.focus.on)
}

// changedByItself is changed for what nobody at the kiosk has just done, such as an opponent's move.
// At a table, it notes the targets that nobody could have been aiming at.
func (l *loop) changedByItself() {
	before := l.view
	l.changed()
	if before.frame == nil || !before.hasPieces() {
		return
	}
	now := l.app.Clock.Now()
	noted := surprises{}
	for id, appeared := range l.surprises {
		if now.Sub(appeared) < reaction {
			noted[l.view.successor(&before, id)] = appeared
		}
	}
	for _, target := range l.view.frame.Scene.Targets {
		if !before.showed(target, l.view.pieceOf(target)) {
			noted[l.view.id(target)] = now
		}
	}
	l.surprises = noted
}

// showed reports whether the view had a later target's label, or the piece that it starts with, in about the same place.
func (v *view) showed(target scene.Target, piece string) bool {
	hasLabel := func(t scene.Target) bool { return t.Label == target.Label && t.Rect.Overlaps(target.Rect) }
	isPiece := func(item scene.Item) bool { return piece != "" && item.ID == piece && item.Rect.Overlaps(target.Rect) }
	return slices.ContainsFunc(v.frame.Scene.Targets, hasLabel) || slices.ContainsFunc(v.frame.Scene.Items, isPiece)
}

// isSurprised reports whether a finger has landed on a target too soon after it appeared to have meant it.
func (l *loop) isSurprised(down input.Event) bool {
	id, _ := l.view.Hit(down.X, down.Y)
	appeared, isNew := l.surprises[id]
	return isNew && down.At.Sub(appeared) < reaction
}
