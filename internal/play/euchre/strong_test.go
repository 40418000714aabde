package euchre

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/tricks"
	"headtable/internal/testing/arena"
	"headtable/scorers"
	"headtable/scorers/cards"
)

// eachTurn visits every turn of so many hands. The moves are a club player's, but for one in four that is random.
func eachTurn(t *testing.T, hands int, visit func(*state, *rand.Rand)) {
	for seed := range uint64(hands) {
		s := dealt(t, seed, houses[int(seed)%len(houses)])
		random := play.Luck(seed, -1)
		for s.Turn() >= 0 {
			visit(s, random)
			move := club.move(s.view(s.turn))
			if legal := s.Legal(); random.IntN(4) == 0 {
				move = legal[random.IntN(len(legal))]
			}
			arena.Apply(t, s, move)
		}
	}
}

// reshuffled returns a copy in which the cards that the seat to move cannot see have changed places.
func reshuffled(s *state, random *rand.Rand) *state {
	other := s.Clone().(*state)
	v := s.view(s.turn)
	hidden := play.Shuffle(random, play.Without(v.Unseen(deck()), v.Upcard, v.Discarded))
	for seat, hand := range other.hands {
		for i, card := range hand {
			if seat != s.turn && card != s.upcard {
				hand[i] = hidden[0]
				hidden = hidden[1:]
			}
		}
	}
	if s.turn != s.dealer && s.discarded != (piece.Card{}) {
		other.discarded = hidden[0]
	}
	return other
}

func TestHiddenCardsDoNotChangeAChoice(t *testing.T) {
	eachTurn(t, arena.Games(20), func(s *state, random *rand.Rand) {
		other := reshuffled(s, random)
		for _, player := range []play.Player{strong{}, gentle{}} {
			want := player.Choose(t.Context(), s.View(s.turn))
			if got := player.Choose(t.Context(), other.View(s.turn)); got != want {
				t.Fatalf("seed %d: %v became %v", s.seed, want, got)
			}
		}
	})
}

func TestGuessesFitWhatWasPlayed(t *testing.T) {
	eachTurn(t, arena.Games(100), func(s *state, random *rand.Rand) {
		if s.phase != Playing {
			return
		}
		e := s.view(s.turn).evidence()
		w := e.guess(random)
		for tries := 0; w.weight == 0; tries++ {
			if tries == playingWorlds {
				t.Fatalf("seed %d: no guess fits", s.seed)
			}
			w = e.guess(random)
		}
		var taken set
		for seat, hand := range w.hands {
			hand &= e.now.live
			if !s.table.IsOut[seat] && (hand.count() != len(s.hands[seat]) || hand&(taken|e.now.lacks[seat]) != 0) {
				t.Fatalf("seed %d: seat %d cannot hold %x", s.seed, seat, hand)
			}
			taken |= hand
		}
	})
}

func TestATrialScoresAsTheRulesDo(t *testing.T) {
	eachTurn(t, arena.Games(100), func(s *state, _ *rand.Rand) {
		if s.phase != Playing || len(s.table.Played()) > 0 {
			return
		}
		s = s.Clone().(*state)
		v := s.view(s.turn)
		var hands [tricks.Seats]set
		for seat, hand := range s.hands {
			hands[seat] = setOf(hand...).ranked(suitFrom(v.Trump))
		}
		whole := v.evidence().now
		got := whole.finish(&hands, 0)
		for table := v.evidence().now; s.phase == Playing; {
			card := table.habit(hands[table.turn] & table.live)
			table.add(card)
			place := slices.IndexFunc(deck(), func(c piece.Card) bool { return v.ranked(c) == card })
			arena.Apply(t, s, play.NewMove(tricks.Play, play.Code(deck()[place])))
		}
		arena.Apply(t, s, tricks.Score)
		if totals := s.Score().Totals; got != totals[0]-totals[1] {
			t.Fatalf("seed %d: the trial gave %d, and the rules %v", s.seed, got, totals)
		}
	})
}

