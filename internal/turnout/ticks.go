package turnout

import (
	"cmp"
	"slices"
	"strings"

	"headtable/catalog"
	"headtable/internal/person"
	"headtable/internal/store"
	"headtable/scorers"
)

// A register is those whom staff ticked for one event on one day.
type register struct {
	day, event string
	names      []string
}

// registersOf puts a day's shortest names first, so that "Bingo" is there for "Bingo with Sue" to join.
func registersOf(visits []store.Visit) (registers []register) {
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
		case person.Same(s.title, r.event), named != nil && named.ID == s.subject:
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

// couldBe tells "Progressive Euchre" from a "Civil War talk" on a day that others played War: the people must agree.
// Bingo knows only its winners, and a game with no names knows nobody.
func (s session) couldBe(r register) bool {
	hasNames := slices.ContainsFunc(s.names, func(name string) bool { return !store.IsStandIn(name) })
	return s.subject == scorers.Bingo || !hasNames || countShared(r.names, s.names) > 0
}
