// Package motion makes pieces travel. Screens describe only how things lie at rest,
// and a [Stage] makes the scenes that come between one of those and the next.
package motion

import (
	"maps"
	"slices"
	"time"

	"headtable/display/internal/gfx/scene"
)

const (
	// stagger is the pause between pieces that come together, unless they would then take more than longestDeal to start.
	stagger     = 50 * time.Millisecond
	longestDeal = 600 * time.Millisecond
	// vanishing is the share of its size that a piece has left at its exit.
	vanishing = 0.4
)

// A Stage knows where each piece is on its way to its place. The zero value is empty.
type Stage struct {
	// resting and flights are by ID. Resting holds the pieces of the latest scene.
	resting map[string]scene.Item
	flights map[string]*flight
	// leaving are the flights of pieces that the scene no longer has, from the bottom up.
	leaving []*flight
	// order holds the IDs of the latest scene, from the bottom up.
	order []string

	// carried pieces are held by a finger, at offset from their places.
	carried []string
	offset  scene.Point
}

// Cut puts every piece of a scene in its place at once.
func (s *Stage) Cut(next *scene.Scene) {
	s.resting = map[string]scene.Item{}
	s.flights = map[string]*flight{}
	s.leaving = nil
	s.order = nil
	for _, item := range next.Items {
		if item.ID != "" {
			s.resting[item.ID] = item
			s.order = append(s.order, item.ID)
		}
	}
}

// Open is Cut for a new screen. Only the pieces that ask for a time of their own travel, as confetti does.
func (s *Stage) Open(next *scene.Scene, now time.Time) {
	*s = Stage{}
	s.Follow(next, now)
	maps.DeleteFunc(s.flights, func(_ string, f *flight) bool { return f.to.Lasts == 0 })
}

// Follow sends each piece from wherever it is now to its place in the next scene of the same screen.
func (s *Stage) Follow(next *scene.Scene, now time.Time) {
	s.land(now)
	before := *s
	s.Cut(next)
	var dealt []*flight
	for _, id := range s.order {
		to := s.resting[id]
		from, wasThere := before.place(id, now)
		flying := before.flights[id]
		switch {
		case flying != nil && (liesTheSame(flying.to, to) || flying.isNew && flying.isWaiting(now)):
			flying.to = to
			s.flights[id] = flying
		case wasThere && !liesTheSame(from, to):
			s.flights[id] = newFlight(from, to, now.Add(to.Delay))
		case !wasThere && to.From != scene.Point{}:
			s.flights[id] = arrival(to, now)
			if to.Delay == 0 && to.Lasts == 0 {
				dealt = append(dealt, s.flights[id])
			}
		}
	}
	for i, f := range dealt {
		f.start = now.Add(time.Duration(i) * min(stagger, longestDeal/time.Duration(len(dealt))))
	}
	s.sendOff(&before, next.Exits, now)
}

func arrival(to scene.Item, now time.Time) *flight {
	from := to
	from.Rect = to.Rect.CenteredOn(to.From)
	f := newFlight(from, to, now.Add(to.Delay))
	f.isNew = true
	return f
}

// sendOff starts the pieces that have left the scene toward their exits.
func (s *Stage) sendOff(before *Stage, exits []scene.Exit, now time.Time) {
	isBack := func(f *flight) bool { return slices.Contains(s.order, f.to.ID) }
	s.leaving = slices.DeleteFunc(before.leaving, isBack)
	for _, id := range before.order {
		at := slices.IndexFunc(exits, func(e scene.Exit) bool { return e.ID == id })
		if at < 0 || slices.Contains(s.order, id) {
			continue
		}
		from, _ := before.place(id, now)
		to := from
		to.Lasts = 0
		to.Rect = from.Rect.Middle(from.Rect.W*vanishing, from.Rect.H*vanishing).CenteredOn(exits[at].To)
		s.leaving = append(s.leaving, newFlight(from, to, now))
	}
}

// place returns how a piece of the latest scene lies now, unless a finger has it.
func (s *Stage) place(id string, now time.Time) (item scene.Item, isThere bool) {
	if f := s.flights[id]; f != nil {
		return f.pose(now), true
	}
	item, isThere = s.resting[id]
	return item, isThere
}

// land forgets the flights that are over.
func (s *Stage) land(now time.Time) {
	maps.DeleteFunc(s.flights, func(_ string, f *flight) bool { return f.isOver(now) })
	s.leaving = slices.DeleteFunc(s.leaving, func(f *flight) bool { return f.isOver(now) })
}

// Carry holds some pieces at an offset from their places, over all others.
func (s *Stage) Carry(ids []string, offset scene.Point) {
	s.carried = ids
	s.offset = offset
}

// Release lets any carried pieces glide to their places.
func (s *Stage) Release(now time.Time) {
	for _, id := range s.carried {
		if to, isThere := s.resting[id]; isThere {
			s.flights[id] = newFlight(s.held(to), to, now)
			s.flights[id].isHigh = true
		}
	}
	s.carried = nil
}

func (s *Stage) held(item scene.Item) scene.Item {
	item.Rect.X += s.offset.X
	item.Rect.Y += s.offset.Y
	item.IsCovered = false
	return item
}

// IsMoving reports whether the scene that [Stage.At] last returned has yet to come to rest.
func (s *Stage) IsMoving() bool { return len(s.flights)+len(s.leaving) > 0 }

// At returns the latest scene as it looks at a time. Settled is that scene, perhaps with a target pressed.
func (s *Stage) At(settled *scene.Scene, now time.Time) *scene.Scene {
	s.land(now)
	if !s.IsMoving() && len(s.carried) == 0 {
		return settled
	}
	var (
		low, high, held []scene.Item
		// landings are where the high items will lie. What lies over one there must go high too, or they would swap as it lands.
		landings []scene.Rect
	)
	for _, item := range settled.Items {
		place := item.Bounds()
		isHigh := slices.ContainsFunc(landings, place.Overlaps)
		if item.ID != "" && slices.Contains(s.carried, item.ID) {
			held = append(held, s.held(item))
			continue
		}
		if f := s.flights[item.ID]; f != nil {
			if f.isNew && f.isWaiting(now) {
				continue
			}
			isHigh = isHigh || f.isHigh && !f.isWaiting(now)
			f.to = item
			item = f.at(now)
		}
		if isHigh {
			high = append(high, item)
			landings = append(landings, place)
		} else {
			low = append(low, item)
		}
	}
	for _, f := range s.leaving {
		low = append(low, f.at(now))
	}
	return &scene.Scene{Theme: settled.Theme, Items: slices.Concat(low, high, held)}
}
