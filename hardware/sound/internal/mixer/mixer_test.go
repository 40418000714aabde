package mixer

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"

	"headtable/internal/testing/must"
)

// A card takes each period when the test listens, or fails when told to.
type card struct {
	periods chan []int16
	faults  chan func() error
	closed  bool
}

func newCard() *card { return &card{periods: make(chan []int16), faults: make(chan func() error)} }

func (c *card) Write(samples []int16) error {
	select {
	case c.periods <- slices.Clone(samples):
		return nil
	case fail := <-c.faults:
		return fail()
	}
}

func (c *card) Close() { c.closed = true }

func level(value int16, samples int) Clip { return slices.Repeat(Clip{value}, samples) }

func TestTracksAreMixed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCard()
		m := Start(c, 0, func(err error) { t.Error(err) })
		expect := func(what string, first, last int16) {
			t.Helper()
			got := <-c.periods
			if got[0] != first || got[period-1] != last {
				t.Errorf("%s: the period runs from %d to %d, want %d to %d", what, got[0], got[period-1], first, last)
			}
		}
		m.Play(0, level(1000, 100*period))
		m.Play(1, level(200, period+1))
		expect("both", 1200, 1200)
		expect("one ends", 1200, 1000)
		m.SetGain(0.25)
		expect("quieter", 250, 250)
		m.SetGain(1)
		m.Play(1, level(32000, period))
		expect("too loud", 32767, 32767)
		m.Play(0, nil)
		expect("hushed", 0, 0)

		m.Close()
		if !c.closed {
			t.Error("the device was left open")
		}
	})
}

func TestFailingDeviceIsClosedAndReported(t *testing.T) {
	for want, fault := range map[string]func() error{
		"unplugged":     func() error { return errors.New("unplugged") },
		"mixing: a bug": func() error { panic("a bug") },
	} {
		synctest.Test(t, func(t *testing.T) {
			c := newCard()
			var reported error
			m := Start(c, 0, func(err error) { reported = err })
			m.Play(0, level(1000, 100*period))
			<-c.periods
			c.faults <- fault
			synctest.Wait()
			if !m.Stopped() || !c.closed || reported == nil || reported.Error() != want {
				t.Errorf("stopped %v, closed %v, reported %v, want %s", m.Stopped(), c.closed, reported, want)
			}
			m.Close()
		})
	}
}

func TestClipsComeToTheMixersRate(t *testing.T) {
	data := []byte{0, 0, 100, 0, 0x9c, 0xff, 0x38, 0xff, 7} // 0, 100, -100, -200 and half of a sample
	for rate, want := range map[int]Clip{
		Rate:     {0, 100, -100, -200},
		Rate / 2: {0, 50, 100, 0, -100, -150, -200, -200},
		Rate * 2: {0, -100},
	} {
		must.Equal(t, fmt.Sprint("the clip from a rate of ", rate), NewClip(data, rate), want)
	}
}
