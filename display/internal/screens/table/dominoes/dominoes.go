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

// places says where things go. The 7-inch panel has no room for the backs of the opponent's tiles.
type places struct {
	line, hand, boneyard   ui.Rect
	opponent, backs, score ui.Rect
}

func lay(f *ui.Frame, room ui.Rect) (p places) {
	room.CutBottom(f.Margin*0.7, 0)
	side := room.CutLeft(max(room.W*0.15, f.MinCap*6.6), f.Gap)
	p.hand = room.CutBottom(max(room.H*0.39, f.MinCap*7), f.Gap)
	p.boneyard = p.hand.CutRight(max(room.W*0.15, f.MinCap*6.4), f.Gap)
	p.line = room
	p.score = side.CutBottom(p.hand.H, f.Gap)
	if f.Class != ui.Small {
		p.backs = side.CutBottom(side.H*0.2, f.Gap)
	}
	p.opponent = side
	return p
}

func (l *layout) Draw(f *ui.Frame, room ui.Rect) {
	p := lay(f, room)
	seat := l.opponent()
	felt.Seat{Face: l.Face(seat), Name: l.Name(seat), Detail: words.Count(l.view.Theirs, "tile"), HasTurn: l.Turn() == seat}.Draw(f, p.opponent)
	if l.view.Phase == dominoes.Scored {
		l.drawEnd(f, p)
		l.drawHand(f, p, nil)
		return
	}
	l.drawScore(f, p.score)
	if p.backs.W > 0 {
		for _, place := range standing(p.backs, l.view.Theirs, f.Gap/4) {
			f.Piece(ui.Piece{Drawing: picture.BoneBack(), Rect: lying(place), Angle: quarterTurn})
		}
	}
	ends := l.drawLine(f, p)
	l.drawBoneyard(f, p.boneyard)
	l.drawHand(f, p, ends)
}

func (l *layout) drawScore(f *ui.Frame, r ui.Rect) {
	rows := l.Standings()
	if rows == nil {
		return
	}
	felt.Tray(f, r)
	cells := r.Inset(f.Gap/2, f.Gap/2).Grid(1, len(rows)+1, 0)
	line := ui.Label{Text: "Score", Size: f.MinCap * 1.15, Ink: scene.OnFelt, Align: ui.Center, OneLine: true}
	if target := l.Score().Target; f.Class != ui.Small && target > 0 {
		line.Text = fmt.Sprintf("First to %d", target)
	}
	f.Label(cells[0], line)
	line.Size = max(f.MinCap, r.W/7)
	line.Bold = true
	for i, row := range rows {
		line.Text = row.Name + " " + words.Number(row.Total)
		f.Label(cells[i+1], line)
	}
}

// drawEnd takes the place of the line. The opponent's tiles lie at the left, beside who won and how far there is to go.
func (l *layout) drawEnd(f *ui.Frame, p places) {
	room := p.line
	width := room.W * 0.6
	if len(l.view.Shown) == 0 {
		l.drawVerdict(f, room.Middle(width, room.H))
	} else {
		l.drawVerdict(f, room.CutRight(width, f.Gap))
		l.drawTheirTiles(f, room.Middle(room.W, min(room.H, p.hand.H*1.2)), p)
	}
	label := "Next hand"
	if l.Score().Finished {
		label = "Finish"
	}
	f.Button(buttonIn(f, p.boneyard), f.Control*1.2, l.GoOn(label))
}

func (l *layout) drawTheirTiles(f *ui.Frame, r ui.Rect, p places) {
	caption := r.CutBottom(ui.Height(1, f.MinCap*1.3), f.Gap/2)
	felt.Caption(f, caption, words.Count(dominoes.Dots(l.view.Shown...), "dot"))
	for i, place := range standing(r, len(l.view.Shown), f.Gap/2) {
		tile := tileAt(l.view.Shown[i], place, quarterTurn)
		tile.From = p.opponent.Center()
		f.Piece(tile)
	}
}

func (l *layout) drawVerdict(f *ui.Frame, r ui.Rect) {
	panel := felt.Panel(f, r)
	if rows := l.LastStandings(); len(rows) > 0 {
		felt.Standings(f, panel.CutBottom(panel.H*0.6, 0).Inset(0, f.Gap/2), rows)
	}
	f.Label(panel, ui.Label{Text: l.headline(), Size: f.Prominent(), Bold: true, Ink: scene.Heading, Align: ui.Center, OneLine: true})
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
