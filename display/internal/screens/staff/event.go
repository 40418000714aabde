package staff

import (
	"crypto/rand"
	"slices"
	"time"

	"headtable/catalog"
	"headtable/display/internal/screens/score/questions"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/event/bingo"
	"headtable/internal/event/bunco"
	"headtable/internal/room"
	"headtable/internal/room/calendar"
	"headtable/internal/slice"
)

// maxTypedName is the longest name that staff can give an event.
const maxTypedName = 40

func (s *Area) typeEventName(done func(name string)) ui.Button {
	return ui.Action("Something else", func() { s.write("What is it called?", ui.Keyboard{Limit: maxTypedName, Sentences: true}, true, done) })
}

// addEvent asks what, which day, what time and how often.
func (s *Area) addEvent() {
	games := questions.Ranked(s.room.Catalog.Games(), []string{bingo.Scorer.ID, bunco.Scorer.ID}, questions.Popular())
	buttons := dialog.Games(games, func(game *catalog.Game) { s.askEventDay(game.Name) })
	dialog.Choose(s.nav, "What is on?", slices.Insert(buttons, 0, s.typeEventName(s.askEventDay))...)
}

func (s *Area) askEventDay(name string) {
	today := s.midnight()
	days := dialog.Days{Title: "Which day, or first day?", First: today, Last: today.AddDate(1, 0, 0), Today: today}
	dialog.ChooseDay(s.nav, days, func(day time.Time) { s.askEventHour(name, day) })
}

func (s *Area) askEventHour(name string, day time.Time) {
	allDay := ui.Action("All day", func() { s.askRepeat(name, day, calendar.AllDay(day)) })
	hours := dialog.Answers(ui.Range(7, 21), hourName, func(hour int) { s.askEventMinute(name, day, hour) })
	dialog.Choose(s.nav, "In which hour?", slices.Insert(hours, 0, allDay)...)
}

func (s *Area) askEventMinute(name string, day time.Time, hour int) {
	buttons := slice.Map([]int{0, 15, 30, 45}, func(minute int) ui.Button {
		start := time.Date(day.Year(), day.Month(), day.Day(), hour, minute, 0, 0, day.Location())
		return ui.Answer(start.Format("3:04\u00a0pm"), func() { s.askRepeat(name, day, calendar.At(start)) })
	})
	dialog.Pick(s.nav, "At what time?", buttons...)
}

func (s *Area) askRepeat(name string, day time.Time, start calendar.Moment) {
	var buttons []ui.Button
	for _, repeat := range calendar.Repeats(day) {
		event := calendar.Event{ID: rand.Text(), Meeting: calendar.Meeting{Name: name, Start: start}, Rule: repeat.Rule}
		added := func() {
			dialog.Tell(s.nav, "Added", name+" is on the calendar, starting on "+day.Format("Monday, January 2")+".")
		}
		buttons = append(buttons, ui.Answer(repeat.Label, func() { s.change(func(k room.Keeper) error { return k.PutEvent(event) }, added) }))
	}
	dialog.Pick(s.nav, "How often?", buttons...)
}
