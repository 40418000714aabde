package cards

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"headtable/internal/piece"
	"headtable/scorers"
)

// A meld is some of a hand's cards, as bits, that cost nothing.
type meld struct {
	cards uint
	kind  meldKind
}

type meldKind int

const (
	run meldKind = iota
	set
	laidOff
)

var meldNames = map[meldKind]string{run: "A run", set: "A set", laidOff: "Laid off"}

// An Arrangement is a hand of Gin, sorted so as to leave the least deadwood.
type Arrangement struct {
	// Melds are the hand's own sets and runs, and LaidOff the cards that go on the knocker's.
	Melds             [][]piece.Card
	LaidOff, Deadwood []piece.Card
	// Discard is the card to let go from a hand of eleven.
	Discard piece.Card
	// Points are the deadwood's.
	Points int

	reasons []scorers.Reason
}

// Arrange sorts a hand of up to eleven cards, all from one deck. It may lay off on some melds of the knocker's.
func Arrange(hand []piece.Card, knockers [][]piece.Card) Arrangement {
	return sortHand(hand, knockers, len(hand) == 11)
}

// ArrangeAll is [Arrange] with no discard and no laying off. Eleven cards with no deadwood are Big Gin.
func ArrangeAll(hand []piece.Card) Arrangement { return sortHand(hand, nil, false) }

func sortHand(hand []piece.Card, knockers [][]piece.Card, mustDiscard bool) Arrangement {
	hand = slices.SortedFunc(slices.Values(hand), piece.ByRank)
	melds := findMelds(hand)
	for _, onto := range knockers {
		melds = append(melds, layOffs(hand, onto)...)
	}
	whole := uint(1)<<len(hand) - 1
	least, used := arrange(hand, whole, melds)
	loose := whole
	var a Arrangement
	if mustDiscard {
		least = mostDeadwood + 1
		for i, card := range hand {
			if deadwood, with := arrange(hand, whole&^(1<<i), melds); deadwood < least {
				least = deadwood
				used = with
				loose = whole &^ (1 << i)
				a.Discard = card
			}
		}
	}
	for _, m := range used {
		cards := scorers.Chosen(hand, m.cards)
		a.reasons = append(a.reasons, scorers.Reason{Text: meldNames[m.kind], Cards: cards})
		if m.kind == laidOff {
			a.LaidOff = append(a.LaidOff, cards...)
		} else {
			a.Melds = append(a.Melds, cards)
		}
		loose &^= m.cards
	}
	a.Deadwood = scorers.Chosen(hand, loose)
	a.Points = least
	return a
}

// OpenMelds returns those of a knocker's melds that can be laid off on. Against gin there are none.
func (a Arrangement) OpenMelds() [][]piece.Card {
	if a.Points == 0 {
		return nil
	}
	return a.Melds
}

// CountGin finds the least deadwood in a hand of up to ten cards, or in eleven
// after the best discard. It lays off on the knocker's cards, if those are given.
func CountGin(hand, knocker []piece.Card) (scorers.Count, error) {
	if len(hand) == 0 || len(hand) > 11 || len(knocker) > 11 {
		return scorers.Count{}, errors.New("a hand of Gin has ten cards, or eleven before the discard")
	}
	if err := piece.CheckOneDeck(slices.Concat(hand, knocker)); err != nil {
		return scorers.Count{}, err
	}
	a := Arrange(hand, Arrange(knocker, nil).OpenMelds())
	c := scorers.Count{Points: a.Points, Reasons: a.reasons, Summary: fmt.Sprintf("Deadwood %d: too much to knock.", a.Points)}
	if a.Discard != (piece.Card{}) {
		c.Reasons = append(c.Reasons, scorers.Reason{Text: "Discard", Cards: []piece.Card{a.Discard}})
	}
	if a.Points == 0 {
		c.Summary = "No deadwood: gin!"
		return c, nil
	}
	c.Reasons = append(c.Reasons, scorers.Reason{Text: "Deadwood", Points: a.Points, Cards: a.Deadwood})
	if a.Points <= knockLimit {
		c.Summary = fmt.Sprintf("Deadwood %d: you may knock.", a.Points)
	}
	return c, nil
}

// fewestInMeld is how many cards make a set or a run.
const fewestInMeld = 3

// findMelds returns every set and run in a hand that is sorted by rank.
func findMelds(hand []piece.Card) (melds []meld) {
	for i, first := range hand {
		own := uint(1) << i
		for _, higher := range chainsFrom(hand, first, 1) {
			if cards := own | higher; bits.OnesCount(cards) >= fewestInMeld {
				melds = append(melds, meld{cards, run})
			}
		}
		// The others of its rank are among the next three cards, so try each choice of those.
		for choice := uint(0b001); choice <= 0b111; choice++ {
			cards := own | choice<<(i+1)
			last := bits.Len(cards) - 1
			if bits.OnesCount(cards) >= fewestInMeld && last < len(hand) && hand[last].Rank == first.Rank {
				melds = append(melds, meld{cards, set})
			}
		}
	}
	return melds
}

// chainsFrom returns the hand's cards that follow on from a card in its suit, going
// up or down by step: the next one, then the next two, and so on.
func chainsFrom(hand []piece.Card, card piece.Card, step int) (chains []uint) {
	cards := uint(0)
	for {
		card.Rank += step
		at := slices.Index(hand, card)
		if at < 0 {
			return chains
		}
		cards |= 1 << at
		chains = append(chains, cards)
	}
}

// layOffs returns the ways to add cards to one of the knocker's melds. They may
// chain: the 8 goes on once the 7 has.
func layOffs(hand, onto []piece.Card) (melds []meld) {
	low := onto[0]
	high := onto[len(onto)-1]
	if low.Rank == high.Rank {
		if at := slices.IndexFunc(hand, func(c piece.Card) bool { return c.Rank == low.Rank }); at >= 0 {
			melds = append(melds, meld{1 << at, laidOff})
		}
		return melds
	}
	for _, cards := range slices.Concat(chainsFrom(hand, low, -1), chainsFrom(hand, high, 1)) {
		melds = append(melds, meld{cards, laidOff})
	}
	return melds
}

// arrange returns the least deadwood among some of the cards, and the melds that leave it.
func arrange(hand []piece.Card, cards uint, melds []meld) (deadwood int, used []meld) {
	if cards == 0 {
		return 0, nil
	}
	at := bits.TrailingZeros(cards)
	first := uint(1) << at
	deadwood, used = arrange(hand, cards&^first, melds)
	deadwood += hand[at].Pips()
	for _, m := range melds {
		if m.cards&first == 0 || m.cards&^cards != 0 {
			continue
		}
		if rest, with := arrange(hand, cards&^m.cards, melds); rest <= deadwood {
			deadwood = rest
			used = append([]meld{m}, with...)
		}
	}
	return deadwood, used
}
