package look

import (
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
)

// The voice's paces.
const (
	slow   = -1
	steady = 0
	brisk  = 1
)

// The voice's volumes.
const (
	soft   = -1
	medium = 0
	loud   = 1
)

var (
	volumeNames = map[int]string{soft: "Soft", medium: "Medium", loud: "Loud"}
	paceNames   = map[int]string{slow: "Slow", steady: "Steady", brisk: "Brisk"}
	voiceNames  = [...]string{ui.Quiet: "Only when asked", ui.Announcing: "Say the scores", ui.Talking: "Say everything"}
)

// PaceButton returns a button that steps round the voice's speeds, and then does something.
func (c *Chooser) PaceButton(then func()) ui.Button {
	return ui.Action("Speed: "+paceNames[c.look.Pace], func() {
		if c.look.Pace == brisk {
			c.look.Pace = slow
		} else {
			c.look.Pace++
		}
		then()
	})
}

// speech chooses how much is said aloud, how fast and how loud.
type speech struct{ *Chooser }

func (s *speech) View(f *ui.Frame) {
	var much, fast, volumes []ui.Button
	for i, name := range voiceNames {
		level := ui.Voice(i)
		much = append(much, ui.Option(name, s.look.Voice == level, func() { s.look.Voice = level }))
	}
	for _, pace := range []int{slow, steady, brisk} {
		fast = append(fast, ui.Option(paceNames[pace], s.look.Pace == pace, func() {
			s.look.Pace = pace
			s.voice.Say("This is how fast I will speak.")
		}))
	}
	for _, volume := range []int{soft, medium, loud} {
		volumes = append(volumes, ui.Option(volumeNames[volume], s.look.Volume == volume, func() {
			s.look.Volume = volume
			s.voice.Say("This is how loud I will speak.")
		}))
	}
	done := ui.Button{Label: "Done", Ink: scene.Accent, Do: s.done}
	rows := f.Draw(ui.Bars{Title: "Voice", Tools: []ui.Button{done}}).Grid(1, 3, f.Gap)
	drawRow(f, rows[0], "How much to say", much)
	drawRow(f, rows[1], "How fast", fast)
	drawRow(f, rows[2], "How loud", volumes)
}

func drawRow(f *ui.Frame, r ui.Rect, title string, buttons []ui.Button) {
	f.Label(r.CutTop(ui.Height(1, f.Control), f.Gap/2), ui.Label{Text: title, Bold: true, Ink: scene.Heading})
	f.Buttons(r.Grid(len(buttons), 1, f.Gap), f.Reading*1.1, buttons...)
}
