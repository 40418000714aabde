package dominoes

import (
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/play/dominoes"
	"headtable/internal/text/words"
)

// drawEnd takes the place of the line. The opponent's tiles lie at the left, beside who won and how far there is to go.
func (l *layout) drawEnd(f *ui.Frame, p places) {
	room := p.line
	width := room.W * 0.6
	if len(l.view.Shown) == 0 {
		l.drawVerdict(f, room.Middle(width, room.H))
	} else {
		l.drawVerdict(f, room.CutRight(width, 2*f.Gap))
		l.drawTheirTiles(f, room.Middle(room.W, min(room.H, p.hand.H*1.2)), p)
	}
	label := "Next hand"
	if l.Score().Finished {
		label = "Finish"
	}
	f.Button(p.button, f.Control*1.1, l.GoOn(label))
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
	f.Label(panel, ui.Label{Text: l.headline(), Size: f.MinCap * 2.1, Bold: true, Ink: scene.Heading, Align: ui.Center, OneLine: true})
}
