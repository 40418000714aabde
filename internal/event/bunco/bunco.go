// Package bunco keeps the score of an evening of Bunco, and moves its players from table to table.
package bunco

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"headtable/internal/event/seating"
	"headtable/scorers"
)

// Points is the score at the head table that ends a round.
const Points = 21

// RoundsInSet is one for each face of a die.
const RoundsInSet = 6

// Scorer runs a whole evening at many tables.
var Scorer = &scorers.Scorer{
	ID: "bunco", MinPlayers: 4, MaxPlayers: 48, Unit: "round",
	HouseRules: []scorers.HouseRule{
		scorers.OneOf("sets", "How many sets of six rounds?", "", 1, 2, 3, 4).AtMost(20),
		{Key: "rotation", Question: "Where do the losers go?", Choices: []scorers.Choice{
			{Value: "drop", Label: "Head table to last table"}, {Value: "ladder", Label: "Down one table"}, {Value: "losers", Label: "Next table; winners stay"},
			{Value: "none", Label: "Nobody changes table"},
		}},
		scorers.OneOf("three_alike", "Three of another number?", "Nothing", 5, 0).AtMost(Points - 1),
		scorers.YesNo("wipeout", "Do three 1s wipe out the team’s points?", false),
	},
	Entries: []scorers.Entry{
		Result{}, Credit{}, Roll{}, Wipeout{},
		seating.Seated{}, seating.Bell{}, scorers.Arrival{}, scorers.Departure{}, seating.Stay{}, seating.Release{},
	},
	Start: startEvening, WhyNoTeams: "partners change every round in Bunco",
}

// An Evening is the state of a game of Bunco. Lists are by player unless they say otherwise.
type Evening struct {
	seating.Round
	// Set counts from 1, and Target is the number to roll for.
	Set, Target int
	// Before is who sat where in the last round, if there was one.
	Before         seating.Seats
	Losses, Buncos []int
	// Die is who holds the traveling die: whoever rolled the last Bunco.
	Die scorers.Maybe
	// Here marks those who are playing, or waiting for a seat.
	Here []bool
	// Fixed is the table that a player keeps, and InPlaceOf whom they moved for.
	Fixed, InPlaceOf []scorers.Maybe
	// Head is each team's points at the head table, if it counts them here.
	Head [2]int
	// Results holds the outcomes of every round.
	Results []Outcome
}

// An Outcome is how one table's round ended.
type Outcome struct {
	// Round counts from 0 through the whole evening, and Entry is the index of the entry.
	Round, Table, Winners, Entry int
	Seats                        seating.Table
}

// EveningOf returns the state of a game of Bunco, or nil for any other. It must not be changed.
func EveningOf(m *scorers.Match) *Evening {
	if g, ok := m.Referee().(*buncoGame); ok {
		return &g.Evening
	}
	return nil
}

type buncoGame struct {
	scorers.Sheet
	Evening
	// people shares its lists with the Evening.
	people seating.Attendance
	// partnered holds the last round, from 1, in which each two players were partners.
	partnered [][]int
}

func startEvening(sheet scorers.Sheet) scorers.Referee {
	n := len(sheet.Players)
	g := &buncoGame{Sheet: sheet, partnered: make([][]int, n), Evening: Evening{
		Set: 1, Target: 1, Losses: make([]int, n), Buncos: make([]int, n),
		InPlaceOf: make([]scorers.Maybe, n),
	}}
	g.people = seating.NewAttendance(sheet)
	g.Here = g.people.Here
	g.Fixed = g.people.Fixed
	sheet.TieBreak = g.Buncos
	for player := range n {
		g.partnered[player] = make([]int, n)
	}
	g.reseat(g.firstSeats())
	return g
}

func (g *buncoGame) Attendance() *seating.Attendance { return &g.people }

func (g *buncoGame) Play(entry scorers.Entry) error {
	switch e := entry.(type) {
	case seating.Seated:
		return g.fixSeats(e)
	case seating.Bell:
		return g.Ring(g.Sheet, e, g.Target)
	case scorers.Arrival:
		return g.arrive(e)
	case scorers.Departure:
		return g.leave(e)
	case seating.Stay:
		return g.stay(e)
	case seating.Release:
		return g.people.Release(e)
	case Credit:
		return g.credit(e)
	case Roll:
		return g.count(e)
	case Wipeout:
		return g.wipeOut(e)
	}
	return g.report(entry.(Result))
}

