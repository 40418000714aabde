package cribbage

import (
	"fmt"
	"strings"

	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/felt"
	"headtable/internal/machine/device"
	"headtable/internal/play"
	"headtable/internal/play/cribbage"
	"headtable/internal/text/words"
	"headtable/scorers/cards"
)

func (l *layout) Prompt() string {
	v := l.view
	switch {
	case v.Phase == cribbage.Giving && l.toPick() == 0:
		return l.Says(v.Dealer, "Now put them in your crib.", "Now put them in %s’s crib.")
	case v.Phase == cribbage.Giving:
		return l.Says(v.Dealer, "Tap two cards for your crib.", "Tap two cards for %s’s crib.")
	case v.Phase == cribbage.Claiming:
		return "Add up the points that you see."
	case v.SaidGo[l.opponent()]:
		return "Play another card."
	}
	return table.YourTurn("Tap a card.")
}

func (l *layout) Tell(event play.Event) table.News {
	v := l.view
	seat := event.Seat
	if event.IsOutcome {
		return table.News{Text: l.tellPegged(), Sound: device.PegSound}
	}
	switch event.Move.Verb() {
	case cribbage.Deal:
		return table.News{Text: l.Says(seat, "You deal.", "%s deals."), Sound: device.ShuffleSound, IsEvident: true}
	case cribbage.Give:
		return table.News{Text: l.Says(seat, "You give two cards.", "%s gives two."), Sound: device.CardSound}
	case cribbage.Cut:
		return table.News{Text: fmt.Sprintf("The starter is the %s.", felt.Unbroken(v.Starter)), Sound: device.CardSound, IsEvident: true}
	case cribbage.Play:
		text := l.Says(seat, "You play the %s, for %d.", "%s plays the %s, for %d.", event.Move.Card(), v.Count)
		return table.News{Text: text, Sound: device.CardSound}
	case cribbage.Go:
		return table.News{Text: l.Says(seat, "No card of yours fits, so you say “Go”.", "%s says “Go”.")}
	case cribbage.Restart:
		return table.News{Text: "The count starts again."}
	case cribbage.Show:
		return table.News{Text: l.tellShown(), Sound: device.CardSound}
	case cribbage.Claim:
		return table.News{Text: l.tellClaim(v.Showing())}
	case cribbage.Count:
		return table.News{Text: call(v.Showing())}
	}
	return table.News{Text: l.tellCounted(v.Showing())}
}

// tellPegged is silent in the show, where the count has said it all.
func (l *layout) tellPegged() string {
	found := l.view.Scored
	if len(found) == 0 {
		return ""
	}
	return l.Says(l.view.Scorer, "You peg\u00a0%d for\u00a0%s.", "%s pegs\u00a0%d for\u00a0%s.", cribbage.Points(found), words.And(cribbage.Names(found)))
}

func (l *layout) tellShown() string {
	showing := l.view.Showing()
	if l.IsMyTurn() {
		return fmt.Sprintf("%s The starter is the %s.", l.readShown(), l.view.Starter)
	}
	if showing.IsCrib {
		return l.Says(showing.Seat, "Now for your crib.", "Now for %s’s crib.")
	}
	return l.Says(showing.Seat, "Now for your hand.", "Now for %s’s hand.")
}

// call says the latest combination as players do, with the points so far.
func call(showing cribbage.Showing) string {
	found := showing.Combinations[:showing.Counted]
	latest := found[len(found)-1]
	soFar := words.Spelled(cribbage.Points(found))
	if latest.Kind != cards.Fifteen {
		return fmt.Sprintf("%s makes\u00a0%s.", words.Capital(latest.Name), soFar)
	}
	var pips []string
	for _, card := range latest.Cards {
		pips = append(pips, words.Number(card.Pips()))
	}
	return fmt.Sprintf("%s: fifteen\u00a0%s.", strings.Join(pips, " + "), soFar)
}

func (l *layout) tellCounted(showing cribbage.Showing) string {
	points := cribbage.Points(showing.Combinations)
	if found := missed(showing); found != nil {
		return fmt.Sprintf("You peg all %d: did you see %s?", points, nameGroup(found))
	}
	if points == 0 {
		return "Nothing to peg."
	}
	return l.tellPoints(showing.Seat, points)
}

func (l *layout) tellPoints(seat, points int) string {
	return l.Says(seat, "You peg %d.", "%s pegs\u00a0%d.", points)
}

func (l *layout) readShown() string {
	showing := l.view.Showing()
	return fmt.Sprintf("%s is %s.", l.nameOf(showing), felt.NameCards(showing.Cards))
}

func (l *layout) ReadHand() string {
	v := l.view
	switch {
	case l.isShow():
		return fmt.Sprintf("You kept %s.", felt.NameCards(v.Kept))
	case len(v.Hand) == 0:
		return "You have played all your cards."
	}
	return fmt.Sprintf("You hold %s.", felt.NameCards(v.Hand))
}

func (l *layout) ReadTable() string {
	v := l.view
	sentences := []string{l.Says(v.Dealer, "It is your crib.", "It is %s’s crib.")}
	if v.Phase > cribbage.Cutting {
		sentences = append(sentences, fmt.Sprintf("The starter is the %s.", v.Starter))
	}
	for _, laid := range v.Laid {
		sentences = append(sentences, l.Says(laid.Seat, "You played the %s.", "%s played the %s.", laid.Card))
	}
	if l.isShow() {
		sentences = append(sentences, l.readShown())
	} else {
		sentences = append(sentences, fmt.Sprintf("The count is %d.", v.Count))
	}
	for seat, total := range v.Score.Totals {
		if l.ShowsScores() || l.IsYou(seat) {
			sentences = append(sentences, l.Says(seat, "You have %s.", "%s has %s.", words.Count(total, "point")))
		}
	}
	return strings.Join(sentences, " ")
}

func (l *layout) whoseCrib() string { return l.Says(l.view.Dealer, "Your crib", "%s’s crib") }
