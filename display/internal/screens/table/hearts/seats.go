package hearts

import (
	"fmt"
	"slices"

	"headtable/display/internal/screens/table/tricktable"
	"headtable/display/internal/ui"
	"headtable/internal/play/hearts"
	"headtable/internal/play/tricks"
	"headtable/internal/text/words"
)

func (l *layout) drawSeats(f *ui.Frame, p tricktable.Places) {
	for seat := range tricks.Seats {
		l.DrawBadgedSeat(f, p, seat, l.total(seat), l.badges(seat))
		tricktable.DrawBacks(f, p, seat, l.view.Held(seat, hearts.InAHand))
	}
}

// drawGoal says when the game ends, and how it is won.
func (l *layout) drawGoal(f *ui.Frame, p tricktable.Places) {
	goal := tricktable.Note{Heading: l.Ending(), Detail: aim}
	switch {
	case !l.ShowsScores():
		goal = tricktable.Note{Heading: "One hand", Detail: "Take few points"}
	case f.Class == ui.Large:
		goal.Detail = "Lowest score wins"
	}
	goal.Draw(f, p.Score)
}

// mayLead says whether hearts may be led.
func (l *layout) mayLead() string {
	if l.view.IsBroken() {
		return "Hearts are\u00a0broken."
	}
	return "Hearts are not\u00a0broken."
}

// total is a seat's in the game. Gentle play has none.
func (l *layout) total(seat int) string {
	if !l.ShowsScores() {
		return ""
	}
	return fmt.Sprintf("Score %s", words.Number(l.Score().Totals[seat]))
}

// badges stand for the hearts and the queen that a seat has taken in this hand.
func (l *layout) badges(seat int) (badges []tricktable.Badge) {
	taken := l.view.TakenBy(seat)
	if count := len(l.view.InSuit(taken, hearts.Suit)); count > 0 {
		badges = append(badges, tricktable.Badge{Suit: hearts.Suit, Text: fmt.Sprintf("+%d", count)})
	}
	if slices.Contains(taken, hearts.QueenOfSpades) {
		badges = append(badges, tricktable.Badge{Suit: hearts.QueenOfSpades.Suit, Text: "Q"})
	}
	return badges
}
