package klondike

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"headtable/internal/piece"
	"headtable/internal/play"
)

// A view is all that the player can see.
type view struct {
	// shown holds the face-up cards by place, and down counts the rest.
	shown [places][]piece.Card
	down  [places]int
	// built is the top rank on each foundation.
	built [len(piece.Suits)]int
	// idle counts the turns of the stock since a card was moved.
	idle int
}

func top(pile []piece.Card) piece.Card { return pile[len(pile)-1] }

func (v view) inStockAndWaste() int { return v.down[stock] + len(v.shown[waste]) }

// movable returns the cards that would go from one place to another, or nil.
func (v view) movable(from, to int) []piece.Card {
	cards := v.shown[from]
	switch {
	case len(cards) == 0 || to < foundations || to == from:
		return nil
	case from == waste || to == foundations:
		cards = cards[len(cards)-1:]
	}
	if at := slices.IndexFunc(cards, func(c piece.Card) bool { return v.fits(c, to) }); at >= 0 {
		return cards[at:]
	}
	return nil
}

func (v view) fits(card piece.Card, place int) bool {
	switch {
	case place == foundations:
		return card.Rank == v.built[strings.IndexByte(piece.Suits, card.Suit)]+1
	case len(v.shown[place]) == 0:
		return card.Rank == piece.King
	}
	under := top(v.shown[place])
	return card.Rank == under.Rank-1 && piece.IsRed(card.Suit) != piece.IsRed(under.Suit)
}

// whyNot explains a move that cannot be made.
func (v view) whyNot(from, place int) error {
	switch {
	case from == foundations:
		return errors.New("cards stay on the foundations")
	case len(v.shown[from]) == 0:
		return errors.New("there is no card there to move")
	case place < foundations || place == from:
		return errors.New("a card can go only on a foundation or another column")
	case place == foundations:
		card := top(v.shown[from])
		card.Rank = v.built[strings.IndexByte(piece.Suits, card.Suit)] + 1
		return fmt.Errorf("that foundation needs the %s next", card.String())
	case len(v.shown[place]) == 0:
		return errors.New("only a king can go in an empty column")
	}
	under := top(v.shown[place])
	if under.Rank == piece.Ace {
		return errors.New("nothing goes on an ace in a column")
	}
	color := "red"
	if piece.IsRed(under.Suit) {
		color = "black"
	}
	rank, _, _ := strings.Cut(piece.Card{Rank: under.Rank - 1, Suit: under.Suit}.String(), " ")
	return fmt.Errorf("only a %s %s can go on the %s", color, rank, under.String())
}

// merit ranks a move and says why. One with none makes no progress.
func (v view) merit(from, to int, cards []piece.Card) (merit int, why string) {
	clears := from != waste && len(cards) == len(v.shown[from])
	switch {
	case to == foundations && cards[0].Rank <= slices.Min(v.built[:])+2:
		return 100, "Low cards are best on the foundations."
	case clears && v.down[from] > 0:
		return 50 + v.down[from], "That turns up a hidden card."
	case from == waste && to != foundations:
		return 30, "That brings one more card into play."
	case to == foundations:
		return 20, "It is the next that its foundation needs."
	case clears && len(v.shown[to]) > 0:
		return 10, "That makes room for a king."
	}
	return 0, ""
}

func (v view) advise() play.Advice {
	best := play.Advice{Move: play.Move{Verb: turnVerb}, Reason: "Tap the stock. No card has a useful move just now."}
	if v.idle > v.inStockAndWaste() || v.inStockAndWaste() == 0 {
		best = play.Advice{Move: play.Move{Verb: stopVerb}, Reason: "The stock has nothing more for you, so this deal looks stuck."}
	}
	most := 0
	for from := range places {
		for to := foundations; to < places; to++ {
			cards := v.movable(from, to)
			if cards == nil {
				continue
			}
			if merit, why := v.merit(from, to, cards); merit > most {
				most = merit
				best = play.Advice{Move: shift(from, to), Picks: play.Pick(from), Reason: fmt.Sprintf("Move the %s %s. %s", cards[0].String(), v.onto(to), why)}
			}
		}
	}
	return best
}

func (v view) onto(place int) string {
	switch {
	case place == foundations:
		return "to the foundations"
	case len(v.shown[place]) == 0:
		return "to the empty column"
	}
	return "onto the " + top(v.shown[place]).String()
}
