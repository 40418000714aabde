package score

import (
	"fmt"
	"slices"

	"headtable/display/internal/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/store"
	"headtable/internal/words"
)

// standings is a game's main screen: the totals, large enough for the table.
type standings struct {
	game *game
	// cameFrom is the id of the game that this one was switched from.
	cameFrom int64
}

// Stays implements [app.Stayer].
func (s *standings) Stays() bool { return !s.game.match.Finished && !s.game.saved.PutAway }

func (s *standings) View(f *ui.Frame) {
	g := s.game
	body := f.Draw(ui.Bars{Title: g.title(), Tools: s.otherTable(), Actions: s.actions()})
	status := ui.Label{Text: g.status(), Align: ui.Centre}
	room := ui.Height(1, f.Reading)
	if len(g.names) > 8 && f.Class == ui.Small {
		room = ui.Height(1, f.MinCap) // three rows of cards need the rest
	}
	if g.match.Finished {
		status.Size, status.Bold, status.Ink, room = f.Reading*1.4, true, scene.Heading, room*1.4
	}
	_, height := f.Fit(status, body.W, min(room, body.H*0.22))
	f.Label(body.CutBottom(height, f.Gap/2), status)
	if f.Class != ui.Small && g.fitsAcross(f, body.W) {
		s.cardsOverRounds(f, body)
		return
	}
	s.cards(f, body, 0)
}

func (s *standings) actions() []ui.Button {
	g, a := s.game, s.game.desk.app
	var buttons []ui.Button
	if g.canUndo() {
		buttons = append(buttons, ui.Button{Label: "Undo", Do: g.askUndo})
	} else {
		buttons = append(buttons, ui.Button{Label: "Undo"})
	}
	if rules := a.Catalog.ByID(g.saved.Subject()); rules != nil {
		back := ui.Button{Label: "The score", Ink: scene.Accent, Do: func() { a.BackTo(s) }}
		buttons = append(buttons, ui.Button{Label: "Rules", Do: func() { g.desk.read(rules, back) }})
	}
	next := ui.Button{Label: fmt.Sprintf("Score round %d", g.round()+1), Ink: scene.Primary, Key: input.KeyEnter, Do: g.scoreRound}
	if g.match.Finished {
		next = ui.Button{Label: "Play again", Ink: scene.Accent, Do: func() { g.desk.start(g.saved.Log, s) }}
	}
	return append(buttons,
		ui.Button{Label: "Sheet", Do: func() { a.Push(newSheet(g)) }},
		ui.Button{Label: "More", Do: s.more},
		next)
}

// otherTable returns a button for the game that was just left, if that is still
// in progress, or else for the one that was scored last.
func (s *standings) otherTable() []ui.Button {
	d, here := s.game.desk, s.game.saved.ID
	at := slices.IndexFunc(d.inProgress, func(other store.Summary) bool { return other.ID == s.cameFrom })
	if at < 0 {
		at = slices.IndexFunc(d.inProgress, func(other store.Summary) bool { return other.ID != here })
	}
	if at < 0 {
		return nil
	}
	other := d.inProgress[at]
	names := ui.Shorten(other.Players, 3.6)
	label := words.And(names)
	if len(names) > 2 {
		label = fmt.Sprintf("%s, %s\u00a0+%d", names[0], names[1], len(names)-2)
	}
	return []ui.Button{{Label: "Go to " + label, Ink: scene.Accent, Do: func() {
		d.withGame(other.ID, func(g *game) { d.app.Replace(s, &standings{game: g, cameFrom: here}) })
	}}}
}

// status is the one line that matters most about the game now.
func (g *game) status() string {
	m := g.match
	switch blanks := g.blanks(); {
	case m.Finished && len(m.Totals) == 1:
		return "The game is over: " + words.Count(m.Totals[0], "point") + "."
	case m.Finished && len(m.Winners) == 1:
		return fmt.Sprintf("%s wins with %s!", g.names[m.Winners[0]], words.Count(m.Totals[m.Winners[0]], "point"))
	case m.Finished && len(m.Winners) == 2:
		return group(g.names, m.Winners) + " both win!"
	case m.Finished:
		return words.Count(len(m.Winners), "player") + " share the win!"
	case g.saved.Damaged > 0:
		return "Part of this game could not be read. See the sheet."
	case len(blanks) == 1:
		return fmt.Sprintf("%s has no score in round %d.", g.names[blanks[0]], len(m.Lines))
	case len(blanks) > 1:
		return fmt.Sprintf("%d players have no score in round %d.", len(blanks), len(m.Lines))
	}
	status := "High score wins."
	if m.LowWins {
		status = "Low score wins."
	}
	if target, _ := m.Rules["target"].(int); target > 0 {
		status += " The game ends at " + words.Number(target) + "."
	}
	return status
}

// blanks returns those who have no score in the last round.
func (g *game) blanks() (sides []int) {
	if lines := g.match.Lines; len(lines) > 0 {
		for side, points := range lines[len(lines)-1].Points {
			if !points.Set {
				sides = append(sides, side)
			}
		}
	}
	return sides
}

// leading returns those to single out: nobody while everyone is level.
func (g *game) leading() []int {
	if g.match.Finished {
		return g.match.Winners
	}
	if slices.Min(g.match.Totals) == slices.Max(g.match.Totals) {
		return nil
	}
	return g.match.Leaders()
}
