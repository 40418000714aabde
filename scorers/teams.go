package scorers

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"headtable/internal/slice"
)

// mostInTeams is how many people can play a game that is suited to large teams.
const mostInTeams = 48

// Deal shares the seats among some teams in turn, so that partners do not sit together.
func Deal(players, teams int) [][]int {
	dealt := make([][]int, teams)
	for seat := range players {
		dealt[seat%teams] = append(dealt[seat%teams], seat)
	}
	return dealt
}

// MostPeople returns how many can play. Past MaxPlayers, they must be in teams.
func (s *Scorer) MostPeople() int {
	if s.LargeTeams {
		return mostInTeams
	}
	return s.MaxPlayers
}

// UsualTeams returns the teams that so many people would make, or nil if a [Setup] need not give any.
func (s *Scorer) UsualTeams(players int) [][]int {
	switch {
	case s.TeamsFor != nil && s.TeamsFor(players) > 0:
		return Deal(players, s.TeamsFor(players))
	case players > s.MaxPlayers:
		return Deal(players, 2)
	}
	return nil
}

// SideSeats returns the seats that share each total.
func (s Setup) SideSeats() [][]int {
	players := len(s.Players)
	switch {
	case s.Teams != nil:
		return s.Teams
	case s.Scorer != nil && s.Scorer.Partners && players == 4:
		return Deal(players, 2)
	}
	return Deal(players, players)
}

// SideNames returns a name for each total: a player, or a team.
func (s Setup) SideNames() []string {
	return slice.Map(s.SideSeats(), func(seats []int) string { return teamName(slice.Pick(s.Players, seats)) })
}

// mostNamed is the most names that read well in a row.
const mostNamed = 3

func teamName(members []string) string {
	last := len(members) - 1
	switch {
	case len(members) == 1:
		return members[0]
	case len(members) > mostNamed:
		return members[0] + "’s team"
	}
	return strings.Join(members[:last], ", ") + " & " + members[last]
}

func (s *Scorer) checkTeams(teams [][]int, players int) error {
	if teams == nil {
		return nil
	}
	if s.WhyNoTeams != "" {
		return errors.New(s.WhyNoTeams + ", so it takes no teams")
	}
	seats := slices.Concat(teams...)
	slices.Sort(seats)
	if !slices.Equal(seats, UpTo(players)) {
		return fmt.Errorf(`"teams" must have each seat from 0 to %d exactly once`, players-1)
	}
	switch {
	case slices.ContainsFunc(teams, func(team []int) bool { return len(team) == 0 }):
		return errors.New("a team needs at least one player")
	case len(teams) < 2 && s.MinPlayers > 1:
		return errors.New("this game needs at least two teams")
	case len(teams) > s.MaxPlayers:
		return fmt.Errorf("this game takes at most %d teams, not %d", s.MaxPlayers, len(teams))
	}
	return nil
}

// UpTo returns the numbers from 0, stopping before n.
func UpTo(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i
	}
	return numbers
}

// SideOf returns the total that a seat plays for.
func (m *Match) SideOf(seat int) int {
	return slices.IndexFunc(m.teams, func(team []int) bool { return slices.Contains(team, seat) })
}

// SeatOf returns a seat that can stand for a side in an entry.
func (m *Match) SeatOf(side int) int {
	team := m.teams[side]
	return team[max(0, slices.IndexFunc(team, m.IsHere))]
}

// InTeams reports whether any total is shared.
func (m *Match) InTeams() bool { return len(m.teams) < len(m.Players) }

// BySide adds up a number for each seat into one for each side.
func (m *Match) BySide(bySeat []int) []int {
	sums := make([]int, len(m.teams))
	for seat, n := range bySeat {
		sums[m.SideOf(seat)] += n
	}
	return sums
}

// Row returns a pad's points by side. If they are given by seat, it adds up each team's.
func (m *Match) Row(points []Maybe) []Maybe {
	row := make([]Maybe, len(m.teams))
	if len(points) != len(m.Players) {
		copy(row, points)
		return row
	}
	for seat, each := range points {
		if each.Set {
			side := m.SideOf(seat)
			row[side] = Some(row[side].N + each.N)
		}
	}
	return row
}

// Unrow is the opposite of [Match.Row]: it turns points by side into the list that an entry holds.
func (m *Match) Unrow(row []Maybe) []Maybe {
	points := slices.Clone(row)
	if !m.InTeams() {
		for side, each := range row {
			points[m.SeatOf(side)] = each
		}
	}
	return points
}

// Verb returns the form that suits a side's name. "Ann’s team" is one, and "Ann & Cy" are several.
func (m *Match) Verb(side int, one, several string) string {
	if members := len(m.teams[side]); members == 1 || members > mostNamed {
		return one
	}
	return several
}

// Does returns a side's name and the form of a verb that agrees with it: "Ann & Cy are".
func (m *Match) Does(side int, one, several string) string {
	return m.Sides[side] + " " + m.Verb(side, one, several)
}

// Members returns the seats of a side.
func (m *Match) Members(side int) []int { return m.teams[side] }
