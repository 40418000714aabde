package cards

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"headtable/internal/piece"
	"headtable/internal/text/words"
	"headtable/scorers"
)

func checkShow(hand []piece.Card, starter piece.Card) error {
	if len(hand) != 4 || starter == (piece.Card{}) {
		return errors.New("a hand of Cribbage is four cards and the starter")
	}
	all := [5]piece.Card{hand[0], hand[1], hand[2], hand[3], starter}
	return piece.CheckOneDeck(all[:])
}

// CountCribbage counts four cards and the starter, and says it as players do.
func CountCribbage(hand []piece.Card, starter piece.Card, crib bool) (scorers.Count, error) {
	if err := checkShow(hand, starter); err != nil {
		return scorers.Count{}, err
	}
	all := append(slices.Clip(hand), starter)
	var (
		c     scorers.Count
		calls []string
		// The fifteens come first, and are called in a way of their own.
		onlyFifteens = true
	)
	show(hand, starter, crib, func(what string, points int, cards uint, isFifteen bool) {
		c.Points += points
		c.Reasons = append(c.Reasons, scorers.Reason{Text: words.Capital(what), Points: points, Cards: scorers.Chosen(all, cards)})
		if isFifteen {
			calls = append(calls, "fifteen "+words.Spelled(c.Points))
		} else {
			onlyFifteens = false
			calls = append(calls, what+" is "+words.Spelled(c.Points))
		}
	})
	switch last := len(calls) - 1; {
	case last < 0:
		c.Summary = "Nothing scores."
		return c, nil
	case last > 0 && !onlyFifteens:
		calls[last] = "and " + calls[last]
	}
	c.Summary = words.Capital(strings.Join(calls, ", ")) + "."
	return c, nil
}

var (
	pairNames = [...]string{2: "a pair", 3: "three of a kind", 4: "four of a kind"}
	runNames  = [...]string{3: "a run of three", 4: "a run of four", 5: "a run of five", 6: "a run of six", 7: "a run of seven"}
)

// show returns the points of a hand. If found is not nil it hears of each
// score, with its cards as bits; the starter is the fifth.
func show(hand []piece.Card, starter piece.Card, crib bool, found func(what string, points int, cards uint, isFifteen bool)) (total int) {
	all := [5]piece.Card{hand[0], hand[1], hand[2], hand[3], starter}
	isFifteen := true
	score := func(what string, points int, cards uint) {
		total += points
		if found != nil {
			found(what, points, cards, isFifteen)
		}
	}
	// A group is a number whose bits say which cards are in it. Each is its first card and a smaller group.
	var pips, ranks [32]uint
	var ofRank [14]uint
	longest := 3
	for group := uint(1); group < 32; group++ {
		first := bits.TrailingZeros(group)
		card := all[first]
		rest := group &^ (1 << first)
		pips[group] = pips[rest] + uint(card.Pips())
		ranks[group] = ranks[rest] | 1<<card.Rank
		if pips[group] == 15 {
			score("fifteen", 2, group)
		}
		if n := bits.OnesCount(group); n > longest && isRun(ranks[group], n) {
			longest = n
		}
	}
	isFifteen = false
	for i, card := range all {
		ofRank[card.Rank] |= 1 << i
	}
	for _, group := range ofRank {
		if n := bits.OnesCount(group); n > 1 {
			score(pairNames[n], n*(n-1), group)
		}
	}
	for group := uint(1); group < 32; group++ {
		if bits.OnesCount(group) == longest && isRun(ranks[group], longest) {
			score(runNames[longest], longest, group)
		}
	}
	switch suit := hand[0].Suit; {
	case hand[1].Suit != suit || hand[2].Suit != suit || hand[3].Suit != suit:
	case starter.Suit == suit:
		score("a flush", 5, 0b11111)
	case !crib:
		score("a flush", 4, 0b1111)
	}
	if at := slices.Index(hand, piece.Card{Rank: piece.Jack, Suit: starter.Suit}); at >= 0 {
		score("one for his nobs", 1, 1<<at)
	}
	return total
}

// isRun reports whether ranks, as bits, are exactly n in a row.
func isRun(ranks uint, n int) bool {
	spread := bits.Len(ranks) - bits.TrailingZeros(ranks)
	return bits.OnesCount(ranks) == n && spread == n
}

// CountPegging counts the last of the cards played since the count began at 0.
// The point for a go or the last card is not among them.
func CountPegging(cards []piece.Card) (scorers.Count, error) {
	if len(cards) == 0 {
		return scorers.Count{}, errors.New("give the cards played since the count began")
	}
	if err := piece.CheckOneDeck(cards); err != nil {
		return scorers.Count{}, err
	}
	total := 0
	for _, card := range cards {
		total += card.Pips()
		if total > 31 {
			return scorers.Count{}, fmt.Errorf("the %s makes %d, and the count cannot pass 31", card, total)
		}
	}
	var c scorers.Count
	switch total {
	case 15:
		c.Add(2, "Fifteen")
	case 31:
		c.Add(2, "Thirty-one")
	}
	same := 0
	longest := 0
	ranks := uint(0)
	for n := 1; n <= len(cards); n++ {
		ranks |= 1 << cards[len(cards)-n].Rank
		if bits.OnesCount(ranks) == 1 {
			same = n
		}
		if n >= 3 && isRun(ranks, n) {
			longest = n
		}
	}
	if same > 1 {
		c.Add(same*(same-1), "%s", words.Capital(pairNames[same]))
	}
	if longest > 0 {
		c.Add(longest, "%s", words.Capital(runNames[longest]))
	}
	c.Summary = fmt.Sprintf("The count is %d, for %s.", total, words.Count(c.Points, "point"))
	return c, nil
}
