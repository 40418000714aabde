// Package pin holds the screens that ask for the staff's PIN, choose one, and replace one that is forgotten.
package pin

import (
	"math"
	"time"

	"headtable/display/internal/app"
	"headtable/internal/room"
	"headtable/internal/text/words"
)

// A Gate lets staff through.
type Gate struct {
	// PrintCode offers to print a reset code. It is set afterwards, since printing asks for the PIN too.
	PrintCode func(code string)

	nav   *app.Nav
	jobs  *app.Jobs
	clock *app.Clock
	room  *app.RoomState
	// nextTry is when a PIN may next be tried.
	nextTry time.Time
	// isProven means that whoever was last let through gave the PIN, or chose it.
	isProven bool
}

// NewGate returns the gate of a room that has been read.
func NewGate(p app.Parts) *Gate {
	g := &Gate{nav: p.Nav, jobs: p.Jobs, clock: p.Clock, room: p.Room}
	g.startWait() // switching off and on again is no way round it
	return g
}

func (g *Gate) startWait() { g.nextTry = g.clock.Now().Add(g.room.PIN.Delay()) }

// AsStaff does something harmless, once the PIN has been given if there is one.
func (g *Gate) AsStaff(then func()) {
	if g.room.PIN.IsSet() {
		g.Guard(then)
		return
	}
	g.isProven = false
	then()
}

// Guard does something private or destructive, once the PIN has been given. A room that has none must choose one.
func (g *Gate) Guard(then func()) {
	switch {
	case !g.room.PIN.IsSet():
		g.offerFirstPIN(then)
	case g.isProven && g.nav.HasStaff():
		then()
	default:
		g.askPIN(then)
	}
}

func (g *Gate) askPIN(then func()) {
	p := &pad{title: "Staff only", prompt: "Tap the staff PIN.", takes: aPIN}
	p.forgotten = func() { g.askCode(p, then) }
	p.done = func(digits string) {
		g.try(p, room.Keeper.Try, digits, func() {
			if g.room.PIN.HasResetCode() {
				then()
				return
			}
			g.RenewCode(then)
		})
	}
	g.nav.Push(p)
}

func (g *Gate) askCode(over *pad, then func()) {
	p := &pad{title: "Forgotten PIN", prompt: "Tap the reset code. It was shown when the PIN was set, and may be at the desk.", takes: aCode}
	p.done = func(digits string) {
		g.try(p, room.Keeper.TryResetCode, digits, func() { g.choose(room.Keeper.SetPIN, then) })
	}
	g.nav.Replace(over, p)
}

// try closes the pad and goes on if the digits are right.
func (g *Gate) try(p *pad, check func(room.Keeper, room.PIN, string) (room.PIN, error), digits string, then func()) {
	if left := g.nextTry.Sub(g.clock.Now()); left > 0 {
		minutes := int(math.Ceil(left.Minutes()))
		p.trouble = "Too many wrong tries. Wait " + words.Count(minutes, "minute") + "."
		return
	}
	before := g.room.PIN
	keeper := g.room.Keeper
	p.checking = true
	app.Fetch(g.jobs.Awaited, func() (room.PIN, error) {
		return check(keeper, before, digits)
	}, func(after room.PIN, err error) {
		p.checking = false
		g.room.PIN = after
		g.startWait()
		switch {
		case err != nil:
			p.trouble = words.Sentence(err)
		case g.nav.Holds(p):
			g.nav.Close(p)
			g.isProven = true
			then()
		}
	})
}
