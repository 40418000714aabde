package staff

import (
	"fmt"
	"time"

	"headtable/display/internal/app"
	"headtable/display/internal/app/archive"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/printdialog"
	"headtable/display/internal/ui"
	"headtable/internal/room"
	"headtable/internal/room/calendar"
	"headtable/internal/slice"
)

func (s *Area) midnight() time.Time { return calendar.Midnight(s.clock.Wall()) }

// onceClockIsSure has staff set the clock first, if need be, since nothing with a date makes sense without it.
func (s *Area) onceClockIsSure(then func()) func() {
	return func() {
		if s.clock.IsSure() {
			then()
			return
		}
		dialog.Confirm(s.nav, "Set the clock first", "The kiosk does not know the time, so Home shows no date and no events.",
			"Later", "Set the clock", s.setClock)
	}
}

func (s *Area) openCalendar() {
	s.open("Calendar", func() []ui.Button {
		buttons := []ui.Button{
			setting("Add an event", "Once, or every week", s.addEvent),
			setting("Cancel or remove", "One day, or from then on", func() { s.withEvents(s.listEvents) }),
			setting("Bring in a calendar", "From Outlook or Google", s.importCalendar),
			setting("Print", "The week or the month", func() { s.withEvents(s.printCalendar) }),
			setting("Empty the calendar", "To start afresh", func() { s.withEvents(s.askToEmpty) }),
		}
		if s.calendarUndo != nil {
			buttons = append(buttons, setting("Undo the last file", "Put it back as it was", s.askToUndoCalendar))
		}
		return buttons
	})
}

func (s *Area) withEvents(then func([]calendar.Event)) {
	app.Fetch(s.jobs.Awaited, s.room.Keeper.Events, dialog.IfRead(s.nav, then))
}

// workOut finds what is on off the loop, since a large calendar takes a while.
func (s *Area) workOut(events []calendar.Event, from, until time.Time, then func([]calendar.Occurrence)) {
	fetch(s, "Reading the calendar.", func() ([]calendar.Occurrence, error) { return calendar.Between(events, from, until), nil }, then)
}

func (s *Area) printCalendar(events []calendar.Event) {
	today := s.midnight()
	first := calendar.FirstOfMonth(today)
	second := first.AddDate(0, 1, 0)
	end := first.AddDate(0, 2, 0)
	s.workOut(events, first, end, func(all []calendar.Occurrence) {
		offer := func(title string, from, until time.Time) printdialog.Offer {
			return s.Prints.Agenda(title, calendar.Agenda(all, from, until))
		}
		s.Prints.Offer(
			offer("This week", today, today.AddDate(0, 0, archive.DaysInWeek)),
			offer(first.Format("January 2006"), first, second),
			offer(second.Format("January 2006"), second, end))
	})
}

func (s *Area) askToEmpty(events []calendar.Event) {
	ids := slice.Map(events, func(e calendar.Event) string { return e.ID })
	empty := func() { s.change(func(k room.Keeper) error { return k.RemoveEvents(ids...) }, nil) }
	dialog.Confirm(s.nav, "Empty the calendar?", fmt.Sprintf("Every event goes, %d in all. Who came is kept.", len(events)),
		"Keep them", "Empty it", empty)
}

func (s *Area) listEvents(events []calendar.Event) {
	const mostListed = 1000
	today := s.midnight()
	s.workOut(events, today, today.AddDate(1, 0, 1), func(coming []calendar.Occurrence) {
		if len(coming) == 0 {
			dialog.Tell(s.nav, "Calendar", "Nothing is on it for the coming year.")
			return
		}
		list := &menu{title: "Which one?"}
		var buttons []ui.Button
		for _, o := range coming[:min(len(coming), mostListed)] {
			when := o.Start.Format("Mon, Jan 2, ") + o.Clock()
			if o.IsCanceled {
				when = o.Start.Format("Mon, Jan 2, ") + "canceled"
			}
			b := setting(o.Name, when, func() { s.askAbout(o, func() { s.nav.Close(list) }) })
			b.Spoken = b.Label + ", " + when
			buttons = append(buttons, b)
		}
		list.items = func() []ui.Button { return buttons }
		s.nav.Push(list)
	})
}

// askAbout offers to change one day of an event, and calls leave before it says what was done.
func (s *Area) askAbout(o calendar.Occurrence, leave func()) {
	answer := func(label, done string, work func(room.Keeper) error) dialog.Answer {
		return dialog.Answer{Label: label, Do: func() {
			s.change(work, func() {
				leave()
				dialog.Tell(s.nav, "Done", done)
			})
		}}
	}
	date := o.Start.Format("Monday, January 2")
	toggle := func(k room.Keeper) error { return k.CancelDay(o, !o.IsCanceled) }
	oneDay := answer("Cancel this day", "It is canceled on "+date+".", toggle)
	if o.IsCanceled {
		oneDay = answer("Put it back on", "It is on again for "+date+".", toggle)
	}
	remove := answer("Remove it for good", "It is off the calendar, starting on "+date+".", func(k room.Keeper) error { return k.EndEvent(o) })
	confirm := func() {
		dialog.Ask(s.nav, "Remove it?", "It will be taken off the calendar, starting on "+date+". Earlier days stay.", dialog.Answer{Label: "Keep it"}, remove)
	}
	dialog.Ask(s.nav, o.Start.Format("Mon, Jan 2"), o.Name, dialog.Answer{Label: "Remove it", Do: confirm}, oneDay)
}
