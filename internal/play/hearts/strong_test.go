package hearts

import (
	"context"
	"slices"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/tricks"
	"headtable/internal/testing/arena"
	"headtable/scorers"
)

// eachTurn plays one hand at random, and stops before each move.
func eachTurn(t *testing.T, seed uint64, visit func(*state)) {
	t.Helper()
	s := dealt(t, seed, scorers.Rules{jackRule: seed%2 == 1})
	random := play.Luck(seed, -1)
	for s.Turn() != play.House {
		visit(s)
		legal := s.Legal()
		arena.Apply(t, s, legal[random.IntN(len(legal))])
	}
}

func TestHiddenCardsDoNotChangeTheChoice(t *testing.T) {
	for seed := range uint64(2) {
		eachTurn(t, seed, func(s *state) {
			shuffled := s.Clone().(*state)
			hidden := play.Shuffle(play.Luck(seed, -2), claim{state: s}.theirs())
			for seat, hand := range shuffled.hands {
				if seat != s.turn {
					hidden = hidden[copy(hand, hidden):]
				}
			}
			if got, want := hint(t, shuffled), hint(t, s); got != want {
				t.Fatalf("seed %d: %v became %v", seed, want, got)
			}
		})
	}
}

func TestGuessesKeepToWhatIsKnown(t *testing.T) {
	for seed := range uint64(6) {
		eachTurn(t, seed, func(s *state) {
			if s.phase == Passing {
				return
			}
			v := s.view(s.turn)
			guesser := v.read().guesser()
			if guesser.legal() != setOf(v.playable()...) {
				t.Fatalf("seed %d: the quick rules do not allow just %v", seed, v.playable())
			}
			random := play.Luck(seed, -2)
			for range 20 {
				checkGuess(t, s, guesser.guess(random))
			}
		})
	}
}

func checkGuess(t *testing.T, s *state, p position) {
	t.Helper()
	v := s.view(s.turn)
	var all set
	for seat, hand := range p.hands {
		all |= hand
		if hand.count() != len(s.hands[seat]) {
			t.Fatalf("seat %d has %d cards, not %d", seat, hand.count(), len(s.hands[seat]))
		}
	}
	if all != deck&^setOf(v.Played()...) || p.hand() != setOf(v.Hand...) {
		t.Fatal("the guess has the wrong cards")
	}
	if passed := setOf(v.Given...) & all; p.hands[v.To]&passed != passed {
		t.Fatalf("it forgot that it passed %v", v.Given)
	}
	for _, trick := range append(v.Past, v.Trick) {
		for i, card := range trick.Cards {
			if led := setOf(trick.Cards[0]).suit(); !led.has(setOf(card)) && p.hands[trick.Seats[i]].has(led) {
				t.Fatalf("seat %d has a suit that it did not follow", trick.Seats[i])
			}
		}
	}
}

func TestStakesScoreAHandAsTheScorerDoes(t *testing.T) {
	moons := 0
	for seed := range uint64(16) {
		s := dealt(t, seed, scorers.Rules{jackRule: seed%2 == 1, "moon": []string{"add", "subtract"}[seed/2%2]})
		players := []play.Player{moonShooter, beginner, beginner, beginner}
		for s.phase != PlayedOut {
			arena.Apply(t, s, players[s.turn].Choose(t.Context(), s.view(s.turn)).Move)
		}
		p := s.view(0).position(nil)
		got := s.view(0).stakes().scores(&p)
		arena.Apply(t, s, tricks.Score)
		if !slices.Equal(got[:], s.Score().Totals) {
			t.Errorf("seed %d: %v, want %v", seed, got, s.Score().Totals)
		}
		if !p.isSplit {
			moons++
		}
	}
	if moons == 0 {
		t.Error("no hand was a moon")
	}
}

// ending returns seat 0's view of the last two tricks, which are all of one suit. It is last to play to the first.
// Seats 2 and 3 have taken the other tricks by turns.
func ending(t *testing.T, rules scorers.Rules, trick, hand, out string) View {
	t.Helper()
	v := dealt(t, 1, rules).view(0)
	v.Phase = Playing
	v.Hand = cardsOf(hand)
	v.Trick = tricks.Trick{Cards: cardsOf(trick), Seats: []int{1, 2, 3}}
	gone := play.Without(play.Deck(), slices.Concat(v.Hand, v.Trick.Cards, cardsOf(out))...)
	last := v.InSuit(gone, v.Hand[0].Suit)
	for cards := range slices.Chunk(append(play.Without(gone, last...), last...), tricks.Seats) {
		trick := tricks.Trick{Cards: cards}
		taker := 2 + len(v.Past)%2
		for i := range cards {
			trick.Seats = append(trick.Seats, (taker+tricks.Seats+i-v.Winner(cards))%tricks.Seats)
		}
		v.Past = append(v.Past, trick)
	}
	return v
}

func TestStrongMindsTheScore(t *testing.T) {
	// Ducking gives seat 1 the queen, and ends the game. Taking her costs 13 points, and keeps it going.
	for _, test := range []struct {
		totals []int
		want   play.Move
	}{
		{[]int{20, 90, 40, 40}, "play 2S"},
		{[]int{45, 90, 35, 60}, "play AS"},
	} {
		v := ending(t, nil, "KS QS 3S", "2S AS", "4S 5S 6S")
		score := *v.Score
		score.Totals = test.totals
		v.Score = &score
		if got := (strong{}).Choose(t.Context(), v).Move; got != test.want {
			t.Errorf("at %v: %s, want %s", test.totals, got, test.want)
		}
	}
}

func TestBothLevelsKeepAJackThatCounts(t *testing.T) {
	v := ending(t, scorers.Rules{jackRule: true}, "AD 3D 4D", "2D JD", "5D 6D 7D")
	for _, player := range []play.Player{strong{}, gentle{}} {
		if got := player.Choose(t.Context(), v).Move.Card(); got == JackOfDiamonds {
			t.Errorf("%T gave the jack away", player)
		}
	}
}

func TestTheHintsPassTheThreeThatTheScreenShows(t *testing.T) {
	for seed := range uint64(50) {
		s := dealt(t, seed, nil)
		s.hauls[1] = int(seed % 3)
		want := s.view(0).Riskiest()
		var got []piece.Card
		for range ToPass {
			move := hint(t, s).Move
			got = append(got, move.Card())
			arena.Apply(t, s, move)
		}
		if !slices.Equal(got, want) {
			t.Errorf("seed %d: passed %v, want %v", seed, got, want)
		}
	}
}

func TestACanceledSearchStillNamesALegalCard(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	eachTurn(t, 1, func(s *state) {
		if move := (strong{}).Choose(ctx, s.view(s.turn)).Move; !slices.Contains(s.Legal(), move) {
			t.Fatalf("%s is not among %v", move, s.Legal())
		}
	})
}

// The second lead is the slowest move, since it has many choices and nearly the whole hand to play out.
func BenchmarkSecondLead(b *testing.B) {
	s := dealt(b, 1, nil)
	for len(s.table.Past) == 0 {
		arena.Apply(b, s, s.Legal()[0])
	}
	v := s.view(s.turn)
	for b.Loop() {
		strong{}.Choose(b.Context(), v)
	}
}
