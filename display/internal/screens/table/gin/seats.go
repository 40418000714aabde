package gin

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/text/words"
)

// drawSeat draws a wide plate, with the score at its right.
func (l *layout) drawSeat(f *ui.Frame, r ui.Rect, seat int) {
	felt.Plate(f, r, l.Turn() == seat)
	r = r.Inset(f.Gap/2, f.Gap/2)
	f.Figure(r.CutLeft(min(r.H, r.W*0.24), f.Gap*0.7), l.Face(seat), scene.OnFelt, "")
	if l.ShowsScores() {
		r.CutRight(f.Gap/2, 0)
		f.Capitals(r.CutRight(r.W*0.42, 0), words.Number(l.view.Score.Totals[seat]), r.H*0.5, scene.OnFelt)
	}
	if seat == l.view.Dealer {
		r = r.Middle(r.W, min(r.H, 2*captionHeight(f)))
		f.Label(r.CutBottom(ui.Height(1, f.MinCap), 0), ui.Label{Text: "Dealer", Size: f.MinCap, Ink: scene.OnFelt, OneLine: true})
	}
	f.Label(r, ui.Label{Text: l.Name(seat), Size: captionSize(f), Bold: true, Ink: scene.OnFelt, OneLine: true})
}

// drawOwner says whose a row of cards is, and how far they have to go. A small panel has no room for a face.
func (l *layout) drawOwner(f *ui.Frame, r ui.Rect, seat int) {
	hasFace := f.Class != ui.Small
	if !hasFace {
		r = r.Middle(r.W, captionHeight(f)*2.2)
	}
	if l.ShowsScores() {
		score := l.view.Score
		total := words.Count(score.Totals[seat], "point")
		if score.Target > 0 {
			total = fmt.Sprintf("%d of %d", score.Totals[seat], score.Target)
		}
		label := ui.Label{Text: total, Size: captionSize(f) * 1.2, Bold: true, Ink: scene.OnFelt, Align: ui.Center, OneLine: true}
		f.Label(r.CutBottom(captionHeight(f)*1.2, 0), label)
	}
	drawCaption(f, r.CutBottom(captionHeight(f), 0), l.Name(seat))
	if hasFace {
		f.Figure(r.Inset(f.Gap, f.Gap/2), l.Face(seat), scene.OnFelt, "")
	}
}
