package reader

import (
	"headtable/display/internal/app"
	"headtable/display/internal/scene"
	"headtable/display/internal/ui"
)

// voice chooses how much is said aloud, and how fast.
type voice struct{ app *app.App }

var voiceNames = [...]string{ui.Quiet: "Only when asked", ui.Announcing: "Say the scores", ui.Talking: "Say everything"}

func (v *voice) View(f *ui.Frame) {
	a := v.app
	rows := f.Draw(ui.Bars{Title: "Voice", Actions: []ui.Button{{Label: "Done", Ink: scene.Accent, Do: a.Back}}}).Grid(1, 2, 2*f.Gap)
	var much, fast []ui.Button
	for level, name := range voiceNames {
		much = append(much, ui.Option(name, a.Look.Voice == ui.Voice(level), func() { a.Look.Voice = ui.Voice(level) }))
	}
	for pace := -1; pace <= 1; pace++ {
		fast = append(fast, ui.Option(paces[pace], a.Look.Pace == pace, func() {
			a.Look.Pace = pace
			a.Say("This is how fast I will speak.")
		}))
	}
	for i, row := range []struct {
		title   string
		buttons []ui.Button
	}{{"How much to say", much}, {"How fast", fast}} {
		f.Label(rows[i].CutTop(ui.Height(1, f.Control), f.Gap/2), ui.Label{Text: row.title, Bold: true, Ink: scene.Heading})
		f.Buttons(rows[i].Grid(len(row.buttons), 1, f.Gap), f.Reading*1.1, row.buttons...)
	}
}