// holding deals the seat at the dealer's left a hand, under a turned card.
func holding(tb testing.TB, rules scorers.Rules, hand, upcard string) *state {
	s := dealt(tb, 1, rules)
	s.upcard = cardsOf(upcard)[0]
	rest := play.Shuffle(play.Luck(1, 0), play.Without(deck(), append(cardsOf(hand), s.upcard)...))
	for seat := range s.hands {
		if seat != s.turn {
			s.hands[seat] = slices.Clone(rest[:InAHand])
			rest = rest[InAHand:]
		}
	}
	s.hands[s.turn] = cardsOf(hand)
	return s
}

// award gives a seat's team some points, and leaves the cards as they are.
func award(s *state, seat, points int) {
	for range points {
		s.Enter(cards.EuchreHand{Makers: scorers.Some(TeamOf(seat)), Tricks: scorers.Some(ToMakeIt)})
	}
}

func TestStrongChoices(t *testing.T) {
	passes := func(count int) []play.Move { return slices.Repeat([]play.Move{Pass}, count) }
	tests := []struct {
		name, hand, upcard string
		rules              scorers.Rules
		ours               int
		before             []play.Move
		want               play.Move
	}{
		{name: "orders with both bowers and the 9", hand: "JH JD 9H 9C TS", upcard: "QH", want: "call H"},
		{name: "passes with nothing", hand: "9H TC 9C 9S TD", upcard: "JH", want: Pass},
		{name: "calls next", hand: "JH KD 9D AC 9S", upcard: "AH", before: passes(4), want: "call D"},
		{name: "goes alone", hand: "JH JD AH KH AS", upcard: "9H", before: []play.Move{"call H"}, want: Alone},
		{name: "keeps a partner at 8", hand: "JH JD AH KH AS", upcard: "9H", ours: 8, before: []play.Move{"call H"}, want: Together},
		{
			name: "leads trump to a partner's call", hand: "JD 9C TC QS KS", upcard: "9S",
			before: append(passes(6), "call H", Together), want: "play JD",
		},
		{
			name: "defends alone", hand: "JH JD AH KH AS", upcard: "9S", rules: scorers.Rules{"defend_alone": true, "stick_the_dealer": true},
			before: append(passes(7), "call H", Together), want: Alone,
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			s := holding(t, test.rules, test.hand, test.upcard)
			award(s, s.turn, test.ours)
			arena.Apply(t, s, test.before...)
			if got := (strong{}).Choose(t.Context(), s.View(s.turn)); got.Move != test.want {
				t.Errorf("the advice is %v, want %s", got, test.want)
			}
		})
	}
}

func TestTheStakesFollowTheScore(t *testing.T) {
	s := dealt(t, 1, nil)
	level := s.view(s.turn).stakes()
	if gain := level.of(4) - level.of(2); gain < 1.5 || gain > 2.5 {
		t.Errorf("at the start, two more points are worth %.2f", gain)
	}
	award(s, s.turn, 9)
	award(s, s.dealer, 6)
	late := s.view(s.turn).stakes()
	if gain := late.of(4) - late.of(1); gain > 0.2 {
		t.Errorf("at 9 to 6, points beyond the game are worth %.2f", gain)
	}
	if loss := late.of(-2) - late.of(-4); loss < 5 {
		t.Errorf("at 9 to 6, their loner costs only %.2f more than a euchre", loss)
	}
}

func TestACanceledSearchStillGivesALegalMove(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	eachTurn(t, 4, func(s *state, _ *rand.Rand) {
		if got := (strong{}).Choose(ctx, s.View(s.turn)).Move; !slices.Contains(s.Legal(), got) {
			t.Fatalf("%q is not among %q", got, s.Legal())
		}
	})
}

// The slowest move is a call in the second round, with a hand that might go alone in either of two suits.
func BenchmarkSlowestMove(b *testing.B) {
	s := holding(b, nil, "JH AH AD AS KS", "9C")
	arena.Apply(b, s, slices.Repeat([]play.Move{Pass}, tricks.Seats)...)
	view := s.View(s.turn)
	for b.Loop() {
		strong{}.Choose(b.Context(), view)
	}
}
