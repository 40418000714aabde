package app

import "slices"

// A Nav is the stack of open screens, with Home at the bottom.
//
// A method that names a screen does nothing if that screen has gone, as it may
// have by the time a save is done.
type Nav struct {
	voice    *Voice
	presence *presence

	stack []Screen
	// turn counts the moves from one screen to another.
	turn int
	// staffDoor is the screen by which staff came in.
	staffDoor Screen
	// isOver means that the loop is to make every screen afresh.
	isOver bool
}

// maxDepth bounds the stack, which following links round in a circle would grow for ever.
const maxDepth = 32

// Top returns the screen that is showing.
func (n *Nav) Top() Screen { return n.stack[len(n.stack)-1] }

// Holds reports whether s is open, even if other screens are over it.
func (n *Nav) Holds(s Screen) bool { return slices.Contains(n.stack, s) }

// AtHome reports whether Home is showing.
func (n *Nav) AtHome() bool { return len(n.stack) == 1 }

// Push opens a screen over the one that is showing.
func (n *Nav) Push(s Screen) {
	if len(n.stack) == maxDepth {
		n.stack = slices.Delete(n.stack, 1, 2)
	}
	n.show(append(n.stack, s))
}

// Back closes the screen that is showing, unless it is Home.
func (n *Nav) Back() { n.show(n.stack[:max(1, len(n.stack)-1)]) }

// Home closes every other screen.
func (n *Nav) Home() { n.show(n.stack[:1]) }

// Replace puts next in the place of s and whatever is over it.
func (n *Nav) Replace(s, next Screen) {
	if at := slices.Index(n.stack, s); at > 0 {
		n.show(append(n.stack[:at], next))
	}
}

// BackTo closes whatever is over s.
func (n *Nav) BackTo(s Screen) {
	if at := slices.Index(n.stack, s); at >= 0 {
		n.show(n.stack[:at+1])
	}
}

// Close closes s and whatever is over it.
func (n *Nav) Close(s Screen) {
	if at := slices.Index(n.stack, s); at > 0 {
		n.show(n.stack[:at])
	}
}

// Drop closes s, and leaves whatever is over it.
func (n *Nav) Drop(s Screen) {
	if n.Top() == s {
		n.Back()
		return
	}
	if at := slices.Index(n.stack, s); at > 0 {
		n.stack = slices.Delete(n.stack, at, at+1)
	}
}

// Raise shows s, whether or not it is open already. It also ends any staff session, since s is for everyone.
func (n *Nav) Raise(s Screen) {
	n.presence.touch()
	n.Close(n.staffDoor)
	if n.Holds(s) {
		n.BackTo(s)
	} else {
		n.Push(s)
	}
}

// Insist shows s, and keeps the kiosk from dimming or going idle as a touch would.
func (n *Nav) Insist(s Screen) {
	n.presence.touch()
	if n.Top() != s {
		n.Drop(s)
		n.Push(s)
	}
}

// Admit opens a screen for staff. They are let in for as long as it stays open.
func (n *Nav) Admit(s Screen) {
	if !n.HasStaff() {
		n.staffDoor = s
	}
	n.Push(s)
}

// HasStaff reports whether staff have been let in.
func (n *Nav) HasStaff() bool { return n.Holds(n.staffDoor) }

// StartOver drops every screen and all that they hold, as switching off and on would. Call it when a job is done.
func (n *Nav) StartOver() { n.isOver = true }

// IsOver reports whether a screen has called [Nav.StartOver].
func (a *App) IsOver() bool { return a.Nav.isOver }

func (n *Nav) show(stack []Screen) {
	clear(stack[len(stack):cap(stack)]) // or closed screens would stay in memory
	n.stack = stack
	n.turn++
	n.voice.stopReading()
	if s, refreshes := n.Top().(Refresher); refreshes {
		s.Refresh()
	}
}
