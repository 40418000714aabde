// Package arena measures one player of a game on the screen against another.
package arena

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"testing"

	"headtable/internal/play"
	"headtable/internal/testing/must"
	"headtable/scorers"
)

// fullMeasure is the fewest games whose own rate must reach a goal.
const fullMeasure = 1000

// Games returns how many games a test plays: the usual few, fewer under -short, or as many as HEADTABLE_GAMES says.
func Games(usual int) int {
	if asked, err := strconv.Atoi(os.Getenv("HEADTABLE_GAMES")); err == nil {
		return asked
	}
	if testing.Short() {
		return max(1, usual/10)
	}
	return usual
}

// A Contest has Ours on one side, and Theirs in every other seat.
type Contest struct {
	Kind           play.Kind
	Rules, Options scorers.Rules
	Ours, Theirs   play.Player
	// Watch, unless it is nil, is called before each move that a player has chosen.
	Watch func(game *play.Game, isOurs bool, advice play.Advice)
}

// Play plays so many games. Each seed is played from every side in turn, so that the luck of the deal cancels out.
func (c Contest) Play(tb testing.TB, games int) Record {
	tb.Helper()
	sides := len(c.start(tb, 0).Score().Totals)
	record := Record{Games: games}
	for i := range games {
		game := c.start(tb, uint64(i/sides))
		side := i % sides
		c.playOut(tb, game, side)
		winners := game.Winners()
		switch {
		case slices.Contains(winners, side):
			record.Wins += 1 / float64(len(winners))
		case len(winners) == 0 && sides > 1:
			record.Wins += 1 / float64(sides)
		}
	}
	return record
}

func (c Contest) start(tb testing.TB, seed uint64) *play.Game {
	tb.Helper()
	setup := play.Setup{Seed: seed, Rules: c.Rules, Options: c.Options}
	for seat := range c.Kind.Seats {
		setup.Names = append(setup.Names, fmt.Sprint("Seat ", seat))
	}
	game, err := play.Start(c.Kind, setup, []int{0}, false)
	must.Succeed(tb, err)
	return game
}

func (c Contest) playOut(tb testing.TB, game *play.Game, side int) {
	tb.Helper()
	for !game.IsOver() {
		move := c.choose(tb, game, side)
		if err := game.Apply(move); err != nil {
			tb.Fatalf("seed %d: %q: %v", game.Setup.Seed, move, err)
		}
	}
}

func (c Contest) choose(tb testing.TB, game *play.Game, side int) play.Move {
	turn := game.Turn()
	if turn == play.House {
		return game.Legal()[0]
	}
	isOurs := game.Score().SideOf(turn) == side
	player := c.Theirs
	if isOurs {
		player = c.Ours
	}
	advice := player.Choose(tb.Context(), game.View(turn))
	if c.Watch != nil {
		c.Watch(game, isOurs, advice)
	}
	return advice.Move
}

// A Record is how a contest went for Ours. Those who tie share the win.
type Record struct {
	Games int
	Wins  float64
}

// Rate returns the share of the games that were won.
func (r Record) Rate() float64 { return r.Wins / float64(r.Games) }

// Interval returns Wilson's 95% interval for the rate.
func (r Record) Interval() (low, high float64) {
	const z = 1.96
	n := float64(r.Games)
	p := r.Rate()
	scale := 1 + z*z/n
	middle := (p + z*z/(2*n)) / scale
	reach := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)) / scale
	return middle - reach, middle + reach
}

func (r Record) String() string {
	low, high := r.Interval()
	return fmt.Sprintf("%.1f%% of %d games (%.1f%% to %.1f%%)", 100*r.Rate(), r.Games, 100*low, 100*high)
}

// Expect fails a test unless the rate is between two goals. A few games fail only if their whole interval misses.
func (r Record) Expect(tb testing.TB, least, most float64) {
	tb.Helper()
	tb.Logf("won %v", r)
	low, high := r.Interval()
	if r.Games >= fullMeasure {
		low = r.Rate()
		high = r.Rate()
	}
	if high < least || low > most {
		tb.Errorf("won %v, and the goal is %.0f%% to %.0f%%", r, 100*least, 100*most)
	}
}
