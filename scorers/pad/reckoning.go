package pad

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// Counted is one side's hand, as a number for each of its game's counters.
type Counted struct {
	Player scorers.Maybe  `json:"player,omitzero" want:"a seat, counting from 0"`
	Counts scorers.Counts `json:"counts,omitzero" want:"an object of whole numbers, as in {\"melded\":120}"`
}

// Whose implements [scorers.PlayersEntry].
func (e Counted) Whose() scorers.Maybe { return e.Player }

// A Reckoning is a game in which each side's hand is added up from counters.
type Reckoning struct {
	Rota
	counters []scorers.Counter
	// hand holds each side's latest counts.
	hand []scorers.Counts
	// Check, if set, refuses counts that could not be. Others are those already given for the hand.
	Check func(counts scorers.Counts, others []scorers.Counts) error
}

// NewReckoning returns a referee that adds up the counters of the sheet's game.
func NewReckoning(sheet scorers.Sheet) *Reckoning {
	return &Reckoning{Rota: NewRota(sheet), counters: sheet.Counters(), hand: make([]scorers.Counts, len(sheet.Totals))}
}

// Play implements [scorers.Referee].
func (g *Reckoning) Play(entry scorers.Entry) error {
	e := entry.(Counted)
	side, err := g.scoring(e.Player)
	if err = cmp.Or(err, checkCounts(g.counters, e.Counts)); err != nil {
		return err
	}
	points := scorers.Worth(g.counters, e.Counts)
	if err := g.CheckScore(side, points); err != nil {
		return err
	}
	if g.Check != nil {
		others := slice.Pick(g.hand, scorers.IndexesOf(g.scored, true))
		if err := g.Check(e.Counts, others); err != nil {
			return err
		}
	}
	g.hand[side] = e.Counts
	g.Explain(func() string { return g.working(side, e.Counts) })
	g.Enter(side, points)
	return nil
}

func (g *Reckoning) working(side int, counts scorers.Counts) string {
	each := slice.Map(g.counters, func(c scorers.Counter) int { return c.Worth(counts) })
	terms := slice.Filter(each, func(points int) bool { return points != 0 })
	if terms == nil {
		return g.Does(side, "scores", "score") + " nothing."
	}
	return g.Does(side, "scores", "score") + " " + scorers.Reckoned(terms) + "."
}

func checkCounts(counters []scorers.Counter, counts scorers.Counts) error {
	if counts == nil {
		return errors.New(`"counts" is missing`)
	}
	var keys []string
	for _, counter := range counters {
		keys = append(keys, counter.Key)
		if n := counts[counter.Key]; n < counter.Least || n > counter.Most {
			return fmt.Errorf("%q must be from %s to %s, not %s", counter.Key, words.Number(counter.Least), words.Number(counter.Most), words.Number(n))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		if !slices.Contains(keys, key) {
			return fmt.Errorf("there is no count %q under these house rules; there are: %s", key, strings.Join(keys, ", "))
		}
	}
	return nil
}
