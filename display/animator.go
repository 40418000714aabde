package display

import (
	"time"

	"headtable/display/internal/gfx/motion"
	"headtable/display/internal/gfx/scene"
)

// frameTime is the least time from one frame of motion to the next.
const frameTime = time.Second / 60

// An animator has the loop paint frames for as long as a piece is traveling.
type animator struct {
	stage motion.Stage
	// due is when the next frame is. It is zero once all is at rest.
	due time.Time
}

// direct sets the pieces going from their places in the view before.
func (l *loop) direct(before *view) {
	stage := &l.animator.stage
	frame := l.view.frame
	switch {
	case frame.LessMotion:
		stage.Cut(&frame.Scene)
	case before.frame == nil || before.turn != l.view.turn || before.frame.Panel != frame.Panel:
		stage.Open(&frame.Scene, l.app.Clock.Now())
	default:
		stage.Follow(&frame.Scene, l.app.Clock.Now())
	}
}

// animate returns a settled scene as it looks now.
func (l *loop) animate(settled *scene.Scene) *scene.Scene {
	a := &l.animator
	now := l.app.Clock.Now()
	if held, isHeld := l.taps.Held(); isHeld && held.IsDrag && l.view.CanDrag(held.Target) {
		l.carry(held)
	} else {
		a.stage.Release(now)
	}
	if l.view.frame.LessMotion {
		a.stage.Cut(&l.view.frame.Scene)
	}
	shown := a.stage.At(settled, now)
	a.due = time.Time{}
	if a.stage.IsMoving() {
		a.due = now.Add(frameTime)
	}
	return shown
}
