package activity

import (
	"slices"
	"time"

	"headtable/display/internal/app"
	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/screens/score/edit"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/people"
	"headtable/display/internal/ui"
	"headtable/display/internal/ui/board"
	"headtable/internal/files/gamelog"
	"headtable/internal/room/person"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// LongestDay is how long after its start a game is taken to have been left, if nobody has it open.
const LongestDay = 12 * time.Hour

// A Meeting is one evening or afternoon of an activity, with the means to add to it.
type Meeting struct {
	*edit.Editor
	// OnAdded, if it is set, follows the saving of new entries.
	OnAdded func(before *scorers.Match)

	nav    *app.Nav
	clock  *app.Clock
	people *people.Picker
	// brief is kept for those players and that roster, since a roomful of names takes too long for every frame.
	brief, briefFor []string
	briefAmong      *person.Roster
}

// Meet returns the meeting that a game holds.
func (k Kit) Meet(g *scorebook.Game) *Meeting {
	editor := edit.New(g, k.Nav, k.People, k.Gate)
	editor.IsSealed = func() bool { return g.Match().Finished }
	return &Meeting{Editor: editor, nav: k.Nav, clock: k.Clock, people: k.People}
}

// Shows implements [scorebook.Scoreboard].
func (m *Meeting) Shows() *scorebook.Game { return m.Game }

// Stays implements [app.Stayer].
func (m *Meeting) Stays() bool { return !m.Match().Finished }

// BriefNames returns the players' names as a board shows them.
func (m *Meeting) BriefNames() []string {
	if players := m.Log().Players; !slices.Equal(m.briefFor, players) || m.briefAmong != m.Roster() {
		m.briefFor = players
		m.briefAmong = m.Roster()
		m.brief = board.Short(players, m.Roster())
	}
	return m.brief
}

// IsToday reports whether it is in play, and began within [LongestDay].
func (m *Meeting) IsToday() bool {
	return m.InPlay() && m.clock.Wall().Sub(m.Log().Started).Abs() < LongestDay
}

// WithMore returns the log with some entries at its end.
func (m *Meeting) WithMore(entries ...scorers.Entry) gamelog.Log {
	log := m.Log()
	log.Entries = slices.Concat(log.Entries, entries)
	log.PutAway = false
	return log
}

// Add saves new entries, unless one is refused, and then calls saved if there is one.
func (m *Meeting) Add(what string, saved func(), entries ...scorers.Entry) {
	m.extend(m.WithMore(entries...), what, saved)
}

// extend is Add for a log that has the new entries at its end.
func (m *Meeting) extend(log gamelog.Log, what string, saved func()) {
	for _, line := range m.Try(log).Lines[len(m.Entries()):] {
		if line.Refused != nil {
			dialog.Tell(m.nav, "That cannot be done", words.Sentence(line.Refused))
			return
		}
	}
	before := m.Match()
	m.Apply(log, what, edit.Then{Saved: func() {
		if m.OnAdded != nil {
			m.OnAdded(before)
		}
		if saved != nil {
			saved()
		}
	}})
}

// AskEnd offers to finish it now.
func (m *Meeting) AskEnd(what, consequence string) {
	dialog.Ask(m.nav, "End "+what+"?", consequence,
		dialog.Answer{Label: "Play on"},
		dialog.Answer{Label: "End it", Do: func() { m.Add("the ending of "+what, nil, scorers.End) }})
}

// Resume opens its screen. If it was left on another day, it first offers to end it and begin again.
func (m *Meeting) Resume(screen app.Screen, begin func()) {
	if m.IsToday() {
		m.nav.Push(screen)
		return
	}
	day := m.Log().Started.In(m.clock.Wall().Location()).Format("Monday, January 2")
	dialog.Ask(m.nav, "Go on with it?", "The one from "+day+" was never finished.",
		dialog.Answer{Label: "Go on with it", Do: func() { m.nav.Push(screen) }},
		dialog.Answer{Label: "Start a new one", Do: func() { m.Add("the ending", begin, scorers.End) }})
}

// A Menu is the buttons behind More.
type Menu []ui.Button

// Offer adds one, if it is of use just now.
func (m *Menu) Offer(isOfUse bool, label string, do func()) {
	if isOfUse {
		*m = append(*m, ui.Action(label, do))
	}
}
