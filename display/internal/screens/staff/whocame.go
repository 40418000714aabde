package staff

import (
	"fmt"
	"slices"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/people"
	"headtable/display/internal/ui"
	"headtable/internal/room/calendar"
	"headtable/internal/room/person"
	"headtable/internal/room/records"
	"headtable/internal/slice"
)

// daysBack is how long afterwards people can still be ticked.
const daysBack = 62

func (s *Area) askTickDay() {
	today := s.midnight()
	days := dialog.Days{Title: "Which day?", First: today.AddDate(0, 0, -daysBack), Last: today, Today: today}
	dialog.ChooseDay(s.nav, days, func(day time.Time) {
		s.Archive.Visits(calendar.Day(days.First), calendar.Day(today.AddDate(0, 0, 1)), dialog.IfRead(s.nav, func(visits []records.Visit) { s.askTickEvent(day, visits) }))
	})
}

// askTickEvent offers what was on that day, and then whatever has been ticked lately.
func (s *Area) askTickEvent(day time.Time, visits []records.Visit) {
	offer := func(planned []calendar.Occurrence) {
		names := slice.Map(calendar.Going(planned), func(o calendar.Occurrence) string { return o.Name })
		for _, v := range slices.Backward(visits) {
			names = append(names, v.Event)
		}
		// A name that is typed in other capitals is the same event.
		spellings := person.Spellings{}
		spellings.Add(names...)
		names = spellings.All(names)
		tick := func(event string) {
			s.openRegister(records.Visit{Day: calendar.Day(day), Event: spellings.Of(event)}, visits)
		}
		buttons := dialog.Answers(slice.Distinct(names), func(name string) string { return ui.Clip(name, labelEms) }, tick)
		dialog.Choose(s.nav, "Came to what?", append(buttons, s.typeEventName(tick))...)
	}
	s.withEvents(func(events []calendar.Event) { s.workOut(events, day, day.AddDate(0, 0, 1), offer) })
}

// A register is the list of people, on which each tap is saved at once.
type register struct {
	area *Area
	// event has no name.
	event records.Visit
	came  []string
	// earlier are the ticks that it had when it was opened, which may spell the event in other ways.
	earlier []records.Visit
	roll    *people.Roll
}

func (s *Area) openRegister(event records.Visit, visits []records.Visit) {
	r := &register{area: s, event: event}
	var before []string
	for _, v := range slices.Backward(visits) {
		if !person.Same(v.Event, event.Event) {
			continue
		}
		if v.Day == event.Day {
			r.earlier = append(r.earlier, v)
		}
		before = append(before, v.Name)
	}
	r.came = slice.Distinct(slice.Map(r.earlier, func(v records.Visit) string { return v.Name }))
	before = slice.Distinct(before)
	slices.Sort(before)
	r.roll = s.People.NewRoll(people.Request{AToZ: true, Taken: func() []string { return r.came }}, before, func(name string) {
		r.roll.Show(name, len(before))
		r.toggle(name)
	})
	s.nav.Push(r)
}

func (r *register) View(f *ui.Frame) {
	done := ui.Button{Label: "Done", Ink: scene.Accent, Do: r.area.nav.Back}
	bars := ui.Bars{Title: fmt.Sprintf("Who came? %d so far", len(r.came)), Actions: []ui.Button{done}}
	r.roll.Draw(f, bars, "", func(name string, label people.Labeler) ui.Button { return label.InOrder(name, r.came, r.toggle) })
}

func (r *register) toggle(name string) {
	visit := r.event
	visit.Name = name
	saved := func(after []string) func(error) {
		return func(err error) {
			if err != nil {
				r.area.sorry("Not saved", err)
				return
			}
			r.came = after
		}
	}
	if !slices.Contains(r.came, name) {
		r.area.Archive.Tick(visit, saved(append(slices.Clip(r.came), name)))
		return
	}
	// The tick goes under every spelling of the event.
	theirs := slices.DeleteFunc(slices.Clone(r.earlier), func(v records.Visit) bool { return v.Name != name })
	others := slices.DeleteFunc(slices.Clone(r.came), func(other string) bool { return other == name })
	r.area.Archive.Untick(append(theirs, visit), saved(others))
}
