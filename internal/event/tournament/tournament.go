// Package tournament keeps the results of rounds of any game at many tables, and ranks the players.
package tournament

import (
	"errors"
	"fmt"
	"slices"

	"headtable/internal/event/seating"
	"headtable/scorers"
)

// Scorer is for rounds of some other game, at many tables.
// Each round's seats are an entry, so a log does not depend on how they were chosen.
var Scorer = &scorers.Scorer{
	ID: "tournament", MinPlayers: 4, MaxPlayers: 48, Unit: "round", WhyNoTeams: "a tournament makes its own pairs",
	HouseRules: []scorers.HouseRule{
		scorers.OneOf("rounds", "How many rounds?", "", 6, 4, 8).AtMost(100),
		{Key: "rank", Question: "What decides the places?", Choices: []scorers.Choice{{Value: "wins", Label: "Games won"}, {Value: "points", Label: "Total points"}}},
		{Key: "tie_break", Question: "What breaks a tie first?", Choices: []scorers.Choice{{Value: "results", Label: "Points or wins"}, {Value: "head-to-head", Label: "Who beat whom"}}},
		{Key: "movement", Question: "Who goes where?", Choices: []scorers.Choice{{Value: "schedule", Label: "By a schedule"}, {Value: "progressive", Label: "Winners move up"}}},
		{Key: "format", Question: "Who plays together?", Choices: []scorers.Choice{
			{Value: "partners", Label: "Partners change"}, {Value: "pairs", Label: "Fixed pairs"}, {Value: "singles", Label: "Singles"},
		}},
		scorers.HouseRule{
			Key: "table", Question: "How many at a table?", Choices: []scorers.Choice{{Value: 2, Label: "2"}, {Value: 3, Label: "3"}, {Value: 4, Label: "4"}}, Least: 2, Most: 4,
		}.When("format", "singles"),
		scorers.YesNo("low_wins", "Does the lowest score win?", false),
	},
	Entries: []scorers.Entry{Result{}, seating.Seated{}, seating.Bell{}, scorers.Arrival{}, scorers.Departure{}, seating.Stay{}, seating.Release{}},
	Start: func(sheet scorers.Sheet) scorers.Referee {
		g := &tournamentGame{Sheet: sheet, people: seating.NewAttendance(sheet), Contest: Contest{Records: make([]Record, len(sheet.Players))}}
		g.wasAway = make([]bool, len(sheet.Players))
		g.SeatsAtTable = len(seating.Table{})
		g.IsSingles = sheet.Rules.Is("format", "singles")
		if g.IsSingles {
			g.SeatsAtTable = sheet.Rules.Number("table")
		}
		return g
	},
}

// A Result is what one table reports. It has winners, points for each side, or both.
type Result struct {
	Table   scorers.Maybe   `json:"table,omitzero" want:"a table, counting from 0"`
	Winners scorers.Maybe   `json:"winners,omitzero" want:"a side of the table, counting from 0"`
	Points  scorers.Numbers `json:"points,omitzero"`
}

// A Contest is the state of a tournament.
type Contest struct {
	seating.Round
	// SeatsAtTable is how many play at each. With fewer than four, the last seats hold a [seating.Ghost].
	SeatsAtTable int
	IsSingles    bool
	// Past holds the seats of the rounds that are over, and Outcomes the results of every round.
	Past     []seating.Seats
	Outcomes []Outcome
	// Records are by player.
	Records []Record
}

// An Outcome is how one table's round ended.
type Outcome struct {
	// Round counts from 0, and Entry is the index of the entry.
	Round, Table, Entry int
	// Sides holds the players on each. Points are by side, or nil, and Winners index the sides.
	Sides           [][]int
	Points, Winners []int
}

// ContestOf returns the state of a tournament, or nil for any other game. It must not be changed.
func ContestOf(m *scorers.Match) *Contest {
	if g, ok := m.Referee().(*tournamentGame); ok {
		return &g.Contest
	}
	return nil
}

// SidesAt returns the players on each side of a table.
func (c *Contest) SidesAt(table seating.Table) (sides [][]int) {
	if !c.IsSingles {
		return [][]int{table.Team(0), table.Team(1)}
	}
	for _, player := range table[:c.SeatsAtTable] {
		sides = append(sides, []int{player})
	}
	return sides
}

