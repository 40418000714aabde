// Package euchre lays out Euchre: the calling around the turned card, and then the tricks.
package euchre

import (
	"fmt"

	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/screens/table/tricktable"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play/euchre"
	"headtable/internal/play/tricks"
	"headtable/internal/text/words"
)

type layout struct {
	*tricktable.Table
	view euchre.View
}

// New is a [table.Maker]. The dealer holds one card more while choosing a discard.
func New(t *table.Table) table.Layout { return &layout{Table: tricktable.New(t, euchre.InAHand+1)} }

func (l *layout) Reset() {
	l.view = l.Seen().(euchre.View)
	l.Show(l.view.View)
}

func (l *layout) Pause() table.Pause {
	switch l.view.Phase {
	case euchre.Undealt, euchre.DefenderChooses:
		return table.Blink
	case euchre.Scored, euchre.ThrownIn:
		return table.UntilTap
	}
	return l.Table.Pause()
}

func (l *layout) partner() int { return tricks.Across(l.view.Seat) }

func (l *layout) Draw(f *ui.Frame, room ui.Rect) {
	p := l.Lay(f, room)
	if l.view.Phase == euchre.Scored || l.view.Phase == euchre.ThrownIn {
		l.drawEnd(f, p)
		return
	}
	l.score().Draw(f, p.Score)
	l.trumps().Draw(f, p.Status)
	l.drawSeats(f, p)
	verb := tricks.Play
	switch l.view.Phase {
	case euchre.Undealt:
	case euchre.Playing, euchre.PlayedOut:
		if l.view.Discarded != (piece.Card{}) {
			f.Exit(felt.CardID(l.view.Discarded), p.Middle.Center())
		}
		for card, place := range l.DrawTrick(f, p) {
			l.tagLeftBower(f, card, place)
		}
	case euchre.Discarding:
		verb = euchre.Discard
		l.drawPickUp(f, p)
	default:
		l.drawCalling(f, p)
	}
	hand := l.Offer(f, p, verb)
	for _, held := range hand {
		held.Draw(f)
	}
	for i, card := range l.view.Hand {
		l.tagLeftBower(f, card, hand[i].Rect)
	}
}

// tagLeftBower marks the one trump that does not look like one.
func (l *layout) tagLeftBower(f *ui.Frame, card piece.Card, place ui.Rect) {
	if l.view.Suit(card) != card.Suit {
		tricktable.DrawTag(f, place, "Trump")
	}
}

func (l *layout) drawSeats(f *ui.Frame, p tricktable.Places) {
	for seat := range tricks.Seats {
		name := l.Name(seat)
		if seat == l.partner() {
			name = fmt.Sprintf("%s · Partner", name)
		}
		detail := l.detail(seat)
		if seat == l.view.Dealer && !l.HasDealerTag(f) {
			detail = fmt.Sprintf("Dealer: %s", detail)
		}
		l.DrawSeat(f, p, seat, name, detail)
		tricktable.DrawBacks(f, p, seat, l.held(seat))
	}
	if l.HasDealerTag(f) {
		l.DrawDealerTag(f, p)
	}
}

// held counts the cards that a seat has yet to play.
func (l *layout) held(seat int) int {
	v := l.view
	if v.Phase == euchre.Undealt || v.IsOut[seat] {
		return 0
	}
	return v.Held(seat, euchre.InAHand)
}

func (l *layout) detail(seat int) string {
	v := l.view
	switch {
	case v.IsOut[seat]:
		return "Sits out"
	case v.Phase >= euchre.Playing:
		return words.Count(v.TricksOf(seat), "trick")
	case v.Trump != 0 && seat == v.Maker:
		return "Called"
	case v.HasPassed[seat]:
		return "Passed"
	case seat == v.Turn && v.Trump == 0:
		return "To call"
	}
	return "Waiting"
}

func (l *layout) drawEnd(f *ui.Frame, p tricktable.Places) {
	end := tricktable.End{Aim: "Highest wins"}
	end.Headline, end.Detail = l.outcome()
	l.DrawEnd(f, p, end)
}

func (l *layout) score() tricktable.Note {
	if !l.ShowsScores() {
		return tricktable.Note{Heading: "Euchre", Detail: "Take three tricks"}
	}
	totals := l.Score().Totals
	ours := euchre.TeamOf(l.view.Seat)
	return tricktable.Note{Heading: fmt.Sprintf("We %d · They %d", totals[ours], totals[1-ours]), Detail: l.Ending()}
}

func (l *layout) trumps() tricktable.Note {
	v := l.view
	if v.Trump == 0 {
		return tricktable.Note{Heading: "Trumps", Detail: "Not chosen"}
	}
	caller := l.Says(v.Maker, "You called", "%s called")
	if v.IsShort(v.Maker) {
		caller = l.Says(v.Maker, "You, alone", "%s, alone")
	}
	return tricktable.Note{Heading: "Trumps", Detail: caller, Picture: picture.Suit(v.Trump)}
}
