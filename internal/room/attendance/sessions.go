package attendance

import (
	"errors"
	"slices"
	"time"

	"headtable/catalog"
	"headtable/internal/event/bingo"
	"headtable/internal/event/seating"
	"headtable/internal/event/tournament"
	"headtable/internal/room"
	"headtable/internal/room/calendar"
	"headtable/internal/room/person"
	"headtable/internal/room/records"
	"headtable/internal/room/store"
	"headtable/internal/slice"
	"headtable/scorers"
)

// longestPause is the time between two starts of a game that makes the second another session.
const longestPause = 4 * time.Hour

// A session is one morning, afternoon or evening of one thing, however many games and ticks record it.
type session struct {
	day, title string
	// subject is the id of the game, if it is one.
	subject string
	names   []string
	// games are those whose winners count. A table's own game is only a part of its tournament.
	games []played
	// latest is when its last game began, and tables holds the names at each table of its tournaments.
	latest   time.Time
	tables   [][]string
	isTicked bool
}

type played struct {
	records.Summary
	title string
	// named are the players who gave a name.
	named []string
}

func readSessions(saved *store.Store, games *catalog.Catalog, people *person.Roster, from, until time.Time) (sessions []session, err error) {
	begun, err := saved.Begun(from, until)
	if err != nil {
		return nil, err
	}
	begun = records.Distinct(begun)
	slices.SortStableFunc(begun, func(a, b records.Summary) int { return a.Started.Compare(b.Started) })
	for _, summary := range begun {
		entries, err := entriesIfNeeded(saved, summary)
		if err != nil {
			return nil, err
		}
		if hasScore(summary) || slices.ContainsFunc(entries, isPlay) {
			g := played{summary, room.TitleOf(games, summary.Game, summary.Subject), slice.Filter(summary.Players, people.Has)}
			sessions = withGame(sessions, calendar.Day(summary.Started.In(from.Location())), g, entries)
		}
	}
	visits, err := saved.Visits(calendar.Day(from), calendar.Day(until))
	if err != nil {
		return nil, err
	}
	events, err := room.Keeper{Store: saved}.Events()
	planned := calendar.Going(calendar.Between(events, from, until))
	for _, r := range registersOf(visits) {
		r.names = slice.Filter(r.names, people.Has)
		sessions = withTicks(sessions, r.withTimes(planned), games)
	}
	return sessions, err
}

func hasScore(s records.Summary) bool {
	return s.Entries > 0 && slices.ContainsFunc(s.Totals, func(total int) bool { return total != 0 })
}

// entriesIfNeeded reads only a tournament, for its tables, and a game whose totals do not show that it was played.
func entriesIfNeeded(saved *store.Store, s records.Summary) ([]scorers.Entry, error) {
	if s.Entries == 0 || s.Game != tournament.Scorer.ID && hasScore(s) {
		return nil, nil
	}
	game, err := saved.Load(s.ID)
	if errors.Is(err, store.ErrUnreadable) {
		return []scorers.Entry{scorers.Unreadable}, nil // it had entries, so its players are taken to have come
	}
	return game.Entries, err
}

// isPlay is false for an entry that a game may have without ever being played.
func isPlay(e scorers.Entry) bool {
	switch e.(type) {
	case scorers.Arrival, scorers.Departure, seating.Stay, seating.Release, bingo.Goal:
		return false
	}
	return e != scorers.End
}

// withGame adds a game, which began no earlier than those before it, to its session or as a new one.
func withGame(sessions []session, day string, g played, entries []scorers.Entry) []session {
	at := len(sessions)
	for i := len(sessions) - 1; i >= 0 && sessions[i].day == day; i-- {
		s := sessions[i]
		if s.subject == g.Subject && (g.Started.Sub(s.latest) < longestPause || s.hasTableFor(g)) {
			at = i
			break
		}
	}
	if at == len(sessions) {
		sessions = append(sessions, session{day: day, title: g.title, subject: g.Subject})
	}
	s := &sessions[at]
	s.latest = g.Started
	s.names = append(s.names, g.named...)
	if !s.hasTableFor(g) {
		s.games = append(s.games, g)
	}
	if g.Game == tournament.Scorer.ID {
		s.title = g.title
		s.tables = append(s.tables, tablesOf(g.Players, entries)...)
	}
	return sessions
}

func tablesOf(players []string, entries []scorers.Entry) (tables [][]string) {
	for _, e := range entries {
		seated, _ := e.(seating.Seated)
		for _, table := range seated.Tables {
			isPlayer := func(player int) bool { return 0 <= player && player < len(players) }
			tables = append(tables, slice.Pick(players, slice.Filter(table[:], isPlayer)))
		}
	}
	return tables
}

// hasTableFor reports whether a game was played by one of the tables of the session's tournaments.
func (s session) hasTableFor(g played) bool {
	return g.Game != tournament.Scorer.ID && slices.ContainsFunc(s.tables, func(table []string) bool {
		return len(table) == len(g.Players) && countShared(table, g.Players) == len(table)
	})
}

// countShared counts those of some names that are among others.
func countShared(names, others []string) int {
	isShared := func(name string) bool {
		return slices.ContainsFunc(others, func(other string) bool { return person.Same(name, other) })
	}
	return slice.Count(names, isShared)
}
