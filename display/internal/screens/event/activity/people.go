package activity

import (
	"fmt"
	"slices"
	"strings"

	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/people"
	"headtable/display/internal/ui"
	"headtable/internal/event/seating"
	"headtable/internal/room/person"
	"headtable/scorers"
)

// ChoosePlayer offers those for whom include is true, from A to Z.
func (m *Meeting) ChoosePlayer(title string, include func(player int) bool, chosen func(player int)) {
	var buttons []ui.Button
	for player, name := range m.Names() {
		if include(player) {
			buttons = append(buttons, ui.Answer(name, func() { chosen(player) }))
		}
	}
	slices.SortStableFunc(buttons, func(a, b ui.Button) int { return strings.Compare(strings.ToLower(a.Label), strings.ToLower(b.Label)) })
	dialog.Choose(m.nav, title, buttons...)
}

// IsHere reports whether a player is playing, or waiting for a seat.
func (m *Meeting) IsHere(player int) bool { return seating.AttendanceOf(m.Match()).Here[player] }

// HasRoom reports whether anyone else could come.
func (m *Meeting) HasRoom() bool {
	return len(m.Names()) < m.Scorer().MaxPlayers || slices.Contains(seating.AttendanceOf(m.Match()).Here, false)
}

// NamesForTallies returns those who are here, with a blank for anyone who gave no name.
func (m *Meeting) NamesForTallies() (names []string) {
	for player, name := range m.Log().Players {
		if person.IsStandIn(name) {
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
	dialog.Tell(m.nav, "Done", lines[len(lines)-1].Working())
}

// AddLatecomer asks who has arrived.
func (m *Meeting) AddLatecomer() {
	var here []string
	for player, name := range m.Log().Players {
		if m.IsHere(player) {
			here = append(here, name)
		}
	}
	request := people.Request{Title: "Who has arrived?", Subject: m.Log().Subject(), Taken: func() []string { return here }}
	m.people.Choose(request, m.admit)
}

func (m *Meeting) admit(name string) {
	player := slices.Index(m.Log().Players, name) // someone who left may come back
	if player < 0 {
		player = len(m.Log().Players)
	}
	log := m.WithMore(scorers.Arrival{Seat: scorers.Some(player)})
	if player == len(log.Players) {
		log.Players = append(slices.Clip(log.Players), name)
	}
	if _, err := log.Resolve(); err != nil {
		dialog.Tell(m.nav, "The room is full", fmt.Sprintf("There is room for %d names.", m.Scorer().MaxPlayers))
		return
	}
	m.extend(log, "the latecomer", m.tell)
}

// TakeOut asks who is leaving.
func (m *Meeting) TakeOut() {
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
		dialog.Choose(m.nav, m.Names()[player]+" keeps which table?", buttons...)
	})
}
