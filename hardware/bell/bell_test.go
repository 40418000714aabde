package bell

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"headtable/internal/machine/bells"
	"headtable/internal/slice"
	"headtable/internal/testing/must"
)

type pulse struct{ from, to time.Time }

// coil records when it is on.
type coil struct {
	mu     sync.Mutex
	on     bool
	pulses []pulse
	// failures is how many times switching off is still to fail.
	failures int
}

func (c *coil) Set(on bool) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case !on && c.failures > 0:
		c.failures--
		return errors.New("no answer")
	case on && !c.on:
		c.pulses = append(c.pulses, pulse{from: time.Now()})
	case !on && c.on:
		c.pulses[len(c.pulses)-1].to = time.Now()
	}
	c.on = on
	return nil
}

func (c *coil) lengths() []time.Duration {
	return slice.Map(c.pulses, func(p pulse) time.Duration { return p.to.Sub(p.from) })
}

func withBell(t *testing.T, test func(*Bell, *coil)) {
	synctest.Test(t, func(t *testing.T) {
		c := &coil{}
		b := New(c, func(err error) { t.Error(err) })
		test(b, c)
		b.Close()
		if c.on {
			t.Error("the coil was left on")
		}
	})
}

func TestStartEndAndBuncoDiffer(t *testing.T) {
	heard := map[string]bool{}
	for _, signal := range []bells.Signal{bells.Start, bells.End, bells.Cheer} {
		withBell(t, func(b *Bell, c *coil) {
			b.Ring("", signal)
			b.Wait()
			heard[fmt.Sprint(c.lengths())] = true
		})
	}
	if len(heard) != 3 || heard["[]"] {
		t.Errorf("patterns: %v", heard)
	}
}

func TestRingsNeverQueue(t *testing.T) {
	withBell(t, func(b *Bell, c *coil) {
		for range 50 {
			b.Ring("", bells.Start)
		}
		time.Sleep(time.Hour)
		synctest.Wait()
		must.Equal(t, "pulses", len(c.pulses), 1)
	})
}

func TestWhateverIsAskedTheCoilIsSafe(t *testing.T) {
	withBell(t, func(b *Bell, c *coil) {
		random := rand.New(rand.NewPCG(1, 2))
		for range 20_000 {
			b.ring(slices.Repeat(pattern{time.Duration(random.Int64N(int64(3*time.Second))) - time.Second}, random.IntN(6)))
			time.Sleep(time.Duration(random.Int64N(int64(100 * time.Millisecond))))
		}
		b.Wait()
		if lengths := c.lengths(); len(lengths) < 100 || slices.Max(lengths) > maxPulse {
			t.Fatalf("%d pulses, the longest %v", len(lengths), slices.Max(lengths))
		}
		// In any minute: the burst, and a fifth of the time.
		for i, first := range c.pulses {
			var on time.Duration
			for _, p := range c.pulses[i:] {
				if p.to.Sub(first.from) <= time.Minute {
					on += p.to.Sub(p.from)
				}
			}
			if on > 2*burst+time.Minute/duty {
				t.Fatalf("on for %v in a minute", on)
			}
		}
	})
}

func TestEndOfARoundRingsSoonAfterItsStart(t *testing.T) {
	withBell(t, func(b *Bell, c *coil) {
		for _, signal := range []bells.Signal{bells.Start, bells.Cheer, bells.End} {
			b.Ring("", signal)
			time.Sleep(bells.Once / 2)
		}
		b.Wait()
		must.Equal(t, "pulses", len(c.pulses), 8)
	})
}

func TestOffStopAndPanicCutARingShort(t *testing.T) {
	for name, interrupt := range map[string]func(*Bell){
		"off":  func(b *Bell) { _ = b.Off() },
		"stop": (*Bell).Close,
		"panic": func(b *Bell) {
			defer func() { _ = recover() }()
			defer b.Close()
			panic("a screen broke")
		},
	} {
		withBell(t, func(b *Bell, c *coil) {
			b.Ring("", bells.End)
			time.Sleep(100 * time.Millisecond)
			interrupt(b)
			time.Sleep(time.Minute)
			synctest.Wait()
			must.Equal(t, name, c.lengths(), []time.Duration{100 * time.Millisecond})
		})
	}
}

func TestSwitchingOffIsTriedAgain(t *testing.T) {
	withBell(t, func(b *Bell, c *coil) {
		c.failures = 2
		b.Ring("", bells.Start)
		b.Wait()
		if c.on {
			t.Error("the coil is on")
		}
	})
}
