package concentration

import (
	"fmt"
	"strings"

	"headtable/display/internal/screens/table"
	"headtable/internal/art/picture"
	"headtable/internal/machine/device"
	"headtable/internal/play"
	"headtable/internal/play/concentration"
	"headtable/internal/text/words"
)

// nameAt says what a card that has been seen shows.
func (l *layout) nameAt(place int) string {
	card := l.view.Places[place]
	if l.view.HasPictures {
		return picture.KeepsakeName(card.Rank - 1)
	}
	return card.String()
}

func (l *layout) Prompt() string {
	v := l.view
	switch {
	case len(v.Up) == 1 && !v.HasPictures:
		return l.Says(v.Turn, "Now find the same number or letter.", "%s, find the same number or letter.")
	case len(v.Up) == 1:
		return l.Says(v.Turn, "Now find the other %s.", "%s, find the other %s.", l.nameAt(v.Up[0]))
	case len(v.Up) == 0:
		return l.Says(v.Turn, "Tap any card.", "%s, tap any card.")
	case v.IsWon(v.Up[0]):
		return l.Says(v.Turn, "A pair! Tap any card.", "A pair! %s, go again.")
	}
	return l.Says(v.Turn, "Not a pair. Tap any card.", "Not a pair. %s, your turn.")
}

func (l *layout) Tell(event play.Event) table.News {
	// The prompt says whether two cards are a pair, for as long as they are up.
	switch {
	case event.Move == concentration.Miss:
		return table.News{}
	case event.Move == concentration.Pair && l.IsMyTurn():
		return table.News{Sound: device.PegSound}
	case event.Move == concentration.Pair:
		return table.News{Text: "That is the last pair!", Sound: device.PegSound}
	}
	return table.News{Text: fmt.Sprintf("It is the %s.", l.nameAt(concentration.PlaceOf(event.Move))), Sound: device.CardSound, IsEvident: true}
}

func (l *layout) ReadHand() string {
	var sentences []string
	for seat := range l.Setup().Names {
		sentences = append(sentences, l.Says(seat, "You have found %s.", "%s has found %s.", words.Count(len(l.view.WinsOf(seat)), "pair")))
	}
	return strings.Join(sentences, " ")
}

func (l *layout) ReadTable() string {
	var sentences, down []string
	if hint := l.Hint(); hint != "" {
		sentences = append(sentences, fmt.Sprintf("The hint is card %d.", concentration.PlaceOf(hint)+1))
	}
	for place := range l.view.Places {
		switch {
		case l.isUp(place):
			sentences = append(sentences, fmt.Sprintf("Card %d is the %s.", place+1, l.nameAt(place)))
		case !l.view.IsWon(place):
			down = append(down, words.Number(place+1))
		}
	}
	if len(down) > 0 {
		format := words.ForCount(len(down), "Card %s is face down.", "Cards %s are face down.")
		sentences = append(sentences, fmt.Sprintf(format, words.And(down)))
	}
	return strings.Join(sentences, " ")
}

// Summary implements [table.Summarizer].
func (l *layout) Summary() string {
	return fmt.Sprintf("%d of %s found", len(l.view.Wins), words.Count(l.view.Pairs(), "pair"))
}

// Judge implements [table.Judge]. Alone, the feat is the fewest turns.
func (l *layout) Judge(r *table.Result) {
	v := l.view
	if !l.isAlone() {
		return
	}
	*r = table.Result{IsWin: true, Headline: "You found every pair!"}
	if l.ShowsScores() {
		feat := fmt.Sprintf("%s in %s", words.Count(v.Pairs(), "pair"), words.Count(v.Turns, "turn"))
		r.Remark = fmt.Sprintf("That was %s.", feat)
		r.Feat = table.Feat{Key: fmt.Sprint(v.Pairs(), " pairs"), Value: v.Turns, LowIsBetter: true, Words: feat}
	}
}
