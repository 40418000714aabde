// Package buttons turns the bouncing levels of a real switch into clean presses, and notices one that is stuck.
package buttons

import (
	"context"
	"time"
)

const (
	// Debounce is how long a level must hold to be believed.
	Debounce = 20 * time.Millisecond
	// stuckAfter is longer than anyone leans on a button.
	stuckAfter = 15 * time.Second
	// rest is how often an untouched button is looked at anyway.
	rest = time.Minute
)

// A Pin is where a button is wired.
type Pin interface {
	Pressed() bool
	// Wait sleeps until the level may have changed, and reports false if the time ran out first.
	Wait(timeout time.Duration) bool
}

// Watch calls pressed for each press until the context ends, which it may take a
// minute to notice. It calls stuck when the button has stuck down and again when
// it comes free. One that is down from the start is not a press.
func Watch(ctx context.Context, pin Pin, pressed func(), stuck func(bool)) {
	down := pin.Pressed()
	since := time.Now()
	reported := false
	for ctx.Err() == nil {
		timeout := rest
		if down && !reported {
			timeout = max(Debounce, stuckAfter-time.Since(since))
		}
		// An edge can be missed, so the level is what counts.
		if pin.Wait(timeout) || pin.Pressed() != down {
			for moving := true; moving && ctx.Err() == nil; {
				moving = pin.Wait(Debounce)
			}
		}
		switch now := pin.Pressed(); {
		case ctx.Err() != nil:
		case now != down:
			down = now
			since = time.Now()
			if down {
				pressed()
			} else if reported {
				reported = false
				stuck(false)
			}
		case down && !reported && time.Since(since) >= stuckAfter:
			reported = true
			stuck(true)
		}
	}
}
