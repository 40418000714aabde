// Package dominoes lays out Dominoes: a line of tiles that winds across the table, over the player's hand.
package dominoes

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play/dominoes"
	"headtable/internal/text/words"
)

type layout struct {
	*table.Table
	view dominoes.View
	// picked is the tile that is waiting for an end to be tapped, if one is.
	picked *piece.Domino
}

// New is a [table.Maker].
func New(t *table.Table) table.Layout { return &layout{Table: t} }

func (l *layout) Reset() {
	l.view = l.Seen().(dominoes.View)
	l.picked = nil
}

func (l *layout) Pause() table.Pause {
	switch l.view.Phase {
	case dominoes.Undealt:
		return table.Blink
	case dominoes.PlayedOut:
		return table.Look
	case dominoes.Scored:
		return table.UntilTap
	}
	return table.Beat
}

func (l *layout) opponent() int { return dominoes.Other(l.view.Seat) }

// places says where things go. The seats and the spare tiles share a column, and leave the rest to the line and the hand.
type places struct {
	line, hand                              ui.Rect
	opponent, backs, boneyard, player, goal ui.Rect
	// button is for Pass or Next hand. It is empty while there is neither.
	button ui.Rect
}

func (l *layout) lay(f *ui.Frame, room ui.Rect) (p places) {
	const (
		handShare   = 0.42
		columnShare = 0.18
		buttonShare = 0.23
		backsShare  = 0.11
		leastColumn = 10 // in smallest capitals
	)
	room.CutBottom(f.Margin, 0)
	column := room.CutLeft(max(room.W*columnShare, f.MinCap*leastColumn), 2*f.Gap)
	seat := felt.SeatHeight(f) + f.Gap/2
	p.opponent = column.CutTop(seat, f.Gap)
	p.backs = column.CutTop(room.H*backsShare, f.Gap)
	p.hand = room.CutBottom(room.H*handShare, 2.5*f.Gap)
	p.line = room
	goalHeight := ui.Height(1, f.MinCap)
	beside := column.CutBottom(p.hand.H, 0).Middle(column.W, seat+f.Gap+goalHeight)
	p.player = beside.CutTop(seat, f.Gap)
	p.goal = beside
	p.boneyard = column
	p.boneyard.CutTop(f.Gap, 0)
	if l.view.Phase == dominoes.Scored || l.must(dominoes.Pass) {
		p.button = p.hand.CutRight(room.W*buttonShare, f.Gap)
		p.button = p.button.CutBottom(f.Bar*1.2, 0)
	}
	return p
}

func (l *layout) Draw(f *ui.Frame, room ui.Rect) {
	p := l.lay(f, room)
	l.drawSeat(f, p.opponent, l.opponent(), l.view.Theirs)
	l.drawSeat(f, p.player, l.view.Seat, len(l.view.Hand))
	l.drawGoal(f, p.goal)
	l.drawBoneyard(f, p.boneyard)
	if l.view.Phase == dominoes.Scored {
		l.drawEnd(f, p)
		l.drawHand(f, p, nil)
		return
	}
	for _, place := range standing(p.backs, l.view.Theirs, f.Gap/4) {
		f.Piece(ui.Piece{Drawing: picture.BoneBack(), Rect: lying(place), Angle: quarterTurn})
	}
	l.drawHand(f, p, l.drawLine(f, p))
	if l.must(dominoes.Pass) {
		pass := ui.Button{Label: "Pass", Ink: scene.Accent, Key: input.KeyEnter, Do: func() { l.Play(dominoes.Pass) }}
		f.Button(p.button, f.Control*1.1, pass)
	}
}

// drawSeat shows a player's score. Gentle play has none, and counts the tiles instead.
func (l *layout) drawSeat(f *ui.Frame, r ui.Rect, seat, tiles int) {
	detail := words.Count(tiles, "tile")
	if l.ShowsScores() {
		detail = fmt.Sprintf("Score %s", words.Number(l.Score().Totals[seat]))
	}
	felt.Seat{Face: l.Face(seat), Name: l.Name(seat), Detail: detail, HasTurn: l.Turn() == seat}.Draw(f, r)
}

func (l *layout) drawGoal(f *ui.Frame, r ui.Rect) {
	if l.ShowsScores() {
		drawCaption(f, r, l.Ending())
	}
}

func drawCaption(f *ui.Frame, r ui.Rect, text string) {
	f.Label(r, ui.Label{Text: text, Size: f.MinCap, Bold: true, Ink: scene.OnFelt, Align: ui.Center, OneLine: true})
}

// standing returns the places of so many tiles on end, side by side in the middle of r and as large as fit.
func standing(r ui.Rect, count int, gap ui.MM) []ui.Rect {
	if count == 0 {
		return nil
	}
	width := min(r.H/2, (r.W+gap)/ui.MM(count)-gap)
	return r.Middle((width+gap)*ui.MM(count)-gap, 2*width).Grid(count, 1, gap)
}

// lying returns the box that a tile has before it is turned to fill another.
func lying(box ui.Rect) ui.Rect { return box.Middle(max(box.W, box.H), min(box.W, box.H)) }

func tileAt(tile piece.Domino, box ui.Rect, angle float64) ui.Piece {
	return ui.Piece{ID: tile.String(), Drawing: picture.Bone(tile), Rect: lying(box), Angle: angle, Words: tile.String()}
}
