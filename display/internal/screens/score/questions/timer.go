package questions

import (
	"fmt"
	"math"
	"time"

	"headtable/display/internal/app"
	"headtable/internal/machine/bells"
)

// keepEvery is the most seconds that a power cut gives back.
const keepEvery = 5

// A timer counts down. It belongs to a game, so it runs whichever screen is showing.
type timer struct {
	clock  *app.Clock
	bell   *app.Bell
	timeUp func()
	// keep notes how it stands, for after a restart.
	keep func()

	length time.Duration
	// left is the time on it when it was last started or stopped, at since.
	left  time.Duration
	since time.Time
	// tick is set while it is running.
	tick *app.Alarm
}

func (t *timer) running() bool { return t.tick != nil }

func (t *timer) remaining() time.Duration {
	if t.running() {
		return max(0, t.left-t.clock.Now().Sub(t.since))
	}
	return t.left
}

func (t *timer) isUp() bool { return t.remaining() == 0 }

func (t *timer) start() {
	t.since = t.clock.Now()
	t.bell.Warm(t.left)
	t.schedule(t.left)
	t.keep()
}

// schedule wakes the loop when the second on show changes.
func (t *timer) schedule(remaining time.Duration) {
	wait := remaining % time.Second
	if wait == 0 {
		wait = min(remaining, time.Second)
	}
	t.tick = t.clock.After(wait, t.ticked)
}

func (t *timer) ticked() {
	if remaining := t.remaining(); remaining > 0 {
		t.schedule(remaining)
		if t.seconds()%keepEvery == 0 {
			t.keep()
		}
		return
	}
	t.left = 0
	t.tick = nil
	t.keep()
	t.bell.Ring(bells.TimeUp)
	t.timeUp()
}

func (t *timer) stop() {
	t.left = t.remaining()
	t.clock.Cancel(t.tick)
	t.tick = nil
	t.keep()
}

func (t *timer) reset() {
	t.stop()
	t.left = t.length
	t.keep()
}

func (t *timer) seconds() int { return int(math.Ceil(t.remaining().Seconds())) }

func (t *timer) String() string {
	seconds := t.seconds()
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
