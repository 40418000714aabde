package piece

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"headtable/internal/text/words"
)

// A Card is a playing card. The zero Card lies face down.
type Card struct {
	// Rank runs from 1, the ace, to 13, the king.
	Rank int
	// Suit is one of [Suits].
	Suit byte
}

// The ranks that have names.
const (
	Ace   = 1
	Jack  = 11
	Queen = 12
	King  = 13
)

// Suits lists the suits' letters, with black and red alternating.
const Suits = "CDSH"

const rankLetters = "A23456789TJQK"

var (
	rankNames = map[int]string{Ace: "ace", Jack: "jack", Queen: "queen", King: "king"}
	suitNames = map[byte]string{'C': "club", 'D': "diamond", 'H': "heart", 'S': "spade"}
)

// RankName returns "ace", "7" and so on.
func RankName(rank int) string { return cmp.Or(rankNames[rank], strconv.Itoa(rank)) }

// SuitNoun returns what one card of a suit is called: "heart".
func SuitNoun(suit byte) string { return suitNames[suit] }

// SuitName returns "hearts" and so on.
func SuitName(suit byte) string { return words.Plural(suitNames[suit]) }

// IsRed reports whether a suit is hearts or diamonds.
func IsRed(suit byte) bool { return suit == 'H' || suit == 'D' }

// A BadCardError is some text that names no card.
type BadCardError string

func (e BadCardError) Error() string {
	return fmt.Sprintf("%q is not a card; write the rank and then the suit, as in 5H, 10C or QS", string(e))
}

// ParseCard reads a rank then a suit, in any case: "5H", "TH" or "10h".
func ParseCard(text string) (Card, error) {
	code := strings.Replace(strings.ToUpper(strings.TrimSpace(text)), "10", "T", 1)
	if len(code) != 2 || !strings.Contains(rankLetters, code[:1]) || !strings.Contains(Suits, code[1:]) {
		return Card{}, BadCardError(text)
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

// String returns the card in words: "queen of spades".
func (c Card) String() string {
	if c == (Card{}) {
		return "a card face down"
	}
	return RankName(c.Rank) + " of " + SuitName(c.Suit)
}

// MarshalText writes the card as [ParseCard] reads it.
func (c Card) MarshalText() ([]byte, error) {
	if !c.isValid() {
		return []byte("?"), nil
	}
	return append([]byte(c.Index()), c.Suit), nil
}

// UnmarshalText is [ParseCard].
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCard(string(text))
	return err
}

func (c Card) isValid() bool {
	return Ace <= c.Rank && c.Rank <= King && strings.IndexByte(Suits, c.Suit) >= 0
}

// Pips returns the card's value with the ace as 1 and the court cards as 10.
func (c Card) Pips() int { return min(c.Rank, 10) }

// ByRank orders cards from the ace up.
func ByRank(a, b Card) int { return cmp.Or(cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.Suit, b.Suit)) }

// CheckOneDeck refuses cards that could not all come from one deck.
func CheckOneDeck(cards []Card) error {
	for i, card := range cards {
		if !card.isValid() {
			return errors.New("one of the cards is missing")
		}
		if slices.Contains(cards[:i], card) {
			return fmt.Errorf("the %s is there twice", card)
		}
	}
	return nil
}
