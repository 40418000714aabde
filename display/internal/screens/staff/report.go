package staff

import (
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/printdialog"
	"headtable/display/internal/ui"
	"headtable/internal/files/safefile"
	"headtable/internal/paper"
	"headtable/internal/room/attendance"
	"headtable/internal/room/calendar"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
)

func (s *Area) openWhoCame() {
	s.open("Who came", func() []ui.Button {
		return []ui.Button{
			setting("Tick who came", "Games count by themselves", s.askTickDay),
			setting("A month’s report", "To print, or for Excel", func() { s.chooseMonth(s.showReport) }),
			setting("A month’s winners", "For the newsletter", func() { s.chooseMonth(s.showWinners) }),
		}
	})
}

func (s *Area) chooseMonth(show func(attendance.Month)) {
	const monthsBack = 24
	var buttons []ui.Button
	for back := range monthsBack {
		first := calendar.FirstOfMonth(s.clock.Wall()).AddDate(0, -back, 0)
		buttons = append(buttons, ui.Answer(first.Format("January 2006"), func() { s.Archive.Attendance(first, dialog.IfRead(s.nav, show)) }))
	}
	dialog.Choose(s.nav, "Which month?", buttons...)
}

func (s *Area) showWinners(month attendance.Month) {
	roomName := s.room.Config.Room.Name
	offers := printdialog.Both("Winners", func(f paper.Format) (paper.Document, error) { return month.WinnersPage(f, roomName), nil })
	dialog.Show(s.nav, month.Name(), month.Winners(), dialog.Answer{Label: "Print", Do: func() { s.Prints.Offer(offers...) }})
}

func (s *Area) showReport(month attendance.Month) { s.nav.Push(&report{s, month}) }

// A report shows a month's totals and favorites.
type report struct {
	area  *Area
	month attendance.Month
}

func (r *report) View(f *ui.Frame) {
	bars := ui.Bars{Title: r.month.Name()}
	if r.month.Sessions == 0 && len(r.month.Missed) == 0 {
		f.Message(f.Draw(bars), "No game was saved in this month, and nobody was ticked.")
		return
	}
	bars.Actions = []ui.Button{ui.Action("People", r.showPeople), ui.Action("Save for Excel", r.save), {Label: "Print", Ink: scene.Accent, Do: r.print}}
	body := f.Draw(bars).Inset(f.Gap, 0)
	headline := body.CutTop(body.H*0.2, f.Gap)
	f.Label(headline, ui.Label{Text: r.month.Summary(), Size: headline.H, Bold: true, Ink: scene.Heading, OneLine: true})
	r.drawChart(f, body)
}

func (r *report) drawChart(f *ui.Frame, body ui.Rect) {
	games := r.month.Games
	const fewestRows = 4 // or one bar would fill the screen
	rows := body.Grid(1, max(fewestRows, min(len(games), f.Fits(body.H, ui.Height(1, f.Control*1.15)))), f.Gap)
	size := min(f.Control*1.6, rows[0].H/ui.Height(1, 1))
	for i, game := range games[:min(len(games), len(rows))] {
		row := rows[i]
		label := row.CutLeft(row.W*0.45, f.Gap)
		f.Label(label, ui.Label{Text: ui.Clip(game.Name, float64(label.W/scene.Em(size))), Size: size})
		row.CutRight(ui.BoldWidth(words.Number(games[0].Sessions), size)+2*f.Gap, 0)
		bar := row.CutLeft(row.W*ui.MM(game.Sessions)/ui.MM(games[0].Sessions), f.Gap)
		f.Fill(bar.Inset(0, bar.H*0.12), f.Radius/3, scene.Primary)
		row.W = ui.BoldWidth(words.Number(game.Sessions), size) + f.Gap
		f.Label(row, ui.Label{Text: words.Number(game.Sessions), Size: size, Bold: true})
	}
}

func (r *report) showPeople() {
	came := rich.Part{Title: "Days that each came"}
	for _, a := range r.month.People {
		came.Blocks = append(came.Blocks, rich.Line(a.Name+": ", words.Count(a.Days, "day")))
	}
	if came.Blocks == nil {
		came.Blocks = []rich.Block{rich.Plain("Nobody gave a name.")}
	}
	parts := []rich.Part{came}
	missed := rich.Part{Title: "Stopped coming"}
	for _, a := range r.month.Missed {
		missed.Blocks = append(missed.Blocks, rich.Line(a.Name+": ", "last came on "+a.LastDay()))
	}
	if missed.Blocks != nil {
		parts = []rich.Part{missed, came}
	}
	dialog.Show(r.area.nav, r.month.Name(), parts, dialog.Answer{Label: "Done"})
}

func (r *report) save() {
	month := r.month
	r.area.save("Who came "+month.First.Format("2006-01")+".csv", func(path string) error {
		return safefile.Write(path, 0o600, month.WriteCSV)
	})
}

func (r *report) print() {
	month := r.month
	roomName := r.area.room.Config.Room.Name
	r.area.Prints.Offer(printdialog.One("The report", func(size paper.Size) paper.Document { return month.Page(size, roomName) }))
}
