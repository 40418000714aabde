package bunco

import (
	"maps"

	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/screens/score/edit"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/reader"
	"headtable/display/internal/ui"
	"headtable/internal/event/bunco"
	"headtable/internal/event/seating"
	"headtable/internal/text/rich"
	"headtable/scorers"
)

// more offers what staff need now and then.
func (e *evening) more() {
	state := e.state()
	playing := !e.Match().Finished
	playedOut := !playing && scorers.Is[bunco.Result](e.Entries()[len(e.Entries())-1])

	var menu activity.Menu
	menu.Offer(len(state.Results) > 0, "Correct a result", e.chooseRound)
	menu.Offer(state.Die.Set, "Take back a Bunco", e.takeBackBunco)
	menu.Offer(playing && e.HasRoom(), "Add a latecomer", e.AddLatecomer)
	menu.Offer(playing, "Someone is leaving", e.TakeOut)
	menu.Offer(playing && state.Phase != seating.Reporting, "Swap two seats", e.swap)
	menu.Offer(playing, "Keep someone’s table", func() { e.KeepTable(len(state.Tables), tableTitle) })
	menu.Offer(playing && state.Phase != seating.Seating, "Who sits where", func() { e.night.nav.Push(&seats{e}) })
	menu.Offer(playing, "Standings", func() { e.read(e.standings()...) })
	menu.Offer(playing, "End the evening", func() { e.AskEnd("the evening", "The honors go by the results so far.") })
	menu.Offer(playedOut, "Play another set", e.anotherSet)
	menu.Offer(e.CanUndo(), "Undo", e.AskUndo)
	menu = append(menu,
		ui.Action("Change a name", e.ChangeName),
		ui.Action("House rules", e.ChangeHouseRules),
		e.printButton(),
		e.night.chooser.TextSize())
	dialog.Choose(e.night.nav, title, menu...)
}

func (e *evening) read(parts ...rich.Part) {
	e.night.reader.Open(reader.Text{Title: title, Parts: parts})
}

func (e *evening) anotherSet() {
	log := e.Log()
	log.Rules = maps.Clone(log.Rules)
	log.Rules["sets"] = e.state().Set + 1
	e.Apply(log, "the extra set", edit.Then{Saved: e.Refresh})
}