type tournamentGame struct {
	scorers.Sheet
	Contest
	people seating.Attendance
	// hereForSeats marks those who were here when the round was seated, and wasAway those who ever were not.
	hereForSeats, wasAway []bool
	// worst is what a missed game scores: nothing, or the worst score so far if that is worse.
	worst int
}

func (g *tournamentGame) Attendance() *seating.Attendance { return &g.people }

func (g *tournamentGame) Play(entry scorers.Entry) error {
	switch e := entry.(type) {
	case seating.Seated:
		return g.seatRound(e)
	case seating.Bell:
		return g.Ring(g.Sheet, e, g.Rounds+1)
	case scorers.Arrival:
		return g.arrive(e)
	case scorers.Departure:
		return g.leave(e)
	case seating.Stay:
		return g.stay(e)
	case seating.Release:
		return g.people.Release(e)
	}
	return g.report(entry.(Result))
}

func (g *tournamentGame) seatRound(e seating.Seated) error {
	if err := g.checkReseating(e.Tables); err != nil {
		return err
	}
	if len(e.Tables) == 0 {
		return errors.New("a round needs at least one table")
	}
	var seated []int
	for _, table := range e.Tables {
		if len(table.Players()) != g.SeatsAtTable || slices.Contains(table[:g.SeatsAtTable], seating.Ghost) {
			return fmt.Errorf("every table needs %d players, in its first seats", g.SeatsAtTable)
		}
		for _, player := range table[:g.SeatsAtTable] {
			// Someone who leaves during a round keeps their seat until it is over.
			if _, err := g.people.Present("seats", scorers.Some(player)); err != nil && !g.Tables.Find(player).Set {
				return err
			}
			if slices.Contains(seated, player) {
				return fmt.Errorf("%s has two seats", g.Players[player])
			}
			seated = append(seated, player)
		}
	}
	g.Tables = e.Tables
	g.hereForSeats = slices.Clone(g.people.Here)
	if g.Phase == seating.Seating {
		g.Reported = make([]scorers.Maybe, len(e.Tables))
	}
	g.Say("the seats for round %d.", g.Rounds+1)
	return nil
}

// checkReseating lets people change seats during a round, at tables that have no result yet.
func (g *tournamentGame) checkReseating(seats seating.Seats) error {
	if g.Phase == seating.Seating {
		return nil
	}
	if len(seats) != len(g.Tables) {
		return errors.New("the number of tables cannot change once the round has begun")
	}
	for table, reported := range g.Reported {
		if reported.Set && seats[table] != g.Tables[table] {
			return fmt.Errorf("the seats at %s cannot change, since it has a result", tableName(table))
		}
	}
	return nil
}

// unseat drops seats that no longer suit those who are here. Once a round has begun, they stand.
func (g *tournamentGame) unseat() {
	if g.Phase == seating.Seating {
		g.Tables = nil
		g.Reported = nil
	}
}

func (g *tournamentGame) arrive(e scorers.Arrival) error {
	player, err := g.people.Admit(e)
	if err != nil {
		return err
	}
	g.unseat()
	if g.Phase == seating.Seating {
		g.Say("%s has joined, and the seats have changed.", g.Players[player])
	} else {
		g.Say("%s joins next round.", g.Players[player])
	}
	return nil
}

func (g *tournamentGame) leave(e scorers.Departure) error {
	_, err := g.people.Dismiss(e)
	if err == nil {
		g.unseat()
	}
	return err
}

func (g *tournamentGame) stay(e seating.Stay) error {
	tables := max(1, len(g.Tables), g.people.Headcount()/g.SeatsAtTable)
	player, err := g.people.Keep(e, g.Tables, tables, g.SeatsAtTable, tableName)
	if err == nil {
		g.Say("%s keeps %s to the end.", g.Players[player], tableName(g.people.Fixed[player].N))
		g.unseat()
	}
	return err
}

