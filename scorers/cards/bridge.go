package cards

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"headtable/internal/text/words"
	"headtable/scorers"
)

var bridge = &scorers.Scorer{
	ID: "bridge", MinPlayers: 4, MaxPlayers: 4, Unit: "hand", UsualFinals: scorers.Span{Least: -5000, Most: 5000}, Partners: true,
	HouseRules: []scorers.HouseRule{
		{Key: "scoring", Question: "Which scoring?", Choices: []scorers.Choice{{Value: "rubber", Label: "Rubber"}, {Value: "chicago", Label: "Chicago"}, {Value: "duplicate", Label: "Duplicate"}}},
		scorers.OneOf("hands", "Stop after how many hands?", "The usual ending", 0, 4, 8, 12),
		scorers.YesNo("honors", "Do honors score?", true).Unless("scoring", "duplicate"),
		scorers.PointsRule("part_score", "A part score in an unfinished rubber?", 100, 50).When("scoring", "rubber"),
		scorers.HouseRule{Key: "vulnerable", Question: "Who is vulnerable on hands 2 and 3?", Choices: []scorers.Choice{
			{Value: "dealer", Label: "The dealer’s team"}, {Value: "others", Label: "The other team"},
		}}.When("scoring", "chicago"),
	},
	Entries: []scorers.Entry{BridgeHand{}, scorers.Draw},
	Check:   needsTwoPairs, Reminder: bridgeReminder,
	Start: func(sheet scorers.Sheet) scorers.Referee {
		if sheet.Rules.Is("scoring", "chicago") && sheet.Length == 0 {
			sheet.Length = chicagoHands
		}
		return &bridgeGame{Sheet: sheet}
	},
}

const (
	chicagoHands = 4
	// These are the bonuses for a rubber of two games, of three, and for the only game of an unfinished one.
	fastRubber = 700
	slowRubber = 500
	loneGame   = 300
	// These are for a contract short of game: in duplicate, and on Chicago's last hand.
	duplicatePartScore = 50
	lastPartScore      = 100

	fourHonors = 100
	allHonors  = 150
)

// A BridgeHand is one that was played. One that was passed out is a [scorers.Draw].
type BridgeHand struct {
	Declarer   scorers.Maybe `json:"declarer,omitzero" want:"a seat, counting from 0"`
	Contract   string        `json:"contract,omitzero" want:"a bid, as in \"4S\" or \"7NT\""`
	Doubled    scorers.Maybe `json:"doubled,omitzero" want:"0, 1 or 2"`
	Vulnerable bool          `json:"vulnerable,omitzero"`
	// Holder is who held the honors.
	Holder scorers.Maybe `json:"player,omitzero" want:"a seat, counting from 0"`
	Tricks scorers.Maybe `json:"tricks,omitzero" want:"one whole number"`
	Honors scorers.Maybe `json:"honors,omitzero" want:"100 or 150"`
}

type bridgeGame struct {
	scorers.Sheet
	games [2]int
	// toward is each side's points below the line in the game under way.
	toward [2]int
}

func (g *bridgeGame) scores(way string) bool { return g.Rules.Is("scoring", way) }

func (g *bridgeGame) isVulnerable(side int) bool {
	switch {
	case g.scores("rubber"):
		return g.games[side] > 0
	case g.scores("duplicate"):
		return false // each board says
	}
	switch g.Rounds % chicagoHands {
	case 0:
		return false
	case chicagoHands - 1:
		return true
	}
	deals := g.SideOf(g.Dealer) == side
	return deals == g.Rules.Is("vulnerable", "dealer")
}

func (g *bridgeGame) read(e BridgeHand) (side int, h bridgeDeal, err error) {
	side, err = g.CheckSide("declarer", e.Declarer)
	if err != nil {
		return 0, h, err
	}
	h = bridgeDeal{doubled: e.Doubled.N, tricks: e.Tricks.N, vulnerable: e.Vulnerable || g.isVulnerable(side)}
	h.contract, err = parseContract(e.Contract, 1, 7)
	switch {
	case err != nil:
	case h.doubled < 0 || h.doubled > 2:
		err = errors.New(`"doubled" must be 0, 1, or 2 for a redouble`)
	case !e.Tricks.Set || h.tricks < 0 || h.tricks > bridgeTricks:
		err = errors.New(`"tricks" must be all that the declarer’s team took, from 0 to 13`)
	case e.Vulnerable && !g.scores("duplicate"):
		err = errors.New(`"vulnerable" is only for duplicate scoring; otherwise it follows from the game`)
	default:
		err = g.checkHonors(e, h.contract)
	}
	return side, h, err
}

func (g *bridgeGame) checkHonors(e BridgeHand, c contract) error {
	switch {
	case !e.Honors.Set && !e.Holder.Set:
		return nil
	case g.scores("duplicate") || !g.Rules.IsOn("honors"):
		return errors.New("honors do not score under this game’s house rules")
	case e.Honors.N != fourHonors && e.Honors.N != allHonors:
		return errors.New(`"honors" must be 100 or 150, with the "player" who held them`)
	case e.Honors.N == fourHonors && c.strain == noTrump:
		return errors.New("the only honors in no-trump are all four aces, for 150")
	}
	_, err := g.CheckSeat("player", e.Holder)
	return err
}

