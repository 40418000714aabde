package app

// A Lobby is Home, and what any screen may ask of it.
type Lobby interface {
	// AsStaff does something once the staff's PIN, if there is one, has been given.
	AsStaff(then func())
	// KeepLook offers to keep the text size, colours and voice with someone's name.
	KeepLook()
	// Plugged follows the arrival of a USB stick.
	Plugged()
}

// Admit opens a screen for staff. They are let in for as long as it stays open.
func (a *App) Admit(s Screen) {
	if !a.Staff() {
		a.staffDoor = s
	}
	a.Push(s)
}

// Staff reports whether staff have been let in.
func (a *App) Staff() bool { return a.Holds(a.staffDoor) }

// A Listener is a screen that hears keys and buttons before anything else does.
type Listener interface {
	// Heard reports whether it has dealt with the key.
	Heard(key rune) bool
}
