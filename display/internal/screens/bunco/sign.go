package bunco

import (
	"time"

	"headtable/display/internal/scene"
	"headtable/display/internal/ui"
	"headtable/internal/picture"
)

// signFor is how long a sign stays up. It goes by itself, so it costs no tap.
const signFor = 3 * time.Second

// A sign shows a ring to those who cannot hear it.
type sign struct{ shout, detail string }

func (n *Night) show(shout, detail string) {
	s := &sign{shout, detail}
	n.app.Drop(n.sign)
	n.sign = s
	n.app.Push(s)
	n.app.After(signFor, func() { n.app.Drop(s) })
}

func (s *sign) View(f *ui.Frame) {
	body := f.Draw(ui.Bars{})
	f.Fill(body, f.Radius, scene.Accent)
	body = body.Inset(2*f.Margin, f.Margin)
	f.Figure(body.CutLeft(body.W*0.24, 2*f.Gap), picture.Bell, scene.OnAccent, "The bell")
	if s.detail != "" {
		f.Label(body.CutBottom(body.H*0.3, 0), ui.Label{Text: s.detail, Size: body.H * 0.16, Ink: scene.OnAccent, Align: ui.Centre})
	}
	f.Label(body, ui.Label{Text: s.shout, Size: body.H * 0.4, Bold: true, Ink: scene.OnAccent, Align: ui.Centre})
}
