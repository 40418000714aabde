package questions

import (
	"slices"
	"time"

	"headtable/display/internal/app"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/files/gamelog"
)

// countdown is the big clock of a timed game. A game has one.
type countdown struct {
	table *Table
	nav   *app.Nav
	timer timer
	// controls makes what the game puts around the clock.
	controls func(*countdown) controls

	// side is whose turn it is, where teams take turns.
	side int
	// letters holds those drawn so far, where a round has one. The last is for round.
	letters string
	round   int
}

type controls struct {
	title string
	// main is the big button once the clock has been started.
	main   ui.Button
	others []ui.Button
}

// clockWith returns the table's countdown, set to the length that its house rules give.
func (t *Table) clockWith(controls func(*countdown) controls) *countdown {
	if t.countdown == nil {
		t.countdown = newCountdown(t, controls)
	}
	c := t.countdown
	seconds := t.Log().Rules.Number("seconds")
	if length := time.Duration(seconds) * time.Second; length != c.timer.length {
		c.timer.length = length
		c.timer.reset()
	}
	return c
}

func newCountdown(t *Table, controls func(*countdown) controls) *countdown {
	c := &countdown{table: t, nav: t.tables.nav, controls: controls}
	c.timer = timer{clock: t.tables.clock, bell: t.tables.bell, timeUp: c.show, keep: c.keep}
	c.recall()
	t.OnClose(c.timer.reset)
	t.OnChange(func(gamelog.Log) {
		if !t.InPlay() {
			c.timer.reset()
		}
	})
	return c
}

// A clockDraft is a countdown as it is saved. It comes back paused after a restart.
type clockDraft struct {
	Length  time.Duration `json:"length"`
	Left    time.Duration `json:"left"`
	Side    int           `json:"side"`
	Letters string        `json:"letters"`
	Round   int           `json:"round"`
}

func (c *countdown) keep() {
	drafts := c.table.tables.drafts
	name := c.table.DraftName("clock")
	if !c.table.InPlay() {
		drafts.Drop(name)
		return
	}
	drafts.Put(name, clockDraft{c.timer.length, c.timer.remaining(), c.side, c.letters, c.round})
}

func (c *countdown) recall() {
	var d clockDraft
	if !c.table.tables.drafts.Get(c.table.DraftName("clock"), &d) || d.Side < 0 || d.Side >= len(c.table.Match().Sides) {
		return
	}
	c.timer.length = d.Length
	c.timer.left = d.Left
	c.side = d.Side
	c.letters = d.Letters
	c.round = d.Round
}

func (c *countdown) show() { c.nav.Raise(c) }

// showTurn shows the clock for a side, with the whole time if it was another's.
func (c *countdown) showTurn(side int) {
	if side != c.side {
		c.side = side
		c.timer.reset()
	}
	c.show()
}

// leaveFor returns a button that puts the clock away, and goes on.
func (c *countdown) leaveFor(label string, next func()) ui.Button {
	return ui.Action(label, func() {
		c.timer.reset()
		c.nav.Back()
		next()
	})
}

// Stays implements [app.Stayer].
func (c *countdown) Stays() bool { return c.timer.running() }

// withTimerButtons adds to a game's controls those that start and stop the clock.
func (c *countdown) withTimerButtons(all controls) controls {
	reset := ui.Action("Reset", c.timer.reset)
	switch {
	case c.table.Match().Finished:
		all.main = ui.Action("See who won", c.nav.Back)
		all.others = nil
	case c.timer.isUp():
		all.others = slices.Insert(all.others, 0, reset)
	case c.timer.running():
		all.others = slices.Insert(all.others, 0, ui.Action("Pause", c.timer.stop))
	case c.timer.left < c.timer.length:
		all.main = ui.Action("Go on", c.timer.start)
		all.others = slices.Insert(all.others, 0, reset)
	default:
		all.main = ui.Action("Start", c.timer.start)
	}
	return all
}

func (c *countdown) View(f *ui.Frame) {
	all := c.withTimerButtons(c.controls(c))
	body := f.Draw(ui.Bars{Title: all.title, Actions: all.others})
	all.main.Ink = scene.Accent
	all.main.Key = input.KeyEnter
	f.Button(body.CutRight(body.W*0.3, 2*f.Gap), max(f.Reading*1.2, body.H*0.13), all.main)

	face := ui.Label{Text: c.timer.String(), Size: body.H, Bold: true, Ink: scene.Heading, Align: ui.Center}
	switch {
	case c.timer.isUp():
		f.Fill(body, f.Radius, scene.Primary)
		face.Text = "Time is up!"
		face.Ink = scene.OnPrimary
	case c.letters != "":
		card := body.CutLeft(body.W*0.3, f.Gap)
		letter := c.letters[len(c.letters)-1:]
		f.Card(card, scene.Highlight, true)
		f.Label(card.Inset(f.Gap, f.Gap), ui.Label{Text: letter, Size: card.W * 0.6, Bold: true, Align: ui.Center})
	}
	f.Label(body.Inset(f.Gap, f.Gap), face)
}
