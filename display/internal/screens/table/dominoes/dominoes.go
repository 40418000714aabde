// Package dominoes lays out Dominoes: a line of tiles that winds across the table, over the player's hand.
package dominoes

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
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

// places says where things go. The 7-inch panel has no room for the player's own seat, or for the opponent's tiles.
type places struct {
	line, hand, boneyard, score ui.Rect
	you, opponent, theirTiles   ui.Rect
}

func lay(f *ui.Frame, room ui.Rect) (p places) {
	room.CutBottom(f.Margin*0.85, 0)
	if f.Class == ui.Small {
		p.hand = room.CutBottom(2*felt.SeatHeight(f)+3*f.Gap, f.Gap)
		side := p.hand.CutLeft(f.MinCap*9.6, f.Gap).Grid(1, 2, f.Gap)
		p.opponent = side[0]
		p.score = side[1]
		p.boneyard = p.hand.CutRight(f.MinCap*6.4, f.Gap)
		p.line = room
		return p
	}
	plateWidth := max(room.W*0.18, f.MinCap*10)
	plateHeight := max(room.H*0.145, felt.SeatHeight(f))
	p.hand = room.CutBottom(room.H*0.31, f.Gap)
	p.you = p.hand.CutLeft(plateWidth, f.Gap).Middle(plateWidth, plateHeight)
	p.boneyard = p.hand.CutRight(plateWidth*0.72, f.Gap)
	p.theirTiles = room.CutTop(plateHeight, f.Gap)
	p.opponent = p.theirTiles.CutLeft(plateWidth, f.Gap)
	p.score = p.theirTiles.CutRight(plateWidth, f.Gap)
	p.line = room
	return p
}

func (l *layout) Draw(f *ui.Frame, room ui.Rect) {
	p := lay(f, room)
	l.drawSeat(f, p.opponent, l.opponent(), l.view.Theirs)
	if p.you.W > 0 {
		l.drawSeat(f, p.you, l.view.Seat, len(l.view.Hand))
	}
	l.drawScore(f, p.score)
	if l.view.Phase == dominoes.Scored {
		l.drawEnd(f, p)
		l.drawHand(f, p, nil)
		return
	}
	if p.theirTiles.W > 0 {
		for _, place := range standing(p.theirTiles, l.view.Theirs, f.Gap/2) {
			f.Piece(ui.Piece{Drawing: picture.BoneBack(), Rect: lying(place), Angle: quarterTurn})
		}
	}
	ends := l.drawLine(f, p)
	l.drawBoneyard(f, p.boneyard)
	l.drawHand(f, p, ends)
}

func (l *layout) drawSeat(f *ui.Frame, r ui.Rect, seat, tiles int) {
	felt.Seat{Face: l.Face(seat), Name: l.Name(seat), Detail: words.Count(tiles, "tile"), HasTurn: l.Turn() == seat}.Draw(f, r)
}

func (l *layout) drawScore(f *ui.Frame, r ui.Rect) {
	var entries []felt.Entry
	for _, row := range l.Standings() {
		entries = append(entries, felt.Entry{Text: row.Name, Figure: words.Number(row.Total)})
	}
	if len(entries) > 0 {
		felt.Ledger(f, r, entries)
	}
}

// drawEnd takes the place of the line. It shows the opponent's tiles, who won and how far there is to go.
func (l *layout) drawEnd(f *ui.Frame, p places) {
	room := p.line
	if len(l.view.Shown) > 0 {
		theirs := room.CutLeft(room.W*0.42, f.Gap)
		caption := theirs.CutTop(ui.Height(1, f.MinCap*1.3), f.Gap)
		felt.Caption(f, caption, fmt.Sprintf("%s has %s", l.Name(l.opponent()), words.Count(dominoes.Dots(l.view.Shown...), "dot")))
		theirs.H = min(theirs.H, p.hand.H)
		for i, place := range standing(theirs, len(l.view.Shown), f.Gap/2) {
			tile := tileAt(l.view.Shown[i], place, quarterTurn)
			tile.From = p.opponent.Center()
			f.Piece(tile)
		}
	}
	panel := felt.Panel(f, room.Middle(min(room.W, p.line.W*0.6), room.H))
	if rows := l.LastStandings(); len(rows) > 0 {
		felt.Standings(f, panel.CutBottom(panel.H*0.64, 0).Inset(0, f.Gap/2), rows)
	}
	f.Label(panel, ui.Label{Text: l.headline(), Size: f.Prominent(), Bold: true, Ink: scene.Heading, Align: ui.Center, OneLine: true})
	label := "Next hand"
	if l.Score().Finished {
		label = "Finish"
	}
	f.Button(buttonIn(f, p.boneyard), f.Control, l.GoOn(label))
}

func buttonIn(f *ui.Frame, r ui.Rect) ui.Rect { return r.Middle(r.W, min(r.H, 1.5*f.Bar)) }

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
