package hardware

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"headtable/hardware/buttons"
	"headtable/hardware/gpio"
	"headtable/input"
	"headtable/internal/machine/bells"
	"headtable/internal/room/config"
	"headtable/internal/testing/must"
)

// board is a chip with a bell on any pin, and one button shared by every other.
type board struct {
	rose  chan time.Time
	down  atomic.Bool
	edges chan struct{}
	// broken means that the bell's pin cannot be switched on.
	broken atomic.Bool
}

func newBoard() *board { return &board{rose: make(chan time.Time, 64), edges: make(chan struct{}, 4)} }

func (b *board) open(string, string) (gpio.Chip, error) { return b, nil }
func (b *board) Output(int, bool) (gpio.Output, error)  { return b, nil }
func (b *board) Input(int) (gpio.Input, error)          { return b, nil }
func (b *board) Pressed() bool                          { return b.down.Load() }

func (b *board) Set(on bool) error {
	if on && b.broken.Load() {
		return errors.New("the line has gone")
	}
	if on {
		b.rose <- time.Now()
	}
	return nil
}

func (b *board) Wait(timeout time.Duration) bool {
	select {
	case <-b.edges:
		return true
	case <-time.After(timeout):
		return false
	}
}

func (b *board) push(down bool) {
	b.down.Store(down)
	b.edges <- struct{}{}
}

func wired() config.Config {
	settings := config.Default()
	settings.Bell.Pin = new(17)
	settings.Buttons.Bell = new(5)
	return settings
}

func TestRingThatFailsIsAnError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBoard()
		wiring := open(b.open, wired(), func(bells.Signal) {}, func(input.Event) {})
		defer wiring.Close()
		b.broken.Store(true)
		must.Refuse(t, wiring.Test(), "the line has gone")
		b.broken.Store(false)
		must.Succeed(t, wiring.Test())
	})
}

func TestNoPinIsTouchedUntilSomethingIsWired(t *testing.T) {
	var spoken []bells.Signal
	room := open(func(string, string) (gpio.Chip, error) {
		t.Fatal("the chip was opened")
		return nil, nil
	}, config.Default(), func(s bells.Signal) { spoken = append(spoken, s) }, func(input.Event) {})
	room.Watch(t.Context(), config.Buttons{})
	if err := room.Test(); !errors.Is(err, ErrNoBell) || len(spoken) != 1 {
		t.Errorf("%v, and the speaker played %v", err, spoken)
	}
}

func TestMissingChipIsReportedAndTheSpeakerStillRings(t *testing.T) {
	var events []input.Event
	spoken := 0
	room := open(func(string, string) (gpio.Chip, error) { return nil, errors.New("no pins") },
		wired(), func(bells.Signal) { spoken++ }, func(e input.Event) { events = append(events, e) })
	room.Watch(t.Context(), wired().Buttons)
	room.PressBell()
	if len(events) != 2 || !strings.Contains(events[0].Text, "no pins") || events[1].Kind != input.Rang || spoken != 1 {
		t.Errorf("events %+v, spoken %d", events, spoken)
	}
}

func TestButtonRingsWhatIsArmedWithoutTheScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBoard()
		events := make(chan input.Event, 8)
		room := open(b.open, wired(), func(bells.Signal) {}, func(e input.Event) { events <- e })
		defer room.Close()
		room.Watch(t.Context(), wired().Buttons)
		t.Cleanup(func() { time.Sleep(2 * time.Minute) }) // for the watcher to notice
		time.Sleep(time.Minute)
		must.Equal(t, "rings at the start", len(b.rose), 0)
		room.Ringer.Arm(bells.End)
		pressed := time.Now()
		for range 4 { // within five seconds
			b.push(true)
			time.Sleep(500 * time.Millisecond)
			b.push(false)
			time.Sleep(500 * time.Millisecond)
		}
		if len(events) != 1 || (<-events).Signal != bells.End || len(b.rose) != 3 || (<-b.rose).Sub(pressed) != buttons.Debounce {
			t.Errorf("%d events and %d pulses", len(events), len(b.rose))
		}
	})
}

// BenchmarkButtonToBell times an edge to the pin, less the debounce. Nothing
// reads the events, as if the screen had hung; a goroutine keeps a core busy, as
// painting does, and another syncs a file without pause. How late a bare timer
// fires under that load is reported too, since no debounce can do better.
func BenchmarkButtonToBell(b *testing.B) {
	ctx := b.Context()
	path := filepath.Join(b.TempDir(), "busy")
	go func() {
		for ctx.Err() == nil {
			runtime.KeepAlive(slices.Repeat([]byte{1}, 1<<20))
		}
	}()
	file, err := os.Create(path)
	must.Succeed(b, err)
	go func() {
		defer file.Close()
		for ctx.Err() == nil {
			_, _ = file.WriteAt(make([]byte, 1<<16), 0)
			_ = file.Sync()
		}
	}()
	var delays, floors []time.Duration
	for range 1000 {
		board := newBoard()
		room := open(board.open, wired(), func(bells.Signal) {}, func(input.Event) {})
		watching, stop := context.WithCancel(ctx)
		room.Watch(watching, wired().Buttons)
		// A button that is down before it is watched is no press, so see a glitch taken first.
		for board.push(false); len(board.edges) > 0; {
			time.Sleep(time.Millisecond)
		}
		time.Sleep(buttons.Debounce + 5*time.Millisecond)
		edge := time.Now()
		board.push(true)
		delays = append(delays, (<-board.rose).Sub(edge)-buttons.Debounce)
		room.Close()
		stop()
		board.push(false) // so that the watcher wakes, and ends
		set := time.Now()
		time.Sleep(buttons.Debounce)
		floors = append(floors, time.Since(set)-buttons.Debounce)
	}
	b.ReportMetric(0, "ns/op")
	for name, times := range map[string][]time.Duration{"bell": delays, "timer": floors} {
		slices.Sort(times)
		for _, rank := range []int{50, 95, 99} {
			b.ReportMetric(times[len(times)*rank/100].Seconds()*1000, fmt.Sprintf("%s-p%d-ms", name, rank))
		}
	}
}

func TestStaffWireTheBellAndSetItsHours(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBoard()
		spoken := 0
		room := open(b.open, config.Default(), func(bells.Signal) { spoken++ }, func(input.Event) {})
		defer room.Close()
		pulses := func(settings config.Config, ring func()) (count int) {
			room.Apply(settings, func(h config.Hours) bool { return h.Hold(time.Now().UTC()) })
			ring()
			for time.Sleep(time.Minute); len(b.rose) > 0; <-b.rose {
				count++
			}
			return count
		}
		end := func() { room.Ringer.Ring(bells.End) }
		gentle := wired()
		quiet := wired()
		gentle.Bell.Pattern = "gentle"
		quiet.Bell.QuietFrom = 22
		quiet.Bell.QuietUntil = 6 // the fake clock starts at midnight
		got := []int{pulses(wired(), end), pulses(gentle, end), pulses(quiet, end), pulses(quiet, func() { _ = room.Test() }), pulses(config.Default(), end)}
		if !slices.Equal(got, []int{3, 1, 0, 1, 0}) || spoken != len(got) {
			t.Errorf("pulses %v, with %d on the speaker", got, spoken)
		}
	})
}
