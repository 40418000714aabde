package cards

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
)

var fiveHundred = &scorers.Scorer{
	ID: "five-hundred", MinPlayers: 3, MaxPlayers: 6, Unit: "hand", UsualFinals: scorers.Span{Least: -1100, Most: 1100}, Partners: true,
	HouseRules: slices.Concat(scorers.ToTarget("hands", 500), []scorers.HouseRule{
		scorers.OptionalPoints("nullo", "A bid of nullo?", "Not allowed", 0, 250),
		scorers.YesNo("bid_to_win", "Must you bid to win?", false).When("hands", 0),
		scorers.OptionalPoints("slam", "The least for all ten tricks?", "No bonus", 250, 0),
		scorers.OptionalPoints("lose_at", "How far below 0 loses?", "No limit", 500, 0).When("hands", 0),
	}),
	Entries: []scorers.Entry{FiveHundredHand{}, scorers.Draw}, Reminder: fiveHundredReminder,
	TeamsFor: func(players int) int { return map[int]int{6: 2}[players] },
	Check: func(s scorers.Setup) error {
		if len(s.Players) == 5 {
			return errors.New("this game takes 3, 4 or 6 players, not 5")
		}
		return nil
	},
	Start: func(sheet scorers.Sheet) scorers.Referee { return &fiveHundredGame{auction{Sheet: sheet}} },
}

const (
	tenTricks     = 10
	lowestBid     = 6
	defendedTrick = 10
	nullo         = "nullo"
)

var sixBids = map[byte]int{'S': 40, 'C': 60, 'D': 80, 'H': 100, noTrump: 120}

func avondale(c contract) int { return sixBids[c.strain] + 100*(c.level-lowestBid) }

// An auction is a game in which the bidder wins if several sides reach the target together.
type auction struct {
	scorers.Sheet
	// bidder is the side that has just made its bid, if one has.
	bidder scorers.Maybe
}

func (a *auction) Settle() {
	switch {
	case !a.Reached():
	case a.Length > 0:
		a.Finish()
	case a.bidder.Set && a.Totals[a.bidder.N] >= a.Target:
		a.FinishFor(a.bidder.N)
	case len(a.Leaders()) == 1:
		a.Finish()
	}
}

func (a *auction) endHand(points []int, bidder int) {
	a.bidder = scorers.Maybe{N: bidder, Set: points[bidder] > 0}
	a.ScoreAll(points)
	a.EndRound()
}

// A FiveHundredHand is one that was played.
type FiveHundredHand struct {
	Bidder   scorers.Maybe `json:"bidder,omitzero" want:"a seat, counting from 0"`
	Contract string        `json:"contract,omitzero" want:"a bid, as in \"7S\" or \"8NT\""`
	// Tricks are the bidder's, or else each player's.
	Tricks scorers.Amount `json:"tricks,omitzero"`
}

type fiveHundredGame struct{ auction }

// tricksWon returns them by side. With two sides the bidder's are enough.
func (g *fiveHundredGame) tricksWon(e FiveHundredHand, bidder int) ([]int, error) {
	if took := e.Tricks.One; took.Set && len(g.Totals) == 2 && 0 <= took.N && took.N <= tenTricks {
		won := make([]int, 2)
		won[bidder] = took.N
		won[1-bidder] = tenTricks - took.N
		return won, nil
	}
	if e.Tricks.Each == nil && len(g.Totals) == 2 {
		return nil, errors.New(`"tricks" must be the number that the bidder’s team took, from 0 to 10`)
	}
	if slices.Contains(e.Tricks.Each, scorers.Maybe{}) {
		return nil, errors.New(`"tricks" cannot have a blank in this game`)
	}
	won := slice.Map(e.Tricks.Each, func(tricks scorers.Maybe) int { return tricks.N })
	if err := g.CheckPerPlayer("tricks", won, tenTricks); err != nil {
		return nil, err
	}
	return g.BySide(won), checkTricks(won, tenTricks)
}