func (g *tournamentGame) report(e Result) error {
	table, err := g.CheckUnreported(e.Table, tableName)
	if err != nil {
		return err
	}
	outcome := Outcome{Round: g.Rounds, Table: table, Entry: len(g.Lines) - 1, Sides: g.SidesAt(g.Tables[table])}
	if err := g.judge(e, &outcome); err != nil {
		return err
	}
	g.credit(outcome)
	isLast := g.Report(table, len(g.Outcomes))
	g.Outcomes = append(g.Outcomes, outcome)
	g.countMissed(outcome)
	// A quick table may report while the others are still playing.
	if g.Phase == seating.Seating {
		g.Phase = seating.Rolling
	}
	if isLast {
		g.Past = append(g.Past, g.Tables)
		g.Phase = seating.Seating
		g.unseat()
		g.Rounds++
	}
	g.Settle()
	return nil
}

// judge fills in an outcome's points and winners. Winners who are named stand, whatever the points.
func (g *tournamentGame) judge(e Result, o *Outcome) error {
	o.Points = e.Points
	switch {
	case e.Points != nil && len(o.Points) != len(o.Sides):
		return fmt.Errorf(`"points" must be a list of %d numbers, one for each side of the table`, len(o.Sides))
	case slices.ContainsFunc(o.Points, func(points int) bool { return g.CheckScore(0, points) != nil }):
		return errors.New("a score can have at most 7 digits")
	case e.Winners.Set && (e.Winners.N < 0 || e.Winners.N >= len(o.Sides)):
		return fmt.Errorf(`"winners" must be a side of the table, from 0 to %d`, len(o.Sides)-1)
	case e.Winners.Set:
		o.Winners = []int{e.Winners.N}
	case o.Points == nil:
		return errors.New(`a result needs its "points" or its "winners"`)
	case g.Rules.IsOn("low_wins"):
		o.Winners = scorers.IndexesOf(o.Points, slices.Min(o.Points))
	default:
		o.Winners = scorers.IndexesOf(o.Points, slices.Max(o.Points))
	}
	return nil
}

func (g *tournamentGame) credit(o Outcome) {
	var winners []int
	for side, players := range o.Sides {
		for _, player := range players {
			g.Records[player].add(o, side)
		}
		if slices.Contains(o.Winners, side) {
			winners = append(winners, players...)
		}
	}
	if len(o.Winners) > 1 {
		g.AwardEach(nil, 0)
		g.Say("%s tied at %s.", g.Named(winners), tableName(o.Table))
		return
	}
	g.AwardEach(winners, 1)
	g.Say("%s won at %s.", g.Named(winners), tableName(o.Table))
}

// countMissed charges anyone who has been away with the games that they missed, compared with the busiest player.
// That keeps them from coming ahead of someone who has won more.
func (g *tournamentGame) countMissed(latest Outcome) {
	for _, points := range latest.Points {
		if g.Rules.IsOn("low_wins") {
			g.worst = max(g.worst, points)
		} else {
			g.worst = min(g.worst, points)
		}
	}
	games := make([]int, len(g.Records))
	for player, record := range g.Records {
		games[player] = record.Played
		if table := g.Tables.Find(player); table.Set && !g.Reported[table.N].Set {
			games[player]++
		}
	}
	most := slices.Max(games)
	for player := range g.Records {
		if !g.hereForSeats[player] {
			g.wasAway[player] = true
		}
		// Sitting out in turn leaves nobody more than one game short.
		missed := most - games[player]
		if missed == 1 && !g.wasAway[player] {
			missed = 0
		}
		g.Records[player].Missed = missed
		g.Records[player].Forfeit = missed * g.worst
	}
}

func (g *tournamentGame) Rank() []int { return Places(g.Records, g.Outcomes, g.Rules) }

// Champions implements [scorers.Crowner]. Nobody wins a tournament that was ended before any result.
func (g *tournamentGame) Champions() []int {
	if len(g.Outcomes) == 0 {
		return nil
	}
	return g.Leaders()
}

func (g *tournamentGame) Settle() {
	if g.Rounds >= g.Rules.Number("rounds") {
		g.Finish()
	}
}

func (g *tournamentGame) Describe(s *scorers.Status) {
	s.Hint = fmt.Sprintf("round %d of %d", g.Rounds+1, g.Rules.Number("rounds"))
}

func tableName(table int) string { return fmt.Sprintf("table\u00a0%d", table+1) }
