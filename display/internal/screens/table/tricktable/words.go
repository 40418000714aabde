package tricktable

import (
	"fmt"
	"strings"

	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/felt"
	"headtable/internal/machine/device"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/tricks"
)

// Prompt asks for a card.
func (t *Table) Prompt() string {
	v := t.view
	switch {
	case t.HasLifted():
		return "Tap it again to play it."
	case len(v.Trick.Cards) == 0:
		return "Your lead. Tap a card."
	}
	led := v.Suit(v.Trick.Cards[0])
	if len(v.InSuit(v.Hand, led)) == 0 {
		return fmt.Sprintf("You have no %s. Play another.", piece.SuitName(led))
	}
	return table.YourTurn(fmt.Sprintf("Follow with a %s.", piece.SuitNoun(led)))
}

// Tell puts into words the events that these games share.
func (t *Table) Tell(event play.Event) table.News {
	switch event.Move.Verb() {
	case tricks.Deal:
		return table.News{Text: t.Says(event.Seat, "You deal.", "%s deals."), Sound: device.ShuffleSound, IsEvident: true}
	case tricks.Play:
		return table.News{Text: t.Says(event.Seat, "You play the %s.", "%s plays the %s.", event.Move.Card()), Sound: device.CardSound, IsEvident: true}
	case tricks.Take:
		return table.News{Text: t.Says(event.Seat, "You take the trick.", "%s takes the trick.")}
	}
	return table.News{}
}

// ReadHand says what the player holds, and what may be played if that is not all of it.
func (t *Table) ReadHand() string {
	v := t.view
	if len(v.Hand) == 0 {
		return "You have no cards left."
	}
	text := fmt.Sprintf("You hold %s.", felt.NameCards(v.Hand))
	var playable []piece.Card
	for _, move := range t.Seen().Moves() {
		if move.Verb() == tricks.Play {
			playable = append(playable, move.Card())
		}
	}
	if len(playable) == 0 || len(playable) == len(v.Hand) {
		return text
	}
	return fmt.Sprintf("%s You may play %s.", text, felt.NameCards(playable))
}

// ReadTrick says who dealt, and what has been played to the trick in the middle.
func (t *Table) ReadTrick() string {
	sentences := []string{t.Says(t.view.Dealer, "You dealt.", "%s dealt.")}
	trick := t.view.Trick
	if t.isBetweenTricks() {
		trick = t.lastTrick()
	}
	for i, seat := range trick.Seats {
		sentences = append(sentences, t.Says(seat, "You played the %s.", "%s played the %s.", trick.Cards[i]))
	}
	switch {
	case t.isBetweenTricks():
		sentences = append(sentences, t.Says(t.view.Taker(trick), "You took the trick.", "%s took the trick."))
	case len(trick.Cards) > 0:
		sentences = append(sentences, fmt.Sprintf("The %s is winning.", t.view.Winning()))
	}
	return strings.Join(sentences, " ")
}
