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
	if l.ShowsScores() {
		tricktable.DrawNote(f, p.Score, ui.Left, aim, l.Ending())
	} else {
		tricktable.DrawNote(f, p.Score, ui.Left, "Hearts", "Take few points")
	}
	l.drawStatus(f, p.Status)
	for seat := range tricks.Seats {
		l.drawSeat(f, p, seat)
	}
}

// drawSeat shows a seat's points in this hand, and its total in the game: after its name, unless there is room for a heading.
func (l *layout) drawSeat(f *ui.Frame, p tricktable.Places, seat int) {
	name := l.Name(seat)
	detail := fmt.Sprintf("%d this hand", hearts.Points(l.view.TakenBy(seat)...))
	total := words.Number(l.Score().Totals[seat])
	if l.ShowsScores() && f.Class != ui.Large {
		name = fmt.Sprintf("%s\u00a0%s", name, total)
	}
	l.DrawSeat(f, p, seat, name, detail)
	if !l.ShowsScores() || f.Class != ui.Large {
		return
	}
	const heading = "Game"
	room := p.Seats[seat].Inset(f.Gap*0.7, f.Gap/4)
	room = room.CutRight(ui.BoldWidth(heading, f.MinCap), 0)
	f.Label(room.CutTop(ui.Height(1, f.MinCap), 0), ui.Label{Text: heading, Size: f.MinCap, Ink: scene.OnFelt, Align: ui.Center, OneLine: true})
	f.Capitals(room, total, room.H*0.75, scene.OnFelt)
}

// drawStatus shows what players try to remember: whether hearts are broken, and where the queen is.
func (l *layout) drawStatus(f *ui.Frame, r ui.Rect) {
	lines := []string{"Hearts not broken", "Queen not played"}
	if l.view.IsBroken() {
		lines[0] = "Hearts are broken"
	}
	if slices.Contains(l.view.Played(), hearts.QueenOfSpades) {
		lines[1] = "Queen was played"
	}
	for i, row := range r.Grid(1, len(lines), 0) {
		f.Label(row, ui.Label{Text: lines[i], Size: f.MinCap * 1.2, Ink: scene.OnFelt, Align: ui.Right, OneLine: true})
	}
}
