package hearts

import (
	"fmt"
	"slices"
	"strings"

	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/felt"
	"headtable/internal/machine/device"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/hearts"
	"headtable/internal/play/tricks"
	"headtable/internal/text/words"
)

func (l *layout) Prompt() string {
	switch {
	case l.isPicking() && l.toPick() == hearts.ToPass:
		return fmt.Sprintf("Tap three cards to pass to %s.", l.Name(l.view.To))
	case l.isPicking() && l.toPick() > 0:
		return fmt.Sprintf("Tap %s more.", words.Spelled(l.toPick()))
	case l.isPicking():
		return "Pass them, or tap one to take it back."
	case l.IsIdle() && !l.HasLifted():
		return "You start. Lead the 2 of clubs."
	}
	return l.Table.Prompt()
}

func (l *layout) Tell(event play.Event) table.News {
	v := l.view
	switch event.Move.Verb() {
	case hearts.Receive:
		return table.News{Text: fmt.Sprintf("%s passed you %s.", l.Name(v.From), felt.NameCards(v.Received)), Sound: device.CardSound, IsEvident: true}
	case tricks.Take:
		if points := hearts.Points(v.Past[len(v.Past)-1].Cards...); points > 0 {
			return table.News{Text: l.Says(event.Seat, "You take %s.", "%s takes %s.", words.Count(points, "point"))}
		}
	case tricks.Score:
		taken := words.Count(hearts.Points(v.TakenBy(v.Seat)...), "point")
		headline, detail := l.outcome()
		outcome := strings.TrimSpace(headline + " " + detail)
		return table.News{Text: fmt.Sprintf("%s You took %s in this hand.", outcome, taken), Sound: device.PegSound}
	case tricks.Deal:
		if v.To == v.Seat {
			return table.News{Text: "There is no passing in this hand.", Sound: device.ShuffleSound}
		}
	}
	return l.Table.Tell(event)
}

func (l *layout) takerOf(card piece.Card) int {
	at := slices.IndexFunc(l.view.Past, func(trick tricks.Trick) bool { return slices.Contains(trick.Cards, card) })
	return l.view.Taker(l.view.Past[at])
}

// outcome says who took the cards that mattered most.
func (l *layout) outcome() (headline, detail string) {
	seat := l.takerOf(hearts.QueenOfSpades)
	headline = l.Says(seat, "You took the queen.", "%s took the queen.")
	if hearts.Points(l.view.TakenBy(seat)...) == hearts.AllPoints {
		headline = l.Says(seat, "You shot the moon!", "%s shot the moon!")
	}
	if !l.view.JackCounts() {
		return headline, ""
	}
	return headline, l.Says(l.takerOf(hearts.JackOfDiamonds), "You took the jack.", "%s took the jack.")
}

func (l *layout) ReadTable() string {
	sentences := []string{l.ReadTrick()}
	if picked := play.Without(l.picked, noCard); len(picked) > 0 {
		sentences = append(sentences, fmt.Sprintf("You have picked %s.", felt.NameCards(picked)))
	}
	for seat := range tricks.Seats {
		if points := hearts.Points(l.view.TakenBy(seat)...); points > 0 {
			sentences = append(sentences, l.Says(seat, "You have taken %s.", "%s has taken %s.", words.Count(points, "point")))
		}
	}
	if l.view.IsBroken() {
		sentences = append(sentences, "Hearts are broken.")
	}
	return strings.Join(append(sentences, l.ReadTotals()), " ")
}
