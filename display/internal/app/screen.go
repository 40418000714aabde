package app

import "headtable/display/internal/ui"

// A Screen draws itself, and says what each of its targets does. Screens are pointers.
type Screen interface {
	View(f *ui.Frame)
}

// A Refresher is a screen that fetches what it shows whenever it comes to the top.
type Refresher interface {
	Refresh()
}

// A Stayer is a screen that an idle kiosk may leave up, such as the score of a game in play.
type Stayer interface {
	Stays() bool
}

// A Listener is a screen that hears keys and buttons before anything else does.
type Listener interface {
	// Heard reports whether it has dealt with the key.
	Heard(key rune) bool
}

// A StickWatcher is a Home that hears of a USB stick that is plugged in. It must never come between a resident and their game.
type StickWatcher interface {
	Plugged()
}
