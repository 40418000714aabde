package edit

import (
	"fmt"
	"slices"

	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/people"
	"headtable/display/internal/ui"
	"headtable/internal/files/gamelog"
	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// AskWhoIsNew asks for someone who is not at the table.
func (e *Editor) AskWhoIsNew(title string, isHere func(seat int) bool, chosen func(name string)) {
	everyone := e.Log().Players
	here := slice.Pick(everyone, slice.Filter(scorers.UpTo(len(everyone)), isHere))
	e.people.Choose(people.Request{Title: title, Subject: e.Log().Subject(), Taken: func() []string { return here }}, chosen)
}

// AskWhoJoins adds a latecomer, or brings back someone who left.
func (e *Editor) AskWhoJoins() {
	e.AskWhoIsNew("Who is joining?", e.Match().IsHere, func(name string) {
		switch seat := slices.Index(e.Log().Players, name); {
		case seat >= 0:
			e.join(e.Log(), seat)
		case e.Match().InTeams():
			e.askTeam(name)
		default:
			e.seat(name, scorers.Maybe{})
		}
	})
}

func (e *Editor) askTeam(name string) {
	buttons := dialog.Names(e.Match().Sides, func(side int) { e.seat(name, scorers.Some(side)) })
	buttons = append(buttons, ui.Action("Playing alone", func() { e.seat(name, scorers.Maybe{}) }))
	dialog.Choose(e.nav, "Joining which team?", buttons...)
}

func (e *Editor) seat(name string, team scorers.Maybe) {
	log := e.Log()
	log.Setup, log.Entries = scorers.WithSeat(log.Setup, log.Entries, name, team)
	if _, err := log.Resolve(); err != nil {
		dialog.Tell(e.nav, "There is no room", words.Sentence(err))
		return
	}
	e.join(log, len(log.Players)-1)
}

// join asks what total an empty seat is to start on, unless it is part of a team's.
func (e *Editor) join(log gamelog.Log, seat int) {
	arriving := func(on scorers.Maybe) gamelog.Log {
		longer := log
		longer.PutAway = false
		longer.Entries = append(slices.Clip(log.Entries), scorers.Arrival{Seat: scorers.Some(seat), On: on})
		return longer
	}
	name := ui.Shorten(log.Players, e.Roster(), scorebook.NameEms)[seat]
	save := func(on scorers.Maybe) { e.Apply(arriving(on), name+"’s joining", Then{}) }

	after := e.Try(arriving(scorers.Maybe{}))
	if refused := after.Lines[len(log.Entries)].Refused; refused != nil {
		dialog.Tell(e.nav, "Not just now", words.Sentence(refused))
		return
	}
	side := after.SideOf(seat)
	if !e.Match().CountsPoints || len(after.SideSeats()[side]) > 1 || len(log.Entries) == 0 {
		save(scorers.Maybe{})
		return
	}
	usual := after.Totals[side]
	text := fmt.Sprintf("%s starts on %s.", name, words.Number(usual))
	if after.LowWins {
		text = fmt.Sprintf("%s starts on %s, the highest score, so that being late is no help.", name, words.Number(usual))
	}
	numbering := &dialog.Numbering{
		Nav: e.nav, Title: name + " starts on?", Prompt: "Points", Least: -scorers.MaxScore, Most: scorers.MaxScore,
		Done: func(points int) { save(scorers.Some(points)) },
	}
	dialog.Ask(e.nav, name+" is joining", text,
		dialog.Answer{Label: "Another score", Do: func() { e.nav.Push(numbering) }},
		dialog.Answer{Label: "Start on " + words.Number(usual), Do: func() { save(scorers.Maybe{}) }})
}

// AskWhoLeaves takes someone out of the game. Their score stays on the sheet.
func (e *Editor) AskWhoLeaves() {
	name := func(seat int) string { return e.Names()[seat] }
	tell := func(why string) { dialog.Tell(e.nav, "Not just now", why) }
	leave := func(seat int) {
		e.Enter(len(e.Entries()), scorers.Departure{Seat: scorers.Some(seat)}, name(seat)+"’s leaving", Then{Failed: tell})
	}
	dialog.Choose(e.nav, "Who is leaving?", dialog.Answers(e.Match().Seated(), name, leave)...)
}
