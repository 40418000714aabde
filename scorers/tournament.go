package scorers

import (
	"errors"
	"fmt"
	"slices"
)

// Tournament is the id of the scorer for rounds of some other game, at many tables.
// Each round's seats are an entry, so a log does not depend on how they were chosen.
const Tournament = "tournament"

var tournament = &Scorer{
	ID: Tournament, MinPlayers: 4, MaxPlayers: 48, Unit: "round", whyNoTeams: "a tournament makes its own pairs",
	HouseRules: []HouseRule{
		oneOf("rounds", "How many rounds?", "", 6, 4, 8).atMost(100),
		{Key: "rank", Question: "What decides the places?", Choices: []Choice{{"wins", "Games won"}, {"points", "Total points"}}},
		{Key: "tie_break", Question: "What breaks a tie first?", Choices: []Choice{{"results", "Points or wins"}, {"head-to-head", "Who beat whom"}}},
		{Key: "movement", Question: "Who goes where?", Choices: []Choice{{"schedule", "By a schedule"}, {"progressive", "Winners move up"}}},
		{Key: "format", Question: "Who plays together?", Choices: []Choice{
			{"partners", "Partners change"}, {"pairs", "Fixed pairs"}, {"singles", "Singles"},
		}},
		HouseRule{
			Key: "table", Question: "How many at a table?", Choices: []Choice{{2, "2"}, {3, "3"}, {4, "4"}}, Least: 2, Most: 4,
		}.when("format", "singles"),
		yesNo("low_wins", "Does the lowest score win?", false),
	},
	keys: []string{"seats", "bell", "table", "winners", "points", "arrives", "leaves", "stays", "moves"},
	start: func(m *Match) referee {
		g := &tournamentGame{Match: m, people: newAttendance(m), Contest: Contest{Records: make([]Record, len(m.Players))}}
		g.wasAway = make([]bool, len(m.Players))
		g.SeatsAtTable = len(Table{})
		g.IsSingles = m.Rules.is("format", "singles")
		if g.IsSingles {
			g.SeatsAtTable = m.Rules.number("table")
		}
		return g
	},
}

