package all

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"headtable/internal/play"
	"headtable/internal/testing/testgames"
	"headtable/internal/testing/testsize"
	"headtable/scorers"
	allscorers "headtable/scorers/all"
)

// mostMoves is far more than any game that is getting somewhere has.
const mostMoves = 20_000

func seeds(usual uint64) uint64 { return testsize.Pick(usual, 2) }

func eachKind(t *testing.T, test func(*testing.T, play.Kind)) {
	for _, kind := range testsize.Sample(Kinds(), 3) {
		t.Run(kind.ID, func(t *testing.T) {
			t.Parallel()
			test(t, kind)
		})
	}
}

func seats(count int) (names []string) {
	for seat := range count {
		names = append(names, fmt.Sprint("Seat ", seat))
	}
	return names
}

func start(tb testing.TB, kind play.Kind, setup play.Setup) *play.Game {
	tb.Helper()
	if setup.Names == nil {
		setup.Names = seats(kind.Seats)
	}
	game, err := play.Start(kind, setup, []int{0}, false)
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

// anySetup picks house rules, options and a number of players at random.
func anySetup(kind play.Kind, seed uint64) (play.Setup, *rand.Rand) {
	random := play.Luck(seed, -1)
	setup := play.Setup{Seed: seed, Options: scorers.Rules{}, IsGentle: seed%4 == 3}
	if scorer := allscorers.Lookup(kind.ID); scorer != nil {
		setup.Rules = testgames.Setup(random, scorer).Rules
	}
	setup.Names = seats(max(kind.Seats, 1+random.IntN(kind.MostPeople)))
	for _, option := range kind.Options {
		setup.Options[option.Key] = option.Choices[random.IntN(len(option.Choices))].Value
	}
	return setup, random
}

// playOut follows the hints, but for one move in five if it is given the luck to. Before each move it calls check.
func playOut(tb testing.TB, game *play.Game, random *rand.Rand, check func(play.Advice)) {
	tb.Helper()
	for moves := 0; !game.IsOver(); moves++ {
		advice := game.Adviser()(context.Background())
		check(advice)
		if legal := game.Legal(); random != nil && random.IntN(5) == 0 {
			advice.Move = legal[random.IntN(len(legal))]
		}
		if err := game.Apply(advice.Move); err != nil || moves == mostMoves {
			tb.Fatalf("seed %d, move %d, %q: %v", game.Setup.Seed, moves, advice.Move, err)
		}
	}
}

func TestAnyPlayUnderAnyRulesComesToAnEnd(t *testing.T) {
	eachKind(t, func(t *testing.T, kind play.Kind) {
		for seed := range testsize.Pick[uint64](12, 1) {
			setup, random := anySetup(kind, seed)
			game := start(t, kind, setup)
			playOut(t, game, random, func(advice play.Advice) {
				turn := game.Turn()
				legal := game.Legal()
				switch {
				case !slices.Contains(legal, advice.Move):
					t.Fatalf("seed %d: %q is not among %q", seed, advice.Move, legal)
				case turn == play.House && len(legal) != 1:
					t.Fatalf("seed %d: the house has the moves %q", seed, legal)
				case turn == play.House:
				case !strings.ContainsAny(advice.Reason, ".!"):
					t.Fatalf("seed %d: the reason for %q is %q", seed, advice.Move, advice.Reason)
				case !slices.Equal(game.View(turn).Moves(), legal):
					t.Fatalf("seed %d: the view offers %q, and the state %q", seed, game.View(turn).Moves(), legal)
				}
			})
		}
	})
}

func looks(game *play.Game) (views []play.View) {
	for seat := range game.Setup.Names {
		views = append(views, game.View(seat))
	}
	return views
}

// describe leaves out the score's own address, and what it holds that cannot be compared.
func describe(game *play.Game) string {
	var pieces [][]string
	for _, view := range looks(game) {
		pieces = append(pieces, view.Pieces())
	}
	return fmt.Sprint(game.Turn(), game.Legal(), pieces, game.Score().Totals)
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	eachKind(t, func(t *testing.T, kind play.Kind) {
		setup, random := anySetup(kind, 1)
		game := start(t, kind, setup)
		tried := []play.Move{"", "nonsense", "play", "play ZZ", "play 99 99 99"}
		playOut(t, game, random, func(advice play.Advice) {
			before := looks(game)
			wrong := tried[random.IntN(len(tried))]
			if !slices.Contains(game.Legal(), wrong) && game.Apply(wrong) == nil {
				t.Fatalf("%q was taken, among %q", wrong, game.Legal())
			}
			// The first is made on a clone, which must share nothing with the game.
			if game.Apply(advice.Move, "nonsense") == nil || !reflect.DeepEqual(before, looks(game)) {
				t.Fatalf("trying %q and %q changed the game", wrong, advice.Move)
			}
			tried = append(tried, advice.Move, play.Move(advice.Move.Verb()))
		})
	})
}

func TestRestartAndUndo(t *testing.T) {
	eachKind(t, func(t *testing.T, kind play.Kind) {
		game := start(t, kind, play.Setup{Seed: 7})
		var beforeChoice string
		for moves := 0; moves < 60 && !game.IsOver(); moves++ {
			if game.Turn() == 0 {
				beforeChoice = describe(game)
			}
			if err := game.Apply(game.Adviser()(context.Background()).Move); err != nil {
				t.Fatal(err)
			}
			var saved play.Saved
			text, _ := json.Marshal(game.Saved())
			if err := json.Unmarshal(text, &saved); err != nil {
				t.Fatal(err)
			}
			if again, err := play.Resume(kind, saved); err != nil || describe(again) != describe(game) {
				t.Fatalf("it came back otherwise: %v", err)
			}
			if game.CanUndo() && describe(game.Undone()) != beforeChoice {
				t.Fatalf("undone to %s, not %s", describe(game.Undone()), beforeChoice)
			}
		}
	})
}

func TestFirstGameIsWonByFollowingTheHints(t *testing.T) {
	eachKind(t, func(t *testing.T, kind play.Kind) {
		game := start(t, kind, play.Setup{Seed: kind.Teaching})
		playOut(t, game, nil, func(play.Advice) {})
		if !slices.Equal(game.Winners(), []int{0}) {
			t.Errorf("the totals are %v", game.Score().Totals)
		}
	})
}

var hintedGames = flag.Uint64("games", 40, "how many games of each kind the hints play against random moves")

func TestHintsBeatRandomPlay(t *testing.T) {
	eachKind(t, func(t *testing.T, kind play.Kind) {
		games := seeds(*hintedGames)
		var wins uint64
		for seed := range games {
			game := start(t, kind, play.Setup{Seed: seed})
			random := play.Luck(seed, -2)
			for !game.IsOver() {
				legal := game.Legal()
				move := legal[random.IntN(len(legal))]
				if turn := game.Turn(); turn >= 0 && game.Score().SideOf(turn) == 0 {
					move = game.Adviser()(context.Background()).Move
				}
				if err := game.Apply(move); err != nil {
					t.Fatal(err)
				}
			}
			if slices.Contains(game.Winners(), 0) {
				wins++
			}
		}
		t.Logf("the hints won %d of %d", wins, games)
		// A game for one is not always there to be won.
		if least := games / 2; kind.Seats > 1 && wins < least || wins < least/3 {
			t.Errorf("the hints won %d of %d", wins, games)
		}
	})
}

func BenchmarkMove(b *testing.B) {
	for _, kind := range Kinds() {
		b.Run(kind.ID, func(b *testing.B) {
			game := start(b, kind, play.Setup{Seed: 1})
			for b.Loop() {
				if game.IsOver() {
					game = start(b, kind, play.Setup{Seed: game.Setup.Seed + 1})
				}
				if err := game.Apply(game.Adviser()(context.Background()).Move); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
