package score

import (
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/slice"
	"headtable/scorers"
)

// drawWin shows a game that is over: a cup and the result, over everyone's totals.
func (s *standings) drawWin(f *ui.Frame, body ui.Rect) {
	g := s.game
	rows := 1
	share := ui.MM(0.58)
	if !g.fitsAcross(f, body.W+f.Target) {
		rows = 0
		share = 0.36
	}
	height := body.H * share
	under := body
	under.CutTop(height, f.Gap)
	if plan := planCards(f, under, g.Totals(), rows); !plan.fits || plan.cells[0].W < 7*f.MinCap {
		height = f.Target
	}
	s.drawBanner(f, body.CutTop(height, f.Gap))
	s.cards(f, body, rows)
}

func (s *standings) drawBanner(f *ui.Frame, r ui.Rect) {
	g := s.game
	undo := ui.Action("Undo", g.AskUndo)
	place := r.CutRight(f.Width(undo, f.Control)*1.1, f.Gap)
	f.Button(place.Middle(place.W, f.Target), f.Control, undo)

	f.Card(r, scene.Bar, false)
	room := r.Inset(f.Margin, max(f.Stroke, min(f.Gap, (r.H-ui.Height(2, f.MinCap))/2-f.Stroke/4)))
	cup := room.CutLeft(min(room.H, room.W*0.26), f.Margin)
	f.Figure(cup.Inset(0, 2*f.Stroke), picture.Trophy(), scene.OnBar, "")
	label := ui.Label{Size: f.Reading * (1.7 + 0.4*ui.MM(f.Class)), Bold: true, Ink: scene.OnBar, Align: ui.Center}
	for _, label.Text = range []string{result(g.Game), whoWon(g.Game), "The game is over."} {
		if f.Holds(label, room.W, room.H) {
			break
		}
	}
	f.Label(room, label)
}

// playAgain starts another game for those who saw this one out.
func (s *standings) playAgain() {
	m := s.game.Match()
	log := s.game.Log()
	log.Entries = nil
	here := slice.Filter(scorers.UpTo(len(log.Players)), m.IsHere)
	log.Players = slice.Pick(log.Players, here)
	log.Teams = slice.Map(log.Teams, func(team []int) []int {
		return slice.Map(slice.Filter(team, m.IsHere), func(seat int) int { return slices.Index(here, seat) })
	})
	log.Teams = slices.DeleteFunc(log.Teams, func(team []int) bool { return team == nil })
	s.launcher.start(s, log)
}
