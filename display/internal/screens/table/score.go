package table

import (
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/play"
	"headtable/internal/practice"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/dice"
)

func sideNames(score *scorers.Match) []string {
	switch {
	case score.InTeams():
		return []string{"We", "They"}
	case len(score.Sides) == 2:
		return []string{"You", "Kiosk"}
	}
	return score.Sides
}

// scores says the totals in a few words.
func scores(s *practice.Session) string {
	score := s.Score()
	if alone, isAlone := s.Game.(play.Solitaire); isAlone {
		progress, _ := alone.Progress()
		return progress
	}
	var said []string
	for side, name := range sideNames(score) {
		said = append(said, name+"\u00a0"+words.Number(score.Totals[side]))
	}
	return strings.Join(said, ", ")
}

func goal(score *scorers.Match) string {
	target := score.Target
	length := score.Length
	switch {
	case len(score.Totals) == 1:
		return ""
	case target > 0 && score.LowWins:
		return "When someone reaches " + words.Number(target) + ", the lowest score wins."
	case target > 0:
		return "The game is to " + words.Number(target) + "."
	case length > 0:
		return "The game is " + words.Count(length, score.Scorer.Unit) + "."
	}
	return ""
}

// sheet returns the card of boxes, in a game that has one.
func sheet(score *scorers.Match) []rich.Block {
	if dice.CardOf(score, 0) == nil {
		return nil
	}
	cell := func(text string) rich.Cell { return rich.Cell{Text: rich.Text{{Text: text}}} }
	table := rich.Table{Columns: append([]string{"Box"}, sideNames(score)...)}
	for i, line := range dice.CardOf(score, 0) {
		row := []rich.Cell{cell(line.Name)}
		for side := range score.Totals {
			text := "–"
			if points := dice.CardOf(score, side)[i].Points; points.Set {
				text = words.Number(points.N)
			}
			row = append(row, cell(text))
		}
		table.Rows = append(table.Rows, row)
	}
	return []rich.Block{table}
}

func (t *table) openScore() {
	d := t.door
	score := t.session.Score()
	part := dialog.Paragraphs("", strings.TrimSpace(scores(t.session)+". "+goal(score)))
	part.Blocks = append(part.Blocks, sheet(score)...)
	rules := dialog.Answer{Label: "Rules", Do: func() { d.teacher.OpenRules(d.game) }}
	dialog.Show(d.nav, d.game.Name, []rich.Part{part}, rules, dialog.Answer{Label: "Play on"})
}

// verdict says how the game ended, and whether that deserves a cup.
func verdict(s *practice.Session) (text string, isWin bool) {
	if alone, isAlone := s.Game.(play.Solitaire); isAlone {
		progress, isSolved := alone.Progress()
		if isSolved {
			return "You did it! " + progress + ".", true
		}
		return progress + ".", false
	}
	switch score := s.Score(); {
	case len(score.Winners) > 1:
		return "It is a tie.", false
	case score.Winners[0] == score.SideOf(play.You):
		return "You win!", true
	default:
		return score.Sides[score.Winners[0]] + " won this time.", false
	}
}

func (t *table) drawEnd(f *ui.Frame, body ui.Rect) {
	again := func() {
		if s := t.door.start(false); s != nil {
			t.take(s)
		}
	}
	f.Row(body.CutBottom(f.Bar, f.Gap), ui.Action("Done", t.door.nav.Back), ui.Button{Label: "Play again", Ink: scene.Primary, Key: input.KeyEnter, Do: again})
	news := body.CutBottom(max(ui.Height(3, f.MinCap), body.H*0.32), f.Gap)
	f.Label(news, ui.Label{Text: t.session.News(), Align: ui.Center})

	text, isWin := verdict(t.session)
	if len(t.session.Score().Totals) > 1 {
		text += " " + scores(t.session) + "."
	}
	f.Card(body, scene.Bar, false)
	room := body.Inset(f.Margin, f.Gap)
	if isWin {
		f.Figure(room.CutLeft(min(room.H, room.W*0.26), f.Margin), picture.Trophy(), scene.OnBar, "")
	}
	f.Label(room, ui.Label{Text: text, Size: f.Reading * 2, Bold: true, Ink: scene.OnBar, Align: ui.Center})
}