// A Contest is the state of a tournament.
type Contest struct {
	Phase Phase
	// SeatsAtTable is how many play at each. With fewer than four, the last seats hold a [Ghost].
	SeatsAtTable int
	IsSingles    bool
	// Tables is nil until the round has been seated. Past holds the rounds that are over.
	Tables Seats
	Past   []Seats
	// Outcomes holds those of every round, and Reported the indexes of this round's, by table.
	Outcomes []Outcome
	Reported []Maybe
	// Bell is the index of the entry that began this phase, if a bell did.
	Bell Maybe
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

// Contest returns the state of a tournament, or nil for any other game. It must not be changed.
func (m *Match) Contest() *Contest {
	if g, ok := m.referee.(*tournamentGame); ok {
		return &g.Contest
	}
	return nil
}

// SidesAt returns the players on each side of a table.
func (c *Contest) SidesAt(table Table) (sides [][]int) {
	if !c.IsSingles {
		return [][]int{table.Team(0), table.Team(1)}
	}
	for _, player := range table[:c.SeatsAtTable] {
		sides = append(sides, []int{player})
	}
	return sides
}

type tournamentGame struct {
	*Match
	Contest
	people Attendance
	// hereForSeats marks those who were here when the round was seated, and wasAway those who ever were not.
	hereForSeats, wasAway []bool
	// worst is what a missed game scores: nothing, or the worst score so far if that is worse.
	worst int
}

func (g *tournamentGame) attendance() *Attendance { return &g.people }

var errNotTournament = errors.New(`an entry of a tournament is the "seats", or a result such as {"table":0,"points":[10,6]}`)

func (g *tournamentGame) play(e *Entry) error {
	return playKind(e, errNotTournament, []entryKind{
		{e.Seats != nil, []string{"seats"}, g.seatRound},
		{e.Bell != "", []string{"bell"}, g.ring},
		{e.Arrives.Set, []string{"arrives"}, g.arrive},
		{e.Leaves.Set, []string{"leaves"}, g.leave},
		{e.Stays.Set, []string{"stays", "table"}, g.stay},
		{e.Moves.Set, []string{"moves"}, g.free},
		{e.Table.Set, []string{"table", "winners", "points"}, g.report},
	}...)
}

func (g *tournamentGame) seatRound(e *Entry) error {
	if err := g.checkReseating(e.Seats); err != nil {
		return err
	}
	if len(e.Seats) == 0 {
		return errors.New("a round needs at least one table")
	}
	var seated []int
	for _, table := range e.Seats {
		if len(table.players()) != g.SeatsAtTable || slices.Contains(table[:g.SeatsAtTable], Ghost) {
			return fmt.Errorf("every table needs %d players, in its first seats", g.SeatsAtTable)
		}
		for _, player := range table[:g.SeatsAtTable] {
			// Someone who leaves during a round keeps their seat until it is over.
			if _, err := g.people.present(g.Match, "seats", Some(player)); err != nil && !g.Tables.Find(player).Set {
				return err
			}
			if slices.Contains(seated, player) {
				return fmt.Errorf("%s has two seats", g.Players[player])
			}
			seated = append(seated, player)
		}
	}
	g.Tables = e.Seats
	g.hereForSeats = slices.Clone(g.people.Here)
	if g.Phase == Seating {
		g.Reported = make([]Maybe, len(e.Seats))
	}
	g.say("the seats for round %d.", g.rounds+1)
	return nil
}

// checkReseating lets people change seats during a round, at tables that have no result yet.
func (g *tournamentGame) checkReseating(seats Seats) error {
	if g.Phase == Seating {
		return nil
	}
	if len(seats) != len(g.Tables) {
		return errors.New("the number of tables cannot change once the round has begun")
	}
	for table, reported := range g.Reported {
		if reported.Set && seats[table] != g.Tables[table] {
			return fmt.Errorf("the seats at %s cannot change, since it has a result", g.tableName(table))
		}
	}
	return nil
}

var errNoSeats = errors.New(`a round starts with its "seats"`)

func (g *tournamentGame) ring(e *Entry) error {
	if g.Tables == nil {
		return errNoSeats
	}
	phase, err := g.phaseAfter(e, g.Phase, g.rounds+1)
	if err == nil {
		g.Phase = phase
		g.Bell = Some(len(g.Lines) - 1)
	}
	return err
}

// unseat drops seats that no longer suit those who are here. Once a round has begun, they stand.
func (g *tournamentGame) unseat() {
	if g.Phase == Seating {
		g.Tables = nil
		g.Reported = nil
	}
}

func (g *tournamentGame) arrive(e *Entry) error {
	player, err := g.people.admit(g.Match, e)
	if err != nil {
		return err
	}
	g.unseat()
	if g.Phase == Seating {
		g.say("%s has joined, and the seats have changed.", g.Players[player])
	} else {
		g.say("%s joins next round.", g.Players[player])
	}
	return nil
}

func (g *tournamentGame) leave(e *Entry) error {
	_, err := g.people.dismiss(g.Match, e)
	if err == nil {
		g.unseat()
	}
	return err
}

func (g *tournamentGame) stay(e *Entry) error {
	tables := max(1, len(g.Tables), g.people.headcount()/g.SeatsAtTable)
	_, err := g.people.keep(g.Match, e, g.Tables, tables, g.SeatsAtTable)
	if err == nil {
		g.unseat()
	}
	return err
}

func (g *tournamentGame) free(e *Entry) error { return g.people.release(g.Match, e) }

func (g *tournamentGame) report(e *Entry) error {
	if g.Tables == nil {
		return errNoSeats
	}
	table, err := checkTable(e.Table, len(g.Tables))
	if err != nil {
		return err
	}
	if g.Reported[table].Set {
		return fmt.Errorf("%s already has a result in this round", g.tableName(table))
	}
	outcome := Outcome{Round: g.rounds, Table: table, Entry: len(g.Lines) - 1, Sides: g.SidesAt(g.Tables[table])}
	if err := g.judge(e, &outcome); err != nil {
		return err
	}
	g.credit(outcome)
	g.Reported[table] = Some(len(g.Outcomes))
	g.Outcomes = append(g.Outcomes, outcome)
	g.countMissed(outcome)
	// A quick table may report while the others are still playing.
	if g.Phase == Seating {
		g.Phase = Rolling
	}
	g.Bell = Maybe{}
	if !slices.Contains(g.Reported, Maybe{}) {
		g.Past = append(g.Past, g.Tables)
		g.Phase = Seating
		g.unseat()
		g.rounds++
	}
	g.settle()
	return nil
}

// judge fills in an outcome's points and winners. Winners who are named stand, whatever the points.
func (g *tournamentGame) judge(e *Entry, o *Outcome) (err error) {
	if e.Points.given() {
		o.Points, err = filledIn("points", e.Points)
	}
	switch {
	case err != nil:
		return err
	case e.Points.given() && len(o.Points) != len(o.Sides):
		return fmt.Errorf(`"points" must be a list of %d numbers, one for each side of the table`, len(o.Sides))
	case slices.ContainsFunc(o.Points, func(points int) bool { return g.checkScore(0, points) != nil }):
		return errors.New("a score can have at most 7 digits")
	case e.Winners.Set && (e.Winners.N < 0 || e.Winners.N >= len(o.Sides)):
		return fmt.Errorf(`"winners" must be a side of the table, from 0 to %d`, len(o.Sides)-1)
	case e.Winners.Set:
		o.Winners = []int{e.Winners.N}
	case o.Points == nil:
		return errors.New(`a result needs its "points" or its "winners"`)
	case g.Rules.on("low_wins"):
		o.Winners = indexesOf(o.Points, slices.Min(o.Points))
	default:
		o.Winners = indexesOf(o.Points, slices.Max(o.Points))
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
		g.score(g.oneEach(nil))
		g.say("%s tied at %s.", g.named(winners), g.tableName(o.Table))
		return
	}
	g.score(g.oneEach(winners))
	g.say("%s won at %s.", g.named(winners), g.tableName(o.Table))
}

// countMissed measures anyone who has been away over as many games as the busiest player has had.
// So they never come ahead of someone who has won more.
func (g *tournamentGame) countMissed(latest Outcome) {
	for _, points := range latest.Points {
		if g.Rules.on("low_wins") {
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

func (g *tournamentGame) places() []int { return Places(g.Records, g.Outcomes, g.Rules) }

// champions are nobody if it was ended before any result.
func (g *tournamentGame) champions() []int {
	if len(g.Outcomes) == 0 {
		return nil
	}
	return g.Leaders()
}

func (g *tournamentGame) settle() {
	if g.rounds >= g.Rules.number("rounds") {
		g.finish()
	}
}

func (g *tournamentGame) describe(s *Status) {
	s.Hint = fmt.Sprintf("round %d of %d", g.rounds+1, g.Rules.number("rounds"))
}