// TableName returns "the head table", "table 2" and so on.
func TableName(table int) string {
	if table == 0 {
		return "the head table"
	}
	return fmt.Sprintf("table\u00a0%d", table+1)
}

func (g *buncoGame) report(e Result) error {
	table, err := g.CheckUnreported(e.Table, TableName)
	switch team := e.Winners.N; {
	case err != nil:
		return err
	case !e.Winners.Set || team != 0 && team != 1:
		return errors.New(`"winners" must be a team: 0 for seats 0 and 2 of the table, or 1 for seats 1 and 3`)
	}
	seats := g.Tables[table]
	winners := g.Tables[table].Team(e.Winners.N)
	g.AwardEach(winners, 1)
	for _, loser := range seats.Team(1 - e.Winners.N) {
		g.Losses[loser]++
	}
	g.Phase = seating.Reporting
	g.Results = append(g.Results, Outcome{g.Rounds, table, e.Winners.N, len(g.Lines) - 1, seats})
	g.Say("%s won at %s.", g.Named(winners), TableName(table))
	if g.Report(table, len(g.Results)-1) {
		g.EndRound()
		g.nextRound()
	}
	return nil
}

func (g *buncoGame) Settle() {
	if g.Rounds >= RoundsInSet*g.Rules.Number("sets") {
		g.Finish()
	}
}

func (g *buncoGame) nextRound() {
	if g.Finished {
		return
	}
	for _, table := range g.Tables {
		for seat, player := range table {
			if partner := table[seating.Opposite(seat)]; player != seating.Ghost && partner != seating.Ghost {
				g.partnered[player][partner] = g.Rounds
			}
		}
	}
	g.Set = g.Rounds/RoundsInSet + 1
	g.Target = g.Rounds%RoundsInSet + 1
	g.Phase = seating.Seating
	g.Head = [2]int{}
	g.Before = g.Tables
	g.reseat(g.arrange(g.rotate()))
}

// reseat sets the tables of a round that has no results yet.
func (g *buncoGame) reseat(tables seating.Seats) {
	g.Tables = tables
	g.Reported = make([]scorers.Maybe, len(tables))
}

func (g *buncoGame) credit(e Credit) error {
	player, err := g.CheckSeat("bunco", e.Player)
	if err != nil {
		return err
	}
	g.Buncos[player]++
	g.Die = scorers.Some(player)
	g.Say("%s rolled a Bunco.", g.Players[player])
	return nil
}

func (g *buncoGame) rollingTeam(given scorers.Maybe) (int, error) {
	switch team := given.N; {
	case !given.Set || team != 0 && team != 1:
		return 0, errors.New(`"team" must be 0 or 1`)
	case g.Phase != seating.Rolling:
		return 0, errors.New("points are counted between the bells")
	default:
		return team, nil
	}
}

func (g *buncoGame) count(e Roll) error {
	team, err := g.rollingTeam(e.Team)
	if err != nil {
		return err
	}
	points := e.Points.N
	if points < 1 || !slices.Contains([]int{1, 2, g.Rules.Number("three_alike"), Points}, points) {
		return fmt.Errorf("no roll scores %d", points)
	}
	g.Head[team] += points
	g.Say("%s scored %d.", g.Named(g.Tables[0].Team(team)), points)
	return nil
}

func (g *buncoGame) wipeOut(e Wipeout) error {
	team, err := g.rollingTeam(e.Team)
	if err = cmp.Or(err, g.NeedsRule(true, "wipeout", "a wipeout")); err != nil {
		return err
	}
	if g.Target == 1 {
		return errors.New("in round 1, three 1s are a Bunco")
	}
	g.Head[team] = 0
	g.Say("three 1s wiped out the points of %s.", g.Named(g.Tables[0].Team(team)))
	return nil
}

func (g *buncoGame) Describe(s *scorers.Status) {
	s.Hint = fmt.Sprintf("set %d, round %d", g.Set, g.Target)
}
