package scorers

import (
	"fmt"
	"strconv"
	"strings"
)

// A Card is a playing card.
type Card struct {
	// Rank runs from 1, the ace, to 13, the king.
	Rank int
	// Suit is 'C', 'D', 'H' or 'S'.
	Suit byte
}

const (
	rankLetters = "A23456789TJQK"
	suitLetters = "CDHS"
)

// ParseCard reads a rank then a suit, in any case: "5H", "TH" or "10h".
func ParseCard(text string) (Card, error) {
	code := strings.Replace(strings.ToUpper(strings.TrimSpace(text)), "10", "T", 1)
	if len(code) != 2 || !strings.Contains(rankLetters, code[:1]) || !strings.Contains(suitLetters, code[1:]) {
		return Card{}, fmt.Errorf("%q is not a card; write the rank and then the suit, as in 5H, 10C or QS", text)
	}
	return Card{strings.IndexByte(rankLetters, code[0]) + 1, code[1]}, nil
}

// Index returns the rank as it is printed in the card's corner.
func (c Card) Index() string {
	if c.Rank == 10 {
		return "10"
	}
	return rankLetters[c.Rank-1 : c.Rank]
}

// Name returns the card in words: "queen of spades".
func (c Card) Name() string {
	rank := strconv.Itoa(c.Rank)
	if c.Rank == 1 || c.Rank > 10 {
		rank = [...]string{"jack", "queen", "king", "ace"}[(c.Rank+2)%13]
	}
	return rank + " of " + [...]string{"clubs", "diamonds", "hearts", "spades"}[strings.IndexByte(suitLetters, c.Suit)]
}
