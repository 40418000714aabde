package calendar

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"headtable/internal/slice"
)

// fileEnding marks a calendar that gave no name, and goes by that of its file.
const fileEnding = ".ics"

func (p *planner) isUnnamed(calendar string) bool {
	return p.isUntraced[calendar] || strings.HasSuffix(calendar, fileEnding)
}

func (e Event) isTyped() bool { return e.Calendar == "" }

// imported returns the events that came from files.
func imported(events []Event) []Event { return slices.DeleteFunc(slices.Clone(events), Event.isTyped) }

// Calendars returns the names of those that events were brought in from.
func Calendars(events []Event) []string {
	names := slice.Map(imported(events), func(e Event) string { return e.Calendar })
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// An arrival is a series in a file, with the event that it was at the kiosk.
type arrival struct {
	Series
	fresh Event
	// old is nil for one that is new.
	old *Event
}

func (p *planner) pair(a *arrival, old *Event) {
	a.old = old
	p.isSpokenFor[old.ID] = true
}

// heldBy sorts the events that are not yet paired by a key.
func (p *planner) heldBy(key func(Event) string, isWanted func(calendar string) bool) map[string][]*Event {
	sorted := map[string][]*Event{}
	for i, e := range p.held {
		if e.UID != "" && !p.isSpokenFor[e.ID] && isWanted(e.Calendar) {
			sorted[key(e)] = append(sorted[key(e)], &p.held[i])
		}
	}
	return sorted
}

func uidOf(e Event) string   { return e.UID }
func titleOf(e Event) string { return strings.ToLower(e.Name) }

// likenessOf is the same for two exports of one event, even with new ids.
func likenessOf(e Event) string { return fmt.Sprint(titleOf(e), e.Start, e.Rule) }

// mayBeHome reports whether the file could be a copy of a calendar.
func (p *planner) mayBeHome(calendar string) bool { return p.isHome[calendar] || p.isUnnamed(calendar) }

// pairUp finds what each series was at the kiosk, by the surest signs first.
// It trusts an id only as far as the events bear it out, since some programs number every file's from 0.
func (p *planner) pairUp() {
	byUID := p.heldBy(uidOf, func(calendar string) bool { return p.file.Name == "" || p.mayBeHome(calendar) })
	balance := 0
	for _, a := range p.arrivals {
		switch held := byUID[a.UID]; {
		case slices.ContainsFunc(held, a.isVersionOf):
			balance++
		case held != nil:
			balance--
		}
	}
	p.pairEach(byUID, uidOf, func(a *arrival, old *Event) bool { return a.isSameDayAs(old) && titleOf(a.Event) == titleOf(*old) })
	idsHold := len(p.isSpokenFor) > 0 || len(p.arrivals) == 1
	p.pairEach(p.heldBy(likenessOf, p.mayBeHome), likenessOf, func(a *arrival, _ *Event) bool { return !a.IsOnlyEdits && !a.isWithdrawn() })
	p.pairEach(byUID, uidOf, func(a *arrival, old *Event) bool {
		switch {
		case balance < 0 || !a.isVersionOf(old):
			return false
		case a.IsOnlyEdits || a.isWithdrawn() || a.Version > old.Version:
			return true
		}
		// One that lies wholly outside the file's dates has moved, or else belongs to another month's file.
		isOutside := old.extent(p.today).overlap(p.covers).isEmpty()
		return !isOutside || idsHold && old.Rule == ""
	})
}

func (a *arrival) isSameDayAs(old *Event) bool { return a.Start.day() == old.Start.day() }

// isVersionOf reports whether anything but the id says that it is the same event.
func (a *arrival) isVersionOf(old *Event) bool {
	saysLittle := a.IsOnlyEdits || a.Start.Wall == ""
	return saysLittle || a.Version > old.Version || a.isSameDayAs(old) || titleOf(a.Event) == titleOf(*old)
}

// pairRemade finds events that were deleted and made again, at another time.
func (p *planner) pairRemade() {
	byTitle := p.heldBy(titleOf, func(calendar string) bool { return p.isHome[calendar] })
	isRemade := func(a *arrival, old *Event) bool {
		return !a.IsOnlyEdits && !a.isWithdrawn() && (a.Rule == "") == (old.Rule == "") && p.isCovered(*old)
	}
	p.pairEach(byTitle, titleOf, func(a *arrival, old *Event) bool { return a.isSameDayAs(old) && isRemade(a, old) })
	p.pairEach(byTitle, titleOf, func(a *arrival, old *Event) bool { return a.Rule != "" && old.Ended == "" && isRemade(a, old) })
}

func (p *planner) pairEach(held map[string][]*Event, key func(Event) string, fits func(*arrival, *Event) bool) {
	for _, a := range p.arrivals {
		for _, old := range held[key(a.Event)] {
			if a.old == nil && !p.isSpokenFor[old.ID] && fits(a, old) {
				p.pair(a, old)
			}
		}
	}
}

// isCovered reports whether an event has days to come among those that the file covers.
func (p *planner) isCovered(e Event) bool {
	covered, isKnown := p.covered[e.ID]
	if !isKnown {
		covered = e.meetsIn(p.covers.overlap(p.future), p.room)
		p.covered[e.ID] = covered
	}
	return covered
}

// lacking returns, by calendar, the events that the file would have had if it were that calendar.
func (p *planner) lacking() map[string][]Event {
	lacking := map[string][]Event{}
	for _, e := range p.held {
		if !p.isSpokenFor[e.ID] && p.isCovered(e) {
			lacking[e.Calendar] = append(lacking[e.Calendar], e)
		}
	}
	return lacking
}

// shared counts, by calendar, the events that the file has too.
func (p *planner) shared() map[string]int {
	shared := map[string]int{}
	for _, a := range p.arrivals {
		if a.old != nil {
			shared[a.old.Calendar]++
		}
	}
	return shared
}

// recognize returns the calendar that a file with no name adds to.
// The file counts as a copy of that calendar only if each has most of the other's events.
func (p *planner) recognize() string {
	shared := p.shared()
	for calendar, count := range shared {
		if p.isUntraced[calendar] || 2*count <= len(p.arrivals) {
			continue
		}
		if count > max(1, len(p.lacking()[calendar])) {
			p.isHome[calendar] = true
		}
		if p.mayBeHome(calendar) {
			return calendar
		}
	}
	stem := strings.TrimSuffix(path.Base(p.file.Path), path.Ext(p.file.Path))
	name := stem + fileEnding
	taken := Calendars(p.held)
	for n := 2; slices.Contains(taken, name); n++ {
		name = fmt.Sprintf("%s (%d)%s", stem, n, fileEnding)
	}
	return name
}

// doubts returns the other calendars that the file might be, where that would remove something.
func (p *planner) doubts() (calendars []string) {
	isKnown := slices.ContainsFunc(p.held, func(e Event) bool { return p.isHome[e.Calendar] })
	if isKnown {
		return nil
	}
	uids := map[string]string{}
	titles := map[string]bool{}
	for _, a := range p.arrivals {
		uids[a.UID] = titleOf(a.Event)
		titles[titleOf(a.Event)] = true
	}
	shared := p.shared()
	for calendar, events := range p.lacking() {
		hasSameEvent := slices.ContainsFunc(events, func(e Event) bool { return uids[e.UID] == titleOf(e) })
		hasSameTitle := slices.ContainsFunc(events, func(e Event) bool { return titles[titleOf(e)] })
		var isDoubt bool
		switch {
		case p.file.Name == "":
			isDoubt = hasSameTitle || len(p.arrivals) > 1 // one event is seldom a whole calendar
		case p.isUnnamed(calendar):
			isDoubt = hasSameTitle || shared[calendar] > 0
		default:
			isDoubt = hasSameEvent
		}
		if isDoubt {
			calendars = append(calendars, calendar)
		}
	}
	slices.Sort(calendars)
	return calendars
}
