package scorers

import (
	"errors"
	"fmt"
	"slices"
)

// These games end a hand by counting what each player has left.

func sheddingScorer(id string, most int, start func(*Match) referee, rules ...HouseRule) *Scorer {
	return &Scorer{
		ID: id, MinPlayers: 2, MaxPlayers: most, Unit: "hand", HouseRules: rules,
		keys: withComings("out", "left", "one_turn"), start: start, reminder: leftReminder(id),
	}
}

var (
	rummy = sheddingScorer("rummy", 6, func(m *Match) referee { return rummyGame{m} },
		append(toTarget("hands", 100, 500), yesNo("double_one_turn", "Double for going out in one turn?", false))...)
	crazyEights = sheddingScorer("crazy-eights", 8, func(m *Match) referee { return eightsGame{m} }, toTarget("hands", 100, 200)...)

	kingsInTheCorner = sheddingScorer("kings-in-the-corner", 6, func(m *Match) referee {
		m.LowWins = true
		m.preferTarget()
		return kingsGame{m}
	}, oneOf("hands", "How many hands?", "", 5, 3, 10).when("target", 0), stopRule(25), tiesRule)
)

// CardsLeft returns what cards left in a hand cost, in Rummy, Crazy Eights or
// Kings in the Corner. Suits make no difference.
func CardsLeft(game string, ranks []int) (points int) {
	for _, rank := range ranks {
		switch {
		case game == "crazy-eights" && rank == 8:
			points += 50
		case game == "kings-in-the-corner" && rank < 13:
			points++
		default:
			points += min(rank, 10)
		}
	}
	return points
}

var everyRank = []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}

// checkLeft refuses the end of a hand that could not have happened. There are
// inAll points to be held, and only blanks players can hold something worth 0.
func (m *Match) checkLeft(e *Entry, inAll, blanks, unusual int) error {
	if err := firstError(m.perPlayer("left", e.Left, inAll), m.needsRule(e.OneTurn, "double_one_turn", "doubling")); err != nil {
		return err
	}
	empty := slices.DeleteFunc(indexesOf(e.Left, 0), func(seat int) bool { return !m.here[seat] })
	if e.Out.Set {
		out, err := m.seat("out", e.Out)
		if err != nil {
			return err
		}
		if e.Left[out] != 0 {
			return fmt.Errorf("%s went out, so has nothing left", m.Players[out])
		}
		empty = slices.DeleteFunc(empty, func(seat int) bool { return seat == out })
	}
	most := slices.Max(e.Left)
	holder := slices.Index(e.Left, most)
	switch {
	case len(empty) > blanks && blanks == 0:
		return seatError{fmt.Errorf("%s did not go out, so must have more than 0 left", m.Players[empty[0]]), empty[0]}
	case len(empty) > blanks:
		return errors.New("only the player with the double blank can have 0 without going out")
	case sum(e.Left) > inAll:
		return seatError{fmt.Errorf("these add up to %s. There are only %s points in all", figure(sum(e.Left)), figure(inAll)), holder}
	case most >= unusual:
		m.doubt(Answer{Seat: Some(holder)}, fmt.Sprintf("%s is a great deal for %s to have left.", figure(most), m.Players[holder]))
	}
	return nil
}

func (m *Match) checkCardsLeft(e *Entry, unusual int) error {
	decks := 1
	if m.Game == "crazy-eights" && len(m.Players) >= 6 {
		decks = 2
	}
	return m.checkLeft(e, 4*decks*CardsLeft(m.Game, everyRank), 0, unusual)
}

// handWinners returns the side that went out. If nobody did, it returns those with the least left.
func (m *Match) handWinners(e *Entry) []int {
	if e.Out.Set {
		return []int{m.SideOf(e.Out.N)}
	}
	left := m.bySide(e.Left)
	playing := m.playing()
	least := left[slices.MinFunc(playing, func(a, b int) int { return left[a] - left[b] })]
	return slices.DeleteFunc(playing, func(side int) bool { return left[side] > least })
}

// leftToOthers returns what each player has left who is on none of those sides.
func (m *Match) leftToOthers(e *Entry, sides ...int) (left []int) {
	for _, seat := range m.seated() {
		if !slices.Contains(sides, m.SideOf(seat)) {
			left = append(left, e.Left[seat])
		}
	}
	return left
}

// collect gives the side that went out what the others have left.
func (m *Match) collect(e *Entry) {
	side := m.SideOf(e.Out.N)
	left := m.leftToOthers(e, side)
	points := sum(left)
	if e.OneTurn {
		points *= 2
	}
	m.award(side, points)
	m.explain(func() string {
		working := fmt.Sprintf("%s went out: %s", m.Players[e.Out.N], added(left))
		if e.OneTurn {
			working += ", doubled to " + figure(points)
		}
		return working + "."
	})
}

const tiedLowest = "Blocked, with a tie for lowest: nobody scores."

type rummyGame struct{ *Match }

func (g rummyGame) play(e *Entry) error {
	switch {
	case !e.Out.Set:
		// What is left makes no difference, so it need not have been counted.
		if err := g.perPlayer("left", e.Left, MaxScore); err != nil {
			return err
		}
		g.nobodyScores("Nobody went out, so the hand is void.")
	default:
		if err := g.checkCardsLeft(e, 100); err != nil {
			return err
		}
		g.collect(e)
	}
	g.endRound()
	return nil
}

func (g rummyGame) describe(s *Status) { g.describeDeal(s) }

type eightsGame struct{ *Match }

func (g eightsGame) play(e *Entry) error {
	if err := g.checkCardsLeft(e, 200); err != nil {
		return err
	}
	switch lowest := g.handWinners(e); {
	case e.Out.Set:
		g.collect(e)
	case len(lowest) > 1:
		g.nobodyScores(tiedLowest)
	default:
		winner := lowest[0]
		left := g.bySide(e.Left)
		var gaps []int
		for _, side := range g.playing() {
			if side != winner {
				gaps = append(gaps, left[side]-left[winner])
			}
		}
		g.award(winner, sum(gaps))
		g.explain(func() string {
			return fmt.Sprintf("Blocked. %s lowest, by %s.", g.does(winner, "is", "are"), added(gaps))
		})
	}
	g.endRound()
	return nil
}

func (g eightsGame) describe(s *Status) { g.describeDeal(s) }

type kingsGame struct{ *Match }

func (g kingsGame) play(e *Entry) error {
	if err := g.checkCardsLeft(e, 45); err != nil {
		return err
	}
	g.penalize(e)
	return nil
}

// penalize gives each player what they have left.
func (m *Match) penalize(e *Entry) {
	m.score(Each(m.bySide(e.Left)...).Each)
	m.explain(func() string {
		if !e.Out.Set {
			return "Blocked. Everyone adds what they had left."
		}
		return m.Players[e.Out.N] + " went out. The others add what they had left."
	})
	m.endRound()
}

func (g kingsGame) describe(s *Status) { g.describeDeal(s) }
