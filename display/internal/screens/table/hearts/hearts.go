// Package hearts lays out Hearts: the pass, the tricks, and the points that each seat has taken.
package hearts

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/screens/table/tricktable"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play/hearts"
	"headtable/internal/play/tricks"
	"headtable/internal/text/words"
)

type layout struct {
	*tricktable.Table
	view hearts.View
	// picked holds the cards that are to be passed, each in its place in the middle. An empty place has the zero Card.
	picked []piece.Card
}

// New is a [table.Maker].
func New(t *table.Table) table.Layout { return &layout{Table: tricktable.New(t, hearts.InAHand)} }

func (l *layout) Reset() {
	l.view = l.Seen().(hearts.View)
	l.Show(l.view.View)
	l.picked = make([]piece.Card, hearts.ToPass-len(l.view.Given))
}

func (l *layout) Pause() table.Pause {
	switch {
	case l.view.Phase == hearts.Undealt:
		return table.Blink
	case l.view.Phase == hearts.Passing:
		return table.NoPause
	case l.view.Phase == hearts.Scored:
		return table.UntilTap
	case l.IsIdle():
		return table.Look
	}
	return l.Table.Pause()
}

func (l *layout) isPicking() bool { return l.view.Phase == hearts.Passing && l.IsMyTurn() }

func (l *layout) Draw(f *ui.Frame, room ui.Rect) {
	p := l.Lay(f, room)
	l.drawTotals(f, p.Score)
	l.drawStatus(f, p.Status)
	l.DrawSeats(f, p, func(seat int) string { return l.detail(f, seat) })
	switch {
	case l.view.Phase == hearts.Scored:
		l.drawOutcome(f, p.Middle.Inset(3*f.Gap, 0))
		l.DrawEnd(f, p)
	case l.isPicking():
		l.drawPicking(f, p)
	default:
		l.drawPlay(f, p)
	}
}

func (l *layout) drawPlay(f *ui.Frame, p tricktable.Places) {
	v := l.view
	if l.IsIdle() {
		l.drawReceived(f, p)
	}
	l.DrawTrick(f, p)
	hand := l.Offer(f, p, tricks.Play)
	for i, card := range v.Hand {
		if slices.Contains(v.Received, card) {
			hand[i].From = p.Seats[v.From].Center()
		}
	}
	tricktable.DrawHand(f, hand)
}

// detail leaves out the tricks, which score nothing, where a plate is short.
func (l *layout) detail(f *ui.Frame, seat int) string {
	points := words.Count(hearts.Points(l.view.TakenBy(seat)...), "point")
	if f.Class != ui.Large {
		return points
	}
	return fmt.Sprintf("%s, %s", points, words.Count(l.view.TricksOf(seat), "trick"))
}

// drawTotals shows the score of the game so far, two seats to a line.
func (l *layout) drawTotals(f *ui.Frame, r ui.Rect) {
	if !l.ShowsScores() {
		tricktable.DrawNote(f, r, nil, "Hearts", "Take few points")
		return
	}
	f.Card(r, scene.Note, false)
	room := r.Inset(f.Gap, f.Gap/4)
	size := f.MinCap
	if f.Class == ui.Large {
		size *= 1.1
		f.Label(room.CutLeft(room.W/4, f.Gap/2), ui.Label{Text: "Score", Size: size, Bold: true, Ink: scene.Heading, OneLine: true})
	}
	for seat, cell := range room.Grid(2, 2, 0) {
		text := fmt.Sprintf("%s\u00a0%s", l.Name(seat), words.Number(l.Score().Totals[seat]))
		f.Label(cell, ui.Label{Text: text, Size: size, OneLine: true})
	}
}

// drawStatus shows what players try to remember: whether hearts are broken, and where the queen is.
func (l *layout) drawStatus(f *ui.Frame, r ui.Rect) {
	heading := "Not broken"
	if l.view.IsBroken() {
		heading = "Broken"
	}
	detail := "No queen yet"
	if slices.Contains(l.view.Played(), hearts.QueenOfSpades) {
		detail = "Queen gone"
	}
	if l.view.Phase == hearts.Scored && l.ShowsScores() {
		tricktable.DrawNote(f, r, nil, "Lowest wins", l.Ending())
		return
	}
	tricktable.DrawNote(f, r, picture.Suit('H'), heading, detail)
}

// drawOutcome shows the queen, beside what became of her.
func (l *layout) drawOutcome(f *ui.Frame, r ui.Rect) {
	room := felt.Panel(f, r.Middle(r.W, min(r.H, r.W*0.5)))
	queen := room.CutLeft(min(room.W*0.27, room.H/picture.CardHeight), 1.5*f.Gap)
	f.Figure(queen, picture.Card(hearts.QueenOfSpades), scene.Body, "")
	f.Label(room, ui.Label{Text: l.outcome(), Size: f.Prominent(), Bold: true})
}
