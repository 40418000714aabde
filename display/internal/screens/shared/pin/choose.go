package pin

import (
	"errors"

	"headtable/display/internal/screens/shared/dialog"
	"headtable/internal/room"
	"headtable/internal/text/words"
)

// Change has staff choose the room's PIN, after giving any that it has now.
func (g *Gate) Change() {
	nothing := func() {}
	if !g.room.PIN.IsSet() {
		g.choose(room.Keeper.SetFirstPIN, nothing)
		return
	}
	g.Guard(func() { g.choose(room.Keeper.SetPIN, nothing) })
}

func (g *Gate) offerFirstPIN(then func()) {
	dialog.Confirm(g.nav, "Staff only", "This needs a staff PIN, and the room has none yet. If you are on the staff, choose one now.",
		"Not now", "Choose a PIN", func() { g.choose(room.Keeper.SetFirstPIN, then) })
}

// A setter saves a PIN, and returns its reset code.
type setter func(k room.Keeper, digits string) (code string, err error)

// choose asks twice for a new PIN.
func (g *Gate) choose(set setter, then func()) {
	const ask = "Choose a PIN of 4 to 8 digits."
	p := &pad{title: "New PIN", prompt: ask, takes: aPIN}
	first := ""
	p.done = func(digits string) {
		switch {
		case first == "":
			first = digits
			p.prompt = "Tap it again, to be sure."
		case digits != first:
			first = ""
			p.prompt = ask
			p.trouble = "The two were not the same. Start again."
		default:
			g.nav.Close(p)
			g.save(func(k room.Keeper) (string, error) { return set(k, digits) }, then)
		}
	}
	g.nav.Push(p)
}

// RenewCode shows a new reset code to staff who have given the PIN. Any old one no longer works.
func (g *Gate) RenewCode(then func()) { g.save(room.Keeper.RenewResetCode, then) }

// save shows the reset code that some work makes, and then goes on.
func (g *Gate) save(work func(room.Keeper) (code string, err error), then func()) {
	from := g.nav.Top()
	var code string
	g.room.Change(func(k room.Keeper) (err error) {
		code, err = work(k)
		return err
	}, func(err error) {
		switch {
		// On a slow card they may have left, and the code is not for whoever comes next.
		case g.nav.Top() != from:
		case err == nil:
			g.isProven = true
			g.nav.Push(&codeScreen{gate: g, code: code, then: then})
		// A card that is failing is when a backup matters most.
		case errors.Is(err, room.ErrPINNotSaved):
			g.isProven = true
			dialog.Ask(g.nav, "Not saved", "The storage is full or failing, so that could not be kept. You may still go on.",
				dialog.Answer{Label: "Go on", Do: then})
		default:
			dialog.Tell(g.nav, "Not saved", words.Sentence(err))
		}
	})
}
