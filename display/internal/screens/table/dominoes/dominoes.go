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

// places says where things go. The seats, the spare tiles and the score share a column, and leave the rest to the line and the hand.
type places struct {
	line, hand                               ui.Rect
	opponent, backs, boneyard, score, player ui.Rect
	// button is for Pass or Next hand. It is empty while there is neither.
	button ui.Rect
}

func (l *layout) lay(f *ui.Frame, room ui.Rect) (p places) {
	const (
		handShare   = 0.4
		columnShare = 0.18
		buttonShare = 0.23
		backsShare  = 0.11
		leastColumn = 8.5 // in smallest capitals
	)
	room.CutBottom(f.Margin, 0)
	column := room.CutLeft(max(room.W*columnShare, f.MinCap*leastColumn), 2*f.Gap)
	seat := felt.SeatHeight(f) + f.Gap/2
	p.opponent = column.CutTop(seat, f.Gap)
	p.backs = column.CutTop(room.H*backsShare, f.Gap)
	if f.Class != ui.Small {
		p.player = column.CutBottom(seat, 1.5*f.Gap)
	}
	p.score = column.CutBottom(3*ui.Height(1, f.MinCap)+ui.MM(1+f.Class)*f.Gap, f.Gap)
	p.boneyard = column
	p.hand = room.CutBottom(room.H*handShare, 2*f.Gap)
	p.line = room
	if l.view.Phase == dominoes.Scored || l.must(dominoes.Pass) {
		p.button = p.hand.CutRight(room.W*buttonShare, f.Gap)
		p.button = p.button.CutBottom(f.Bar*1.2, 0)
	}
	return p
}

func (l *layout) Draw(f *ui.Frame, room ui.Rect) {
	p := l.lay(f, room)
	l.drawSeat(f, p.opponent, l.opponent(), l.view.Theirs)
	if p.player != (ui.Rect{}) {
		l.drawSeat(f, p.player, l.view.Seat, len(l.view.Hand))
	}
	l.drawBoneyard(f, p.boneyard)
	if l.view.Phase == dominoes.Scored {
		l.drawEnd(f, p)
		l.drawHand(f, p, nil)
		return
	}
	l.drawScore(f, p.score)
	for _, place := range standing(p.backs, l.view.Theirs, f.Gap/4) {
		f.Piece(ui.Piece{Drawing: picture.BoneBack(), Rect: lying(place), Angle: quarterTurn})
	}
	l.drawHand(f, p, l.drawLine(f, p))
	if l.must(dominoes.Pass) {
		pass := ui.Button{Label: "Pass", Ink: scene.Accent, Key: input.KeyEnter, Do: func() { l.Play(dominoes.Pass) }}
		f.Button(p.button, f.Control*1.1, pass)
	}
}

func (l *layout) drawSeat(f *ui.Frame, r ui.Rect, seat, tiles int) {
	felt.Seat{Face: l.Face(seat), Name: l.Name(seat), Detail: words.Count(tiles, "tile"), HasTurn: l.Turn() == seat}.Draw(f, r)
}

// drawScore lists the totals over the goal.
func (l *layout) drawScore(f *ui.Frame, r ui.Rect) {
	rows := l.Standings()
	if rows == nil {
		return
	}
	cells := felt.Panel(f, r).Grid(1, len(rows)+1, 0)
	size := max(f.MinCap, cells[0].H*0.55)
	for i, row := range rows {
		total := words.Number(row.Total)
		f.Capitals(cells[i].CutRight(ui.BoldWidth(total, size), 0), total, size, scene.Body)
		f.Label(cells[i], ui.Label{Text: row.Name, Size: size, Bold: true, OneLine: true})
	}
	goal := fmt.Sprintf("Hand %d", l.Score().Rounds+1)
	if target := l.Score().Target; target > 0 {
		goal = fmt.Sprintf("First to %d", target)
	}
	f.Label(cells[len(rows)], ui.Label{Text: goal, Size: f.MinCap, OneLine: true})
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
