package staff

import (
	"fmt"
	"slices"
	"time"

	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/room/records"
	"headtable/internal/text/words"
)

// askAboutDates asks when each run of games was played that the kiosk cannot date by itself.
func (s *Area) askAboutDates() {
	games := s.Archive.Undated()
	if games == nil {
		return
	}
	first := games[0]
	s.findGame(first.Game, func(found []records.Summary) {
		if len(found) == 0 {
			return
		}
		name := s.gameTitle(found[0])
		shown := first.Started.In(s.clock.Wall().Location()).Format("January 2, 2006, at 3:04 pm")
		text := words.ForCount(len(games),
			fmt.Sprintf("%s was played while the clock was not set. It is dated %s.", name, shown),
			fmt.Sprintf("%d games were played while the clock was not set. The first, %s, is dated %s.", len(games), name, shown))
		dialog.Ask(s.nav, "Is the date right?", text,
			dialog.Answer{Label: "It is right", Do: s.guarded(func() { s.Archive.AcceptDates(first.Boot, s.afterDating) })},
			dialog.Answer{Label: "Change it", Do: s.guarded(func() { s.askDayOf(games) })})
	})
}

func (s *Area) afterDating(err error) {
	if err != nil {
		s.sorry("Not saved", err)
		return
	}
	s.askAboutDates()
}

// askDayOf asks only about the first game. The rest keep their distances from it.
func (s *Area) askDayOf(games []records.Undated) {
	today := s.midnight()
	days := dialog.Days{Title: "Which day was it?", First: today.AddDate(-1, 0, 0), Last: today, Today: today}
	dialog.ChooseDay(s.nav, days, func(day time.Time) {
		const none = -1
		daytimeFirst := slices.Concat(ui.Range(8, 23), ui.Range(0, 7))
		choose(s, "About what time?", none, hourName, daytimeFirst, func(hour int) {
			s.redate(games, time.Date(day.Year(), day.Month(), day.Day(), hour, 0, 0, 0, day.Location()))
		})
	})
}

func (s *Area) redate(games []records.Undated, firstStart time.Time) {
	booted := firstStart.Add(-games[0].Uptime)
	if booted.Add(games[len(games)-1].Uptime).After(s.clock.Wall()) {
		dialog.Ask(s.nav, "That is too late", "It would put a game in the future.",
			dialog.Answer{Label: "Choose again", Do: func() { s.askDayOf(games) }})
		return
	}
	s.Archive.Redate(games[0].Boot, booted, s.afterDating)
}
