package input

import (
	"math"
	"time"
)

const (
	// slide is how far, in millimeters, a finger may stray from its target.
	slide = 6
	// stillness is how far it may move and yet be keeping still.
	stillness = 3
	// pull is how far it must move, in millimeters, to drag a target that can be dragged.
	pull = slide + 3
	// together is how soon a second contact must land to be part of the first
	// touch. One that lands later means that the first is a resting hand.
	together = 300 * time.Millisecond
	// doubleTap is how long the place just tapped stays dead once something
	// else has appeared there.
	doubleTap = 500 * time.Millisecond
)

// A Surface is what is on the screen. T identifies a target, and must differ
// from one screen to the next.
type Surface[T comparable] interface {
	// Hit returns the target at or near a place.
	Hit(x, y float64) (T, bool)
	// Distance returns how many millimeters a place is from a target, or
	// infinity if the target has gone.
	Distance(target T, x, y float64) float64
	// Apart returns how many millimeters one event is from another.
	Apart(a, b Event) float64
	// CanDrag reports whether a target can follow a finger.
	CanDrag(target T) bool
}

// Taps turns contacts into taps and drags. However short a touch is, it counts.
type Taps[T comparable] struct {
	// Bounce is how soon a repeat on the same target is taken for a tremor.
	Bounce time.Duration

	held *touch[T]
	last *touch[T]
}

type touch[T comparable] struct {
	// event is the Down; once the touch has tapped, with the time that it lifted.
	event, latest       Event
	target              T
	strayed, isDragging bool
}

// A Gesture is a tap on a target, or a drag of it.
type Gesture[T comparable] struct {
	Target T
	IsDrag bool
	// From is where the finger landed, and To where it has got to.
	From, To Event
}

func (t *touch[T]) gesture() Gesture[T] { return Gesture[T]{t.target, t.isDragging, t.event, t.latest} }

// Held returns the gesture that would be made if the finger lifted now.
func (t *Taps[T]) Held() (g Gesture[T], ok bool) {
	if t.held == nil || t.held.strayed {
		return g, false
	}
	return t.held.gesture(), true
}

// Follow keeps the finger on its target when the surface changes. Successor returns what a target has become.
func (t *Taps[T]) Follow(successor func(T) T) {
	if t.held != nil {
		t.held.target = successor(t.held.target)
	}
}

// Feed takes the next event, and returns the gesture that it ends, if any.
func (t *Taps[T]) Feed(e Event, surface Surface[T]) (g Gesture[T], ended bool) {
	if e.Kind == Down {
		t.land(e, surface)
	}
	held := t.held
	if held == nil || held.event.Contact != e.Contact || e.Kind != Move && e.Kind != Up {
		return g, false
	}
	held.moveTo(e, surface)
	if e.Kind == Move {
		return g, false
	}
	t.held = nil
	if held.strayed {
		return g, false
	}
	if !held.isDragging {
		held.event.At = e.At
		t.last = held
	}
	return held.gesture(), true
}

func (t *touch[T]) moveTo(e Event, surface Surface[T]) {
	t.latest = e
	moved := surface.Apart(t.event, e)
	distance := surface.Distance(t.target, e.X, e.Y)
	switch {
	case math.IsInf(distance, 1):
		t.strayed = true
	case surface.CanDrag(t.target):
		t.strayed = false
		t.isDragging = t.isDragging || moved > pull
	default:
		// A finger that has kept still has not strayed, even if its target has shifted.
		t.strayed = t.isDragging || distance > slide && moved > stillness
	}
}

func (t *Taps[T]) land(e Event, surface Surface[T]) {
	target, hit := surface.Hit(e.X, e.Y)
	if !hit || t.repeats(e, target, surface) {
		return
	}
	if t.held == nil || t.held.event.Contact == e.Contact || e.At.Sub(t.held.event.At) > together {
		t.held = &touch[T]{event: e, latest: e, target: target}
	}
}

// repeats reports whether e is an echo of the last tap.
func (t *Taps[T]) repeats(e Event, target T, surface Surface[T]) bool {
	if t.last == nil {
		return false
	}
	since := e.At.Sub(t.last.event.At)
	if target == t.last.target {
		return since < t.Bounce
	}
	there, _ := surface.Hit(t.last.event.X, t.last.event.Y)
	return since < max(doubleTap, t.Bounce) && there != t.last.target &&
		surface.Distance(target, t.last.event.X, t.last.event.Y) <= slide
}
