// Package euchre lays out Euchre: the calling around the turned card, and then the tricks.
package euchre

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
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
	l.drawScore(f, p.Score)
	l.drawTrump(f, p.Status)
	l.DrawSeats(f, p, func(seat int) string { return l.detail(f, seat) })
	verb := tricks.Play
	switch l.view.Phase {
	case euchre.Undealt:
	case euchre.Scored, euchre.ThrownIn:
		l.drawOutcome(f, p.Middle.Inset(3*f.Gap, f.Gap/2))
		l.DrawEnd(f, p)
		return
	case euchre.Playing, euchre.PlayedOut:
		if l.view.Discarded != (piece.Card{}) {
			f.Exit(felt.CardID(l.view.Discarded), p.Middle.Center())
		}
		l.DrawTrick(f, p)
	case euchre.Discarding:
		verb = euchre.Discard
		l.drawPickUp(f, p)
	default:
		l.drawCalling(f, p)
	}
	tricktable.DrawHand(f, l.Offer(f, p, verb))
}

func (l *layout) detail(f *ui.Frame, seat int) string {
	v := l.view
	detail := words.Count(v.TricksOf(seat), "trick")
	switch {
	case v.IsOut[seat]:
		return "Sits out"
	case v.Phase >= euchre.Playing && v.Phase != euchre.ThrownIn:
	case v.Trump != 0 && seat == v.Maker:
		detail = "Called"
	case v.HasPassed[seat]:
		detail = "Passed"
	case seat == v.Turn && v.Trump == 0:
		detail = "To call"
	case seat == v.Dealer:
		detail = "Dealer"
	case seat == l.partner():
		return "Partner"
	default:
		return "Waiting"
	}
	if seat == l.partner() && f.Class == ui.Large {
		return fmt.Sprintf("Partner · %s", detail)
	}
	return detail
}

func (l *layout) drawOutcome(f *ui.Frame, r ui.Rect) {
	headline, detail := l.outcome()
	room := felt.Panel(f, r.Middle(r.W, min(r.H, r.W/2)))
	top := room.CutTop(room.H*0.38, 0)
	f.Label(top, ui.Label{Text: headline, Size: f.Prominent() * 1.2, Bold: true, Ink: scene.Heading, Align: ui.Center, OneLine: true})
	f.Label(room, ui.Label{Text: detail, Size: max(f.Reading, f.MinCap*1.5), Align: ui.Center})
}

func (l *layout) drawScore(f *ui.Frame, r ui.Rect) {
	if !l.ShowsScores() {
		tricktable.DrawNote(f, r, nil, "Your partner", l.Name(l.partner()))
		return
	}
	totals := l.Score().Totals
	ours := euchre.TeamOf(l.view.Seat)
	tricktable.DrawNote(f, r, nil, fmt.Sprintf("We %d · They %d", totals[ours], totals[1-ours]), l.Ending())
}

func (l *layout) drawTrump(f *ui.Frame, r ui.Rect) {
	v := l.view
	switch {
	case v.Trump == 0:
		tricktable.DrawNote(f, r, nil, "Trumps", "Not chosen")
	case v.IsShort(v.Maker):
		tricktable.DrawNote(f, r, picture.Suit(v.Trump), "Trumps", l.Says(v.Maker, "You, alone", "%s, alone"))
	default:
		tricktable.DrawNote(f, r, picture.Suit(v.Trump), "Trumps", l.Says(v.Maker, "You called", "%s called"))
	}
}
