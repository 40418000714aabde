package display

import (
	"cmp"
	"time"
)

const (
	// dimLevel is the share of its light that an idle screen keeps.
	dimLevel = 0.35
	// numb is how long after waking the screen ignores touches: the second of a double tap is aimed at nothing.
	numb = time.Second
	// glance is how often a sleeping screen looks at the clock, which may have jumped.
	glance = 5 * time.Minute
)

// light is how bright the screen is, and which way up.
type light struct {
	// shown is nil until it has been set once.
	shown     *adjustment
	asleep    bool
	numbUntil time.Time
}

type adjustment struct {
	level      float64
	upsideDown bool
}

// sleepDue returns when an idle screen dims or, by night, goes dark. It is zero while something is going on.
func (l *loop) sleepDue() time.Time {
	settings := l.app.Room.Config.Screen
	neverSleeps := settings.DimMinutes == 0 && settings.NightFrom == settings.NightUntil
	if neverSleeps || !l.app.AtRest() {
		return time.Time{}
	}
	minutes := cmp.Or(settings.DimMinutes, settings.IdleMinutes)
	return l.app.Used().Add(time.Duration(minutes) * time.Minute)
}

func (l *loop) lightDue() time.Time {
	due := l.sleepDue()
	if l.app.Clock.HasCome(due) {
		return l.app.Clock.Now().Add(glance)
	}
	return due
}

// lightShare returns how much of its usual light the screen should have now.
func (l *loop) lightShare() float64 {
	settings := l.app.Room.Config.Screen
	switch {
	case !l.app.Clock.HasCome(l.sleepDue()):
		return 1
	// A screen that went dark by day, on a clock that had lost its place, would look broken.
	case settings.Night().Hold(l.app.Clock.Wall()) && l.app.Clock.IsSure():
		return 0
	case settings.DimMinutes > 0:
		return dimLevel
	}
	return 1
}

// adjustLight sets the light for this moment, and reports whether the picture must be shown again.
func (l *loop) adjustLight() bool {
	settings := l.app.Room.Config.Screen
	share := l.lightShare()
	l.light.asleep = share < 1
	wanted := adjustment{level: share * float64(settings.Brightness) / 100, upsideDown: settings.UpsideDown}
	if l.light.shown != nil && *l.light.shown == wanted {
		return false
	}
	l.light.shown = new(wanted)

	// A backlight does the dimming where there is one. The panel is never switched off, since some lose their touch with it.
	hasBacklight := l.app.Devices.Light(wanted.level)
	if hasBacklight && wanted.level > 0 {
		wanted.level = 1
	}
	l.kiosk.Window.Adjust(wanted.upsideDown, wanted.level)
	return true
}

// wake notes that somebody is there, and reports whether the screen was asleep.
func (l *loop) wake() bool {
	l.app.Touch()
	l.panics = 0
	if !l.light.asleep {
		return false
	}
	l.light.asleep = false
	l.light.numbUntil = l.app.Clock.Now().Add(numb)
	return true
}
