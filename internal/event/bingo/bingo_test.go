package bingo

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"headtable/internal/testing/must"
	"headtable/internal/testing/testsize"
)

// Rooms laminate their cards. If this fails, the change must be taken back.
func TestCardsNeverChange(t *testing.T) {
	got := fmt.Sprint(Numbered(1))
	must.Equal(t, "card 1", got, "[[4 29 43 53 69] [3 27 33 46 73] [11 19 0 48 67] [14 30 32 51 65] [12 17 41 58 62]]")
	sum := sha256.New()
	for number := 1; number <= LastCard; number += 7 {
		fmt.Fprint(sum, Numbered(number))
	}
	must.Equal(t, "the sum of the cards", fmt.Sprintf("%x", sum.Sum(nil)), "fea0869389bdfe0f6eeb6335bbc63d97c706a0d0405c5b89cf3df7e942911261")
}

func TestFirstTenThousandCardsAreProperAndDiffer(t *testing.T) {
	const everySquare = 1<<(Side*Side) - 1
	seen := map[string]int{}
	for number := 1; number <= 10_000; number++ {
		card := Numbered(number)
		balls := card.Balls(everySquare)
		if len(slices.Compact(slices.Clone(balls))) != 24 || card[2][2] != Free {
			t.Fatalf("card %d is %v", number, card)
		}
		for _, row := range card {
			for column, ball := range row {
				if ball != Free && Column(ball) != column {
					t.Fatalf("card %d has %d in column %d", number, ball, column)
				}
			}
		}
		// Not even the same numbers in another order, or two cards would always share a blackout.
		if other := seen[fmt.Sprint(balls)]; other != 0 {
			t.Fatalf("cards %d and %d have the same numbers", other, number)
		}
		seen[fmt.Sprint(balls)] = number
	}
}

// The odds are those published at durangobill.com.
func TestShareOfCardsWithALine(t *testing.T) {
	testsize.Long(t, "it needs many games")
	const games = 200_000
	var cards []Card
	for number := 1; number <= 1000; number++ {
		cards = append(cards, Numbered(number))
	}
	random := rand.New(rand.NewPCG(1, 1))
	balls := Left(nil)
	for _, known := range []struct {
		calls int
		odds  float64
	}{{20, 0.022874}, {25, 0.063961}} {
		lines := 0
		for game := range games {
			random.Shuffle(len(balls), func(i, j int) { balls[i], balls[j] = balls[j], balls[i] })
			if _, missing := Line.Nearest(cards[game%len(cards)].Marked(balls[:known.calls])); missing == 0 {
				lines++
			}
		}
		share := float64(lines) / games
		deviation := math.Sqrt(known.odds * (1 - known.odds) / games)
		t.Logf("by call %d: %.6f", known.calls, share)
		if math.Abs(share-known.odds) > 3*deviation {
			t.Errorf("by call %d, %.6f of cards have a line, not %.6f", known.calls, share, known.odds)
		}
	}
}

func TestPatterns(t *testing.T) {
	const n = 35
	for _, want := range []struct {
		key         string
		ways, calls int
		usesN       bool
	}{
		{"line", 12, 4, true}, {"Corners", 1, 4, false}, {"stamp", 4, 4, false}, {" X ", 1, 8, false},
		{"frame", 1, 16, true}, {"blackout", 1, 24, true}, {"xxxxx/..x../..x../..x../..x..", 1, 8, true},
	} {
		p, err := Lookup(want.key)
		if err != nil || len(p.Winning) != want.ways || p.FewestCalls() != want.calls || p.Uses(n) != want.usesN {
			t.Errorf("%s is %v, %v", want.key, p, err)
		}
	}
	for _, key := range []string{"", "zigzag", "xxxxx", "...../...../..x../...../....."} {
		if _, err := Lookup(key); err == nil {
			t.Errorf("%q was taken for a pattern", key)
		}
	}
}

func TestSpoken(t *testing.T) {
	for ball, want := range map[int]string{12: "Bee, 12. Bee, one two.", 7: "Bee, 7. Bee, seven.", 70: "Oh, 70. Oh, seven zero."} {
		must.Equal(t, ball, Spoken(ball), want)
	}
}
