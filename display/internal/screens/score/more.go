package score

import (
	"fmt"

	"headtable/display/internal/screens/score/edit"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/scorers"
)

// more offers what is needed once in a game, if at all.
func (s *standings) more() {
	g := s.game
	l := s.launcher
	var buttons []ui.Button
	if !g.Match().Finished {
		if len(g.Entries()) > 0 {
			buttons = append(buttons, ui.Action("End the game", s.askEnd))
		}
		if g.Scorer().Takes(scorers.Arrival{}) {
			buttons = append(buttons, ui.Action("Someone joins", g.AskWhoJoins), ui.Action("Someone leaves", g.AskWhoLeaves))
		}
		buttons = append(buttons, ui.Action("Put it away", g.AskPutAway), ui.Action("Adjust a score", g.Adjust), s.printButton())
	}
	if len(g.Scorer().HouseRules) > 0 {
		buttons = append(buttons, ui.Action("House rules", g.ChangeHouseRules))
	}
	if l.voice.CanSpeak() {
		buttons = append(buttons, ui.Action("Say the scores", func() { l.voice.Say(g.scores()) }))
	}
	buttons = append(buttons,
		ui.Action("Change a name", g.ChangeName),
		ui.Action("New game", func() { l.Begin(l.room.Catalog.ByID(g.Log().Subject())) }),
		l.uses.Chooser.TextSize())
	dialog.Choose(l.nav, g.Title(), buttons...)
}

func (s *standings) askEnd() {
	g := s.game
	end := func() { g.Enter(len(g.Entries()), scorers.End, "the ending of the game", edit.Then{}) }
	ended, _ := g.With(len(g.Entries()), scorers.End)
	text := fmt.Sprintf("If it ends now, the win goes to %s.", g.Match().Named(g.Try(ended).Leaders()))
	dialog.Confirm(s.launcher.nav, "End the game?", text, "Play on", "End it", end)
}
