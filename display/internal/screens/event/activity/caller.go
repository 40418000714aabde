package activity

import (
	"time"

	"headtable/display/internal/app"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/event/seating"
	"headtable/internal/machine/bells"
)

const (
	// signFor is how long a sign stays up. It goes by itself, so it costs no tap.
	signFor = 3 * time.Second
	// warmFor is how long the speaker is kept ready after anything happens: longer than most rounds.
	warmFor = 20 * time.Minute
	// ringing is how long the bell takes to die down.
	ringing = 1500 * time.Millisecond
)

// A Caller tells the room what is happening: by the bell, the voice, and a sign for those who cannot hear.
type Caller struct {
	nav   *app.Nav
	voice *app.Voice
	clock *app.Clock
	bell  *app.Bell

	// latest is nil when no sign is up.
	latest *sign
}

// NewCaller returns one whose signs stand over any screen.
func NewCaller(p app.Parts) *Caller {
	return &Caller{nav: p.Nav, voice: p.Voice, clock: p.Clock, bell: p.Bell}
}

// Show puts up a few large words, with any detail under them.
func (c *Caller) Show(shout, detail string) {
	s := &sign{shout, detail}
	c.nav.Drop(c.latest)
	c.latest = s
	c.nav.Push(s)
	c.clock.After(signFor, func() {
		c.nav.Drop(s)
		if c.latest == s {
			c.latest = nil
		}
	})
}

// showSign draws the sign for the television, and reports whether one is up.
func (c *Caller) showSign(f *ui.Frame) bool {
	if c.latest == nil {
		return false
	}
	c.latest.draw(f, f.Panel.Bounds().Inset(f.Margin, f.Margin))
	return true
}

// Proclaim shows and says what a ring meant, over the screen that it leads to.
func (c *Caller) Proclaim(under app.Screen, shout, detail string) {
	c.Warm()
	c.nav.Raise(under)
	c.Show(shout, detail)
	c.say(shout + " " + detail)
}

// Cheer rings for a feat, and shows and says it.
func (c *Caller) Cheer(shout, detail string) {
	c.Ring(bells.Cheer)
	c.Show(shout, detail)
	c.say(shout + " " + detail)
}

// say announces something once the bell has died down. In talking mode its sign has been read out already.
func (c *Caller) say(words string) {
	if c.voice.OnlyAnnouncing() {
		c.clock.After(ringing, func() { c.voice.AnnounceToRoom(words) })
	}
}

// Warm gets the speaker ready for the next ring.
func (c *Caller) Warm() { c.bell.Warm(warmFor) }

// Ring sounds a signal that no press asked for.
func (c *Caller) Ring(signal bells.Signal) { c.bell.Ring(signal) }

// TakeBack lets the next press count at once, after a ring that was a mistake.
func (c *Caller) TakeBack() { c.bell.TakeBack() }

// BellButton does what the real button does.
func (c *Caller) BellButton() ui.Button {
	return ui.Button{Label: "Ring the bell", Ink: scene.Accent, Key: input.KeyEnter, Do: c.bell.Press}
}

// RingIn returns what a press of the bell means in a phase of a round.
func RingIn(phase seating.Phase) bells.Signal {
	switch phase {
	case seating.Seating:
		return bells.Start
	case seating.Rolling:
		return bells.End
	}
	return bells.Silent
}

type sign struct{ shout, detail string }

func (s *sign) View(f *ui.Frame) { s.draw(f, f.Draw(ui.Bars{})) }

func (s *sign) draw(f *ui.Frame, body ui.Rect) {
	f.Fill(body, f.Radius, scene.Accent)
	body = body.Inset(2*f.Margin, f.Margin)
	f.Figure(body.CutLeft(body.W*0.24, 2*f.Gap), picture.Bell, scene.OnAccent, "The bell")
	if s.detail != "" {
		line := body.CutBottom(body.H*0.3, 0)
		f.Label(line, ui.Label{Text: s.detail, Size: body.H * 0.16, Ink: scene.OnAccent, Align: ui.Center})
	}
	f.Label(body, ui.Label{Text: s.shout, Size: body.H * 0.4, Bold: true, Ink: scene.OnAccent, Align: ui.Center})
}