func (g *bridgeGame) Play(entry scorers.Entry) error {
	if entry == scorers.Draw {
		return g.passOut()
	}
	e := entry.(BridgeHand)
	side, h, err := g.read(e)
	if err != nil {
		return err
	}
	points := make([]int, 2)
	var parts []scorers.Part
	if h.over() >= 0 {
		parts = slices.Concat([]scorers.Part{{Points: h.below(), What: "tricks"}}, h.above(), g.advance(side, h))
		points[side] = scorers.Total(parts)
	} else {
		points[1-side] = h.penalty()
	}
	if e.Honors.Set {
		points[g.SideOf(e.Holder.N)] += e.Honors.N
	}
	g.ScoreAll(points)
	g.Explain(func() string {
		working := fmt.Sprintf("%s made %s: %s.", g.Sides[side], h, scorers.Itemize(parts))
		if h.over() < 0 {
			working = fmt.Sprintf("%s missed %s by %d: %s to %s.", g.Sides[side], h, -h.over(), words.Number(h.penalty()), g.Sides[1-side])
		}
		if e.Honors.Set {
			working += fmt.Sprintf(" %s held honors, for %d.", g.Players[e.Holder.N], e.Honors.N)
		}
		return working
	})
	g.EndRound()
	return nil
}

// passOut is a hand that nobody bid. In Chicago the same player deals it again.
func (g *bridgeGame) passOut() error {
	if !g.scores("chicago") {
		return g.Void("All four passed.")
	}
	g.NobodyScores("All four passed, so the same player deals again.")
	return nil
}

// advance counts a contract that was made toward a game, and returns any bonus for that.
func (g *bridgeGame) advance(side int, h bridgeDeal) []scorers.Part {
	if g.scores("duplicate") {
		g.toward[side] = 0
	}
	g.toward[side] += h.below()
	if g.toward[side] < gamePoints {
		return g.partScore()
	}
	g.toward = [2]int{}
	g.games[side]++
	switch {
	case !g.scores("rubber"):
		return []scorers.Part{{Points: h.at(gameAtOnce), What: "game"}}
	case g.games[side] == 1:
		return nil
	case g.games[1-side] == 0:
		return []scorers.Part{{Points: fastRubber, What: "the rubber"}}
	}
	return []scorers.Part{{Points: slowRubber, What: "the rubber"}}
}

func (g *bridgeGame) partScore() []scorers.Part {
	switch {
	case g.scores("duplicate"):
		return []scorers.Part{{Points: duplicatePartScore, What: "a part score"}}
	case g.scores("chicago") && g.Rounds%chicagoHands == chicagoHands-1:
		g.toward = [2]int{}
		return []scorers.Part{{Points: lastPartScore, What: "a part score"}}
	}
	return nil
}

func (g *bridgeGame) Settle() {
	if g.scores("rubber") && max(g.games[0], g.games[1]) == 2 {
		g.games = [2]int{}
		if g.Length == 0 {
			g.Finish()
		}
	}
	if g.scores("chicago") && g.Rounds%chicagoHands == 0 {
		g.toward = [2]int{}
	}
	if g.Reached() {
		g.Stop()
		g.Finish()
	}
}

// Stop adds the bonuses for an unfinished rubber.
func (g *bridgeGame) Stop() {
	if !g.scores("rubber") {
		return
	}
	var said []string
	for side := range 2 {
		var parts []scorers.Part
		if g.games[side] > g.games[1-side] {
			parts = append(parts, scorers.Part{Points: loneGame, What: "a game"})
		}
		if g.toward[side] > 0 && g.toward[1-side] == 0 {
			parts = append(parts, scorers.Part{Points: g.Rules.Number("part_score"), What: "a part score"})
		}
		if scorers.Total(parts) > 0 {
			g.Totals[side] += scorers.Total(parts)
			said = append(said, fmt.Sprintf("%s add %s.", g.Sides[side], scorers.Itemize(parts)))
		}
	}
	g.Remark = strings.Join(said, " ")
}

func (g *bridgeGame) Describe(s *scorers.Status) {
	g.DescribeDeal(s)
	if g.scores("duplicate") {
		return
	}
	for side := range 2 {
		switch part := g.toward[side]; {
		case g.isVulnerable(side) && part > 0:
			s.Notes[side] = fmt.Sprintf("Vulnerable, %d below", part)
		case g.isVulnerable(side):
			s.Notes[side] = "Vulnerable"
		case part > 0:
			s.Notes[side] = fmt.Sprintf("%d below the line", part)
		default:
			s.Notes[side] = "Not vulnerable"
		}
	}
}

func bridgeReminder(rules scorers.Rules) []scorers.ChartRow {
	both := func(name string, s stake) scorers.ChartRow {
		return scorers.RowSaying(name, words.Number(s.plain)+", vulnerable "+words.Number(s.vulnerable))
	}
	rows := []scorers.ChartRow{
		scorers.Row("A trick in clubs or diamonds", trickValues['C']), scorers.Row("A trick in hearts or spades", trickValues['H']),
		scorers.RowSaying("A trick in no-trump", fmt.Sprintf("%d, then %d", trickValues[noTrump]+firstInNoTrump, trickValues[noTrump])),
		scorers.Row("A game needs", gamePoints),
		both("Small slam", smallSlam), both("Grand slam", grandSlam), both("Each trick short", undertrick),
	}
	if rules.Is("scoring", "rubber") {
		rows = append(rows, scorers.RowSaying("The rubber", fmt.Sprintf("%d, in two games %d", slowRubber, fastRubber)))
	} else {
		rows = append(rows, both("A game earns", gameAtOnce))
	}
	if rules.IsOn("honors") && !rules.Is("scoring", "duplicate") {
		rows = append(rows, scorers.RowSaying("Honors", fmt.Sprintf("%d or %d", fourHonors, allHonors)))
	}
	return rows
}
