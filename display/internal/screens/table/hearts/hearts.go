// Package hearts lays out Hearts: the pass, the tricks, and the points that each seat has taken.
package hearts

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/tricktable"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play/hearts"
	"headtable/internal/play/tricks"
	"headtable/internal/text/words"
)

const aim = "Lowest wins"

type layout struct {
	*tricktable.Table
	view hearts.View
	// picked holds the cards that are to be passed, each in its place in the tray. An empty place has the zero Card.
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
	switch {
	case l.view.Phase == hearts.Scored:
		headline, detail := l.outcome()
		l.DrawEnd(f, p, tricktable.End{Headline: headline, Detail: detail, Emblem: picture.Card(hearts.QueenOfSpades), Aim: aim})
	case l.isPicking() && l.IsCrowded(f, p):
		l.drawPickingInRows(f, p)
	case l.isPicking():
		l.drawSeats(f, p)
		l.drawPicking(f, p, p.Middle, l.hold(f, p, l.view.Hand))
	default:
		l.drawSeats(f, p)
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

// drawSeats draws the players, between the aim of the game and the state of the hand.
func (l *layout) drawSeats(f *ui.Frame, p tricktable.Places) {
	switch {
	case !l.ShowsScores():
		tricktable.DrawNote(f, p.Score, ui.Left, "Hearts", "Take few points")
	case f.Class == ui.Large:
		tricktable.DrawNote(f, p.Score, ui.Left, aim, l.Ending())
	default:
		l.drawTotals(f, p.Score)
	}
	l.drawStatus(f, p.Status)
	for seat := range tricks.Seats {
		l.drawSeat(f, p, seat)
	}
}

// drawTotals gives the game's score a corner of its own, where the plates have no room for it.
func (l *layout) drawTotals(f *ui.Frame, r ui.Rect) {
	totals := l.Score().Totals
	cells := r.Grid(2, 2, 0)
	for seat, total := range totals {
		text := l.Name(seat) + "\u00a0" + words.Number(total)
		f.Label(cells[seat], ui.Label{Text: text, Size: f.MinCap, Ink: scene.OnFelt, OneLine: true})
	}
}

// drawSeat shows a seat's points in this hand, and its total in the game where there is room to label both.
func (l *layout) drawSeat(f *ui.Frame, p tricktable.Places, seat int) {
	points := hearts.Points(l.view.TakenBy(seat)...)
	detail := fmt.Sprintf("%d this hand", points)
	if f.Class == ui.Small {
		detail = fmt.Sprintf("Took %d", points)
	}
	l.DrawSeat(f, p, seat, l.Name(seat), detail)
	if !l.ShowsScores() || f.Class != ui.Large {
		return
	}
	const heading = "Game"
	total := words.Number(l.Score().Totals[seat])
	room := p.Seats[seat].Inset(f.Gap*0.7, f.Gap/4)
	room = room.CutRight(ui.BoldWidth(heading, f.MinCap), 0)
	f.Label(room.CutTop(ui.Height(1, f.MinCap), 0), ui.Label{Text: heading, Size: f.MinCap, Ink: scene.OnFelt, Align: ui.Center, OneLine: true})
	f.Capitals(room, total, room.H*0.75, scene.OnFelt)
}

// drawStatus shows what players try to remember: whether hearts are broken, and where the queen is.
// The smallest panel says only what has happened.
func (l *layout) drawStatus(f *ui.Frame, r ui.Rect) {
	lines := []string{"Hearts not broken", "Queen not played"}
	if f.Class == ui.Small {
		clear(lines)
	}
	if l.view.IsBroken() {
		lines[0] = "Hearts broken"
	}
	if slices.Contains(l.view.Played(), hearts.QueenOfSpades) {
		lines[1] = "Queen played"
	}
	for i, row := range r.Grid(1, len(lines), 0) {
		if lines[i] != "" {
			f.Label(row, ui.Label{Text: lines[i], Size: f.MinCap * 1.2, Ink: scene.OnFelt, Align: ui.Right, OneLine: true})
		}
	}
}