func (g *fiveHundredGame) Play(entry scorers.Entry) error {
	if entry == scorers.Draw {
		return g.Void("Everyone passed.")
	}
	e := entry.(FiveHundredHand)
	bidder, err := g.CheckSide("bidder", e.Bidder)
	if err != nil {
		return err
	}
	won, err := g.tricksWon(e, bidder)
	if err != nil {
		return err
	}
	score := g.scoreBid
	if strings.EqualFold(e.Contract, nullo) {
		score = g.scoreNullo
	}
	points, bid, err := score(e, bidder, won)
	if err != nil {
		return err
	}
	g.holdBackDefenders(points, bidder)
	g.Explain(func() string { return g.working(points, bidder, bid) })
	g.endHand(points, bidder)
	return nil
}

func (g *fiveHundredGame) scoreBid(e FiveHundredHand, bidder int, won []int) (points []int, bid string, err error) {
	c, err := parseContract(e.Contract, lowestBid, tenTricks)
	if err != nil {
		return nil, "", err
	}
	for _, tricks := range won {
		points = append(points, tricks*defendedTrick)
	}
	bid = c.String()
	switch slam := g.Rules.Number("slam"); {
	case won[bidder] < c.level:
		points[bidder] = -avondale(c)
	case won[bidder] == tenTricks && avondale(c) < slam:
		points[bidder] = slam
		bid += " with a slam"
	default:
		points[bidder] = avondale(c)
	}
	return points, bid, nil
}

func (g *fiveHundredGame) scoreNullo(_ FiveHundredHand, bidder int, won []int) (points []int, bid string, err error) {
	worth := g.Rules.Number("nullo")
	if worth == 0 {
		return nil, "", errors.New("nullo is not in this game’s house rules")
	}
	points = slices.Repeat([]int{won[bidder] * defendedTrick}, len(won))
	points[bidder] = worth
	if won[bidder] > 0 {
		points[bidder] = -worth
	}
	return points, nullo, nil
}

// holdBackDefenders keeps them one trick short of the target, where only a bid can win.
func (g *fiveHundredGame) holdBackDefenders(points []int, bidder int) {
	if !g.Rules.IsOn("bid_to_win") || g.Target == 0 {
		return
	}
	for side, total := range g.Totals {
		if side != bidder {
			points[side] = min(points[side], max(0, g.Target-defendedTrick-total))
		}
	}
}

func (g *fiveHundredGame) working(points []int, bidder int, bid string) string {
	working := fmt.Sprintf("%s made %s, for %s.", g.Sides[bidder], bid, words.Number(points[bidder]))
	if points[bidder] < 0 {
		working = fmt.Sprintf("%s missed %s, for %s.", g.Sides[bidder], bid, words.Number(points[bidder]))
	}
	for side, n := range points {
		if side != bidder && n > 0 {
			working += fmt.Sprintf(" %s %d for tricks.", g.Does(side, "gets", "get"), n)
		}
	}
	return working
}

func (g *fiveHundredGame) Settle() {
	g.auction.Settle()
	floor := g.Rules.Number("lose_at")
	if !g.Finished && g.Length == 0 && floor > 0 && slices.Min(g.Totals) <= -floor {
		g.Finish()
		g.Remark = g.Named(scorers.IndexesOf(g.Totals, slices.Min(g.Totals))) + " went out the back door."
	}
}

func (g *fiveHundredGame) Describe(s *scorers.Status) { g.DescribeDeal(s) }

func fiveHundredReminder(rules scorers.Rules) []scorers.ChartRow {
	var rows []scorers.ChartRow
	for _, strain := range []byte{'S', 'C', 'D', 'H', noTrump} {
		bid := contract{lowestBid, strain}
		rows = append(rows, scorers.Row(bid.String(), avondale(bid)))
	}
	rows = append(rows, scorers.RowSaying("Each trick more bid", "100 more"), scorers.Row("A defender’s trick", defendedTrick))
	rows = append(rows, scorers.RowIfAny("All ten, at least", rules.Number("slam"))...)
	return append(rows, scorers.RowIfAny("Nullo", rules.Number("nullo"))...)
}
