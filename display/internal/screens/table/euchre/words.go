package euchre

import (
	"fmt"
	"strings"

	"headtable/display/internal/screens/table"
	"headtable/internal/machine/device"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/euchre"
	"headtable/internal/play/tricks"
	"headtable/internal/text/words"
)

func (l *layout) Prompt() string {
	v := l.view
	switch {
	case v.Phase == euchre.FirstRound:
		return fmt.Sprintf("Do you want %s as trumps?", piece.SuitName(v.Upcard.Suit))
	case v.IsStuck():
		return "You dealt, so you must name a suit."
	case v.Phase == euchre.SecondRound:
		return "Name another suit, or pass."
	case v.Phase == euchre.MakerChooses:
		return "Will you play alone?"
	case v.Phase == euchre.DefenderChooses:
		return "Will you defend alone?"
	case v.Phase == euchre.Discarding:
		return "Tap a card to put away."
	}
	return l.Table.Prompt()
}

func (l *layout) Tell(event play.Event) table.News {
	v := l.view
	seat := event.Seat
	switch event.Move.Verb() {
	case euchre.TurnUp:
		return table.News{Text: fmt.Sprintf("The %s is turned up.", v.Upcard), IsEvident: true}
	case euchre.Pass:
		return table.News{Text: l.tellPass(seat)}
	case euchre.Call:
		return table.News{Text: l.Says(seat, "You make %s trumps.", "%s makes %s trumps.", piece.SuitName(v.Trump))}
	case euchre.Alone:
		return table.News{Text: l.Says(seat, "You go alone.", "%s goes alone.")}
	case euchre.Together:
		if v.Phase == euchre.Discarding {
			return table.News{Text: l.Says(v.Dealer, "You pick up the %s.", "%s picks up the %s.", v.Upcard), Sound: device.CardSound}
		}
	case euchre.Discard:
		return table.News{Text: fmt.Sprintf("You put away the %s.", event.Move.Card()), Sound: device.CardSound}
	case tricks.Score:
		return table.News{Text: l.tellOutcome(), Sound: device.PegSound}
	}
	return l.Table.Tell(event)
}

func (l *layout) tellPass(seat int) string {
	switch {
	case l.view.Phase == euchre.ThrownIn:
		return l.tellOutcome()
	case seat == l.view.Dealer:
		return l.Says(seat, "You turn the card down.", "%s turns the card down.")
	}
	return l.Says(seat, "You pass.", "%s passes.")
}

// outcome says how a hand ended, and who took the tricks.
func (l *layout) outcome() (headline, detail string) {
	v := l.view
	if v.Phase == euchre.ThrownIn {
		return "All passed.", "Nobody scores in this hand."
	}
	winner := v.Maker
	headline = "You made it!"
	if euchre.TeamOf(winner) != euchre.TeamOf(v.Seat) {
		headline = "They made it."
	}
	switch taken := v.TeamTricks(v.Maker); {
	case taken < euchre.ToMakeIt:
		winner = tricks.LeftOf(v.Maker)
		headline = "A euchre!"
	case taken == euchre.InAHand:
		headline = "A march!"
	}
	return headline, fmt.Sprintf("%s took %s.", l.SideName(euchre.TeamOf(winner)), words.Count(v.TeamTricks(winner), "trick"))
}

// tellOutcome adds the points, which the panel shows in its totals.
func (l *layout) tellOutcome() string {
	headline, detail := l.outcome()
	sentences := []string{headline, detail}
	for _, side := range l.LastStandings() {
		if side.Gained > 0 {
			sentences = append(sentences, fmt.Sprintf("That scores %s.", words.Count(side.Gained, "point")))
		}
	}
	return strings.Join(sentences, " ")
}

func (l *layout) ReadTable() string {
	v := l.view
	sentences := []string{fmt.Sprintf("%s is your partner.", l.Name(l.partner()))}
	switch {
	case v.Trump != 0:
		sentences = append(sentences,
			l.Says(v.Maker, "You made %s trumps.", "%s made %s trumps.", piece.SuitName(v.Trump)),
			fmt.Sprintf("Your team has %s, and theirs has %d.", words.Count(v.TeamTricks(v.Seat), "trick"), v.TeamTricks(tricks.LeftOf(v.Seat))))
	case v.Phase == euchre.FirstRound:
		sentences = append(sentences, fmt.Sprintf("The %s is turned up.", v.Upcard))
	case v.Phase == euchre.SecondRound:
		sentences = append(sentences, fmt.Sprintf("The %s was turned down.", v.Upcard))
	}
	for seat, isOut := range v.IsOut {
		if isOut {
			sentences = append(sentences, l.Says(seat, "You are sitting out.", "%s is sitting out."))
		}
	}
	return strings.Join(append(sentences, l.ReadTrick(), l.ReadTotals()), " ")
}
