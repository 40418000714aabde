// Package attendance works out who came in a month, from the saved games and from staff's ticks.
package attendance

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"headtable/catalog"
	"headtable/internal/room/calendar"
	"headtable/internal/room/person"
	"headtable/internal/room/records"
	"headtable/internal/room/store"
)

// Someone has stopped coming if they came on at least regularDays days in the monthsBefore, and not since.
const (
	monthsBefore = 3
	regularDays  = 2
)

// A Month is the report on one. Those who gave no name are in its sessions, but not among its people.
type Month struct {
	First    time.Time `json:"-"`
	Sessions int       `json:"sessions"`
	// People run from A to Z, and Games from the most played.
	People []Attendee `json:"people"`
	Games  []Game     `json:"games"`
	// Missed are those on the room's list who have stopped coming. Their days are from the months before.
	Missed []Attendee `json:"stopped_coming"`

	// wins are by the title of the game, and then by name.
	wins map[string]map[string]int
}

// An Attendee is someone who came.
type Attendee struct {
	Name     string `json:"name"`
	Days     int    `json:"days"`
	LastCame string `json:"last_came"`
}

// A Game is one thing that was played, or come to.
type Game struct {
	Name     string `json:"name"`
	Sessions int    `json:"sessions"`
}

// Name returns the month in words.
func (m Month) Name() string { return m.First.Format("January 2006") }

// Read works out the month that starts at a midnight in the room's zone.
func Read(saved *store.Store, games *catalog.Catalog, first time.Time) (Month, error) {
	everyone, err := saved.Everyone()
	if err != nil {
		return Month{}, err
	}
	people := person.NewRoster(records.NamesOf(everyone, records.Listed, records.MovedAway, records.Guest))
	sessions, err := readSessions(saved, games, people, first.AddDate(0, -monthsBefore, 0), first.AddDate(0, 1, 0))
	if err != nil {
		return Month{}, err
	}
	spellings := respell(sessions)
	var before, during []session
	for _, s := range sessions {
		if s.day < calendar.Day(first) {
			before = append(before, s)
		} else {
			during = append(during, s)
		}
	}
	m := Month{First: first, Sessions: len(during), People: attendees(during), Games: favorites(during), wins: winsAt(during, spellings)}
	listed := spellings.All(records.NamesOf(everyone, records.Listed))
	m.Missed = slices.DeleteFunc(attendees(before), func(a Attendee) bool {
		cameSince := slices.ContainsFunc(m.People, func(other Attendee) bool { return other.Name == a.Name })
		return cameSince || a.Days < regularDays || !slices.Contains(listed, a.Name)
	})
	return m, nil
}

// respell gives each person and each activity one spelling, and returns those of the people.
func respell(sessions []session) person.Spellings {
	people := person.Spellings{}
	titles := person.Spellings{}
	for _, s := range sessions {
		people.Add(s.names...)
		titles.Add(s.title)
	}
	for i, s := range sessions {
		sessions[i].names = people.All(s.names)
		sessions[i].title = titles.Of(s.title)
	}
	return people
}

func attendees(sessions []session) []Attendee {
	days := map[string][]string{}
	for _, s := range sessions {
		for _, name := range s.names {
			if !slices.Contains(days[name], s.day) {
				days[name] = append(days[name], s.day)
			}
		}
	}
	all := []Attendee{}
	for _, name := range person.NewRoster(slices.Sorted(maps.Keys(days))).Names() {
		all = append(all, Attendee{name, len(days[name]), slices.Max(days[name])})
	}
	return all
}

func favorites(sessions []session) []Game {
	games := []Game{}
	for _, s := range sessions {
		at := slices.IndexFunc(games, func(g Game) bool { return g.Name == s.title })
		if at < 0 {
			at = len(games)
			games = append(games, Game{Name: s.title})
		}
		games[at].Sessions++
	}
	slices.SortFunc(games, func(a, b Game) int { return cmp.Or(b.Sessions-a.Sessions, strings.Compare(a.Name, b.Name)) })
	return games
}
