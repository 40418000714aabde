package tournament

import (
	"maps"

	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/screens/score/edit"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/reader"
	"headtable/display/internal/ui"
	"headtable/internal/event/schedule"
	"headtable/scorers"
)

// more offers what staff need now and then.
func (e *event) more() {
	c := e.club
	state := e.state()
	playing := !e.Match().Finished
	endedEarly := !playing && e.Entries()[len(e.Entries())-1] == scorers.End

	var menu activity.Menu
	menu.Offer(playing && state.Bell.Set, "Rang by mistake", e.takeBackRing)
	menu.Offer(playing, "Standings", func() { c.reader.Open(reader.Text{Title: "Standings", Parts: standings(e.Match())}) })
	menu.Offer(len(state.Outcomes) > 0, "Correct a result", e.chooseRound)
	menu.Offer(playing && e.HasRoom(), "Add a latecomer", e.AddLatecomer)
	menu.Offer(playing, "Someone is leaving", e.TakeOut)
	menu.Offer(playing && e.seats() != nil, "Swap two seats", e.swap)
	menu.Offer(playing && e.seats() != nil, "Keep someone’s table", func() { e.KeepTable(len(e.seats()), tableTitle) })
	menu.Offer(!endedEarly && e.rounds() < schedule.MostRounds, "Add a round", e.addRound)
	menu.Offer(playing, "End the tournament", e.askEnd)
	menu.Offer(e.CanUndo(), "Undo", e.AskUndo)
	menu = append(menu,
		ui.Action("Change a name", e.ChangeName),
		ui.Action("House rules", e.ChangeHouseRules),
		e.printButton(),
		c.chooser.TextSize())
	dialog.Choose(c.nav, title, menu...)
}

func (e *event) askEnd() { e.AskEnd("the tournament", "The places go by the results so far.") }

func (e *event) rounds() int {
	rounds, _ := e.Log().Rules["rounds"].(int)
	return rounds
}

func (e *event) addRound() {
	log := e.Log()
	log.Rules = maps.Clone(log.Rules)
	log.Rules["rounds"] = e.rounds() + 1
	e.Apply(log, "the extra round", edit.Then{Saved: e.Refresh})
}
