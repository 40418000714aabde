package activity

import (
	"fmt"
	"slices"

	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/event/seating"
	"headtable/internal/slice"
	"headtable/scorers"
)

// ChoosePlayer offers those for whom include is true, from A to Z.
func (m *Meeting) ChoosePlayer(title string, include func(player int) bool, chosen func(player int)) {
	players := slice.Filter(scorers.UpTo(len(m.Names())), include)
	buttons := dialog.Answers(players, func(player int) string { return m.Names()[player] }, chosen)
	dialog.Choose(m.kit.Nav, title, dialog.AToZ(buttons)...)
}

// IsHere reports whether a player is playing, or waiting for a seat.
func (m *Meeting) IsHere(player int) bool { return seating.AttendanceOf(m.Match()).Here[player] }

// hasRoom reports whether anyone else could come.
func (m *Meeting) hasRoom() bool {
	return len(m.Names()) < m.Scorer().MaxPlayers || slices.Contains(seating.AttendanceOf(m.Match()).Here, false)
}

// NamesForTallies returns those who are here, with a blank for anyone who gave no name.
func (m *Meeting) NamesForTallies() (names []string) {
	for player, name := range m.Log().Players {
		if !m.kit.Archive.Everyone().Has(name) {
			name = ""
		}
		if m.IsHere(player) {
			names = append(names, name)
		}
	}
	return names
}

// tell shows the working of the entry just saved.
func (m *Meeting) tell() {
	lines := m.Match().Lines
	dialog.Tell(m.kit.Nav, "Done", lines[len(lines)-1].Working())
}

// AddLatecomer asks who has arrived.
func (m *Meeting) AddLatecomer() { m.AskWhoIsNew("Who has arrived?", m.IsHere, m.admit) }

func (m *Meeting) admit(name string) {
	seated, player := m.Log().Seating(name) // someone who left may come back
	log := m.WithMore(scorers.Arrival{Seat: scorers.Some(player)})
	log.Players = seated.Players
	if _, err := log.Resolve(); err != nil {
		dialog.Tell(m.kit.Nav, "The room is full", fmt.Sprintf("There is room for %d names.", m.Scorer().MaxPlayers))
		return
	}
	m.extend(log, "the latecomer", m.tell)
}

func (m *Meeting) takeOut() {
	m.ChoosePlayer("Who is leaving?", m.IsHere, func(player int) {
		m.Add(m.Names()[player]+"’s leaving", m.tell, scorers.Departure{Seat: scorers.Some(player)})
	})
}

// KeepTable is for someone with a wheelchair or a walker. It offers that many tables, by their titles.
func (m *Meeting) KeepTable(tables int, title func(table int) string) {
	m.ChoosePlayer("Who cannot change tables?", m.IsHere, func(player int) {
		fixed := seating.AttendanceOf(m.Match()).Fixed[player]
		who := scorers.Some(player)
		var buttons []ui.Button
		for t := range tables {
			buttons = append(buttons, ui.Option(title(t), fixed == scorers.Some(t), func() {
				m.Add("the fixed table", m.tell, seating.Stay{Player: who, Table: scorers.Some(t)})
			}))
		}
		if fixed.Set {
			buttons = append(buttons, ui.Action("Free to move", func() { m.Add("the change", m.tell, seating.Release{Player: who}) }))
		}
		dialog.Choose(m.kit.Nav, m.Names()[player]+" keeps which table?", buttons...)
	})
}
