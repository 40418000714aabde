package attendance

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"headtable/catalog"
	"headtable/internal/event/bingo"
	"headtable/internal/room/calendar"
	"headtable/internal/room/person"
	"headtable/internal/room/records"
)

// A register is those whom staff ticked for one event on one day.
type register struct {
	day, event string
	names      []string
	// start and finish are the event's times, or zero if the calendar does not give them.
	start, finish time.Time
}

// usualLength is how long an event is taken to last when the calendar gives only its start.
const usualLength = 90 * time.Minute

// withTimes returns the register with its event's times, if that is on the calendar.
func (r register) withTimes(planned []calendar.Occurrence) register {
	for _, o := range planned {
		if o.IsAllDay || calendar.Day(o.Start) != r.day || !person.Same(o.Name, r.event) {
			continue
		}
		r.start = o.Start
		r.finish = o.Finish
		if o.Finish.Equal(o.Start) {
			r.finish = o.Start.Add(usualLength)
		}
	}
	return r
}

// registersOf puts a day's shortest names first, so that "Bingo" is there for "Bingo with Sue" to join.
func registersOf(visits []records.Visit) (registers []register) {
	for _, v := range visits {
		if last := len(registers) - 1; last < 0 || registers[last].day != v.Day || registers[last].event != v.Event {
			registers = append(registers, register{day: v.Day, event: v.Event})
		}
		latest := &registers[len(registers)-1]
		latest.names = append(latest.names, v.Name)
	}
	slices.SortStableFunc(registers, func(a, b register) int { return cmp.Or(strings.Compare(a.day, b.day), len(a.event)-len(b.event)) })
	return registers
}

// withTicks fills out the session that a register is for, or adds one.
func withTicks(sessions []session, r register, games *catalog.Catalog) []session {
	named := games.NamedIn(r.event)
	mentioned := games.MentionedIn(r.event)
	isFor := func(s session) bool {
		switch {
		case s.day != r.day:
			return false
		case person.Same(s.title, r.event), named != nil && named.ID == s.subject, s.wasDuring(r):
			return true
		}
		isTournament := s.tables != nil && named == nil && mentioned == nil && strings.Contains(strings.ToLower(r.event), "tournament")
		isMentioned := slices.ContainsFunc(mentioned, func(game *catalog.Game) bool { return game.ID == s.subject })
		return (isTournament || isMentioned) && s.couldBe(r)
	}
	// A day with two sessions of a game may have a register for each.
	at := slices.IndexFunc(sessions, func(s session) bool { return isFor(s) && !s.isTicked })
	if at < 0 {
		at = slices.IndexFunc(sessions, isFor)
	}
	if at < 0 {
		at = len(sessions)
		sessions = append(sessions, session{day: r.day, title: r.event})
		if named != nil && person.Same(named.Name, r.event) {
			sessions[at].subject = named.ID
		}
	}
	sessions[at].names = append(sessions[at].names, r.names...)
	sessions[at].isTicked = true
	return sessions
}

// couldBe reports whether the people agree, so that a "Civil War talk" is not taken for a game of War on the same day.
// Bingo records only its winners, and a game with no names records nobody, so those always agree.
func (s session) couldBe(r register) bool {
	return s.subject == bingo.Scorer.ID || len(s.names) == 0 || countShared(r.names, s.names) > 0
}

// wasDuring reports whether a session was part of a ticked event, such as a card party:
// its games began while that was on, and most of its players were ticked.
func (s session) wasDuring(r register) bool {
	// Staff set an activity up a little before its time.
	const settingUp = 30 * time.Minute
	if r.start.IsZero() || len(s.games) == 0 {
		return false
	}
	began := s.games[0].Started
	if began.Before(r.start.Add(-settingUp)) || !began.Before(r.finish) {
		return false
	}
	return 2*countShared(s.names, r.names) > len(s.names)
}
