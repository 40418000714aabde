package gpio

import (
	"fmt"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"periph.io/x/conn/v3/gpio"
	"periph.io/x/conn/v3/gpio/gpiotest"

	"headtable/hardware/buttons"
	"headtable/internal/testing/must"
)

// watchedPin records every level that it is driven to, and may refuse to be claimed.
type watchedPin struct {
	gpiotest.Pin
	driven []gpio.Level
	refuse error
}

func (p *watchedPin) Out(level gpio.Level) error {
	p.driven = append(p.driven, level)
	return p.refuse
}

func (p *watchedPin) Read() gpio.Level { panic("reading the bell's pin would turn it into an input") }

func TestPeriphOutput(t *testing.T) {
	pin := &watchedPin{}
	chip := &periphChip{[]gpio.PinIO{pin}}
	_, err := chip.Output(0, true)
	must.Refuse(t, err, "would ring an active-low bell")
	must.Equal(t, "what a refused pin was driven to", pin.driven, nil)
	out, err := chip.Output(0, false)
	if err != nil || out.Set(true) != nil || !slices.Equal(pin.driven, []gpio.Level{gpio.Low, gpio.High}) {
		t.Errorf("driven %v, %v", pin.driven, err)
	}
}

func TestFaultsNameTheirRemedy(t *testing.T) {
	for refusal, want := range map[error]string{syscall.EBUSY: "pin 0 is in use by something else; stop that", syscall.EACCES: "gpio group"} {
		_, err := (&periphChip{[]gpio.PinIO{&watchedPin{refuse: fmt.Errorf("ioctl: %w", refusal)}}}).Output(0, false)
		must.Refuse(t, err, want)
	}
	_, err := (&periphChip{make([]gpio.PinIO, 8)}).Input(8)
	must.Refuse(t, err, "choose one from 0 to 7")
	must.Refuse(t, noChip("", nil, nil), "has no GPIO pins")
	must.Refuse(t, noChip("", []string{"INT3450"}, nil), "set gpio.chip to one of: INT3450")
}

// TestButtonOnPeriph gives each wire as the milliseconds at which it changes level.
func TestButtonOnPeriph(t *testing.T) {
	for name, test := range map[string]struct {
		startsDown bool
		edges      []int
		want       string
	}{
		"clean":               {edges: []int{100, 300}, want: "press"},
		"a 1 ms spike":        {edges: []int{100, 101}},
		"five edges in 20 ms": {edges: []int{100, 105, 110, 115, 120, 400, 403, 406}, want: "press"},
		"twice":               {edges: []int{100, 200, 300, 400}, want: "press press"},
		"stuck, then freed":   {edges: []int{100, 60_000, 61_000, 61_100}, want: "press stuck free press"},
		"down from the start": {startsDown: true, want: "stuck"},
	} {
		synctest.Test(t, func(t *testing.T) {
			pin := &gpiotest.Pin{EdgesChan: make(chan gpio.Level, 16)}
			in, err := (&periphChip{[]gpio.PinIO{pin}}).Input(0)
			if err != nil || pin.P != gpio.PullUp {
				t.Fatalf("pull %v, %v", pin.P, err)
			}
			level := gpio.Level(!test.startsDown)
			heard := make(chan string, 16)
			done := make(chan struct{})
			pin.L = level
			go func() {
				defer close(done)
				buttons.Watch(t.Context(), in, func() { heard <- "press" }, func(stuck bool) { heard <- map[bool]string{true: "stuck", false: "free"}[stuck] })
			}()
			t.Cleanup(func() { <-done })
			began := time.Now()
			for _, ms := range test.edges {
				time.Sleep(time.Until(began.Add(time.Duration(ms) * time.Millisecond)))
				level = !level
				pin.EdgesChan <- level
			}
			time.Sleep(time.Hour)
			var got []string
			for len(heard) > 0 {
				got = append(got, <-heard)
			}
			must.Equal(t, name, strings.Join(got, " "), test.want)
		})
	}
}

// brokenPin is how periph reports an error: as a timeout that takes no time.
type brokenPin struct{ gpiotest.Pin }

func (*brokenPin) WaitForEdge(time.Duration) bool { return false }

func TestBrokenEdgeDetectionDoesNotSpin(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		(periphInput{&brokenPin{}}).Wait(time.Minute)
		if time.Since(began) < 10*time.Millisecond {
			t.Errorf("it waited only %v", time.Since(began))
		}
	})
}
