package edit

import (
	"fmt"
	"slices"

	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/people"
	"headtable/display/internal/ui"
	"headtable/internal/files/gamelog"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// AskWhoJoins adds a latecomer, or brings back someone who left.
func (e *Editor) AskWhoJoins() {
	var here []string
	for seat, name := range e.Log().Players {
		if e.Match().IsHere(seat) {
			here = append(here, name)
		}
	}
	request := people.Request{Title: "Who is joining?", Subject: e.Log().Subject(), Taken: func() []string { return here }}
	e.people.Choose(request, func(name string) {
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
	var buttons []ui.Button
	for side, team := range e.Match().Sides {
		buttons = append(buttons, ui.Answer(team, func() { e.seat(name, scorers.Some(side)) }))
	}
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
	var buttons []ui.Button
	for seat, name := range e.Names() {
		if !e.Match().IsHere(seat) {
			continue
		}
		tell := func(why string) { dialog.Tell(e.nav, "Not just now", why) }
		leave := func() {
			e.Enter(len(e.Entries()), scorers.Departure{Seat: scorers.Some(seat)}, name+"’s leaving", Then{Failed: tell})
		}
		buttons = append(buttons, ui.Answer(name, leave))
	}
	dialog.Choose(e.nav, "Who is leaving?", buttons...)
}
