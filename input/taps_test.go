package input

import (
	"math"
	"strings"
	"testing"
	"time"
	"unicode"
)

// strip is a row of targets 20 mm wide, one to a letter; a space is no target.
type strip string

func (s strip) Hit(x, _ float64) (byte, bool) { return s[int(x/20)], s[int(x/20)] != ' ' }

func (s strip) Distance(target byte, x, _ float64) float64 {
	at := strings.IndexByte(string(s), target)
	if at < 0 {
		return math.Inf(1)
	}
	return max(float64(20*at)-x, 0, x-float64(20*at+20))
}

func (strip) Apart(a, b Event) float64 { return math.Abs(a.X - b.X) }

// CanDrag is true of capitals.
func (strip) CanDrag(target byte) bool { return unicode.IsUpper(rune(target)) }

type step struct {
	ms      int
	kind    Kind
	contact int
	x       float64
}

func tapAt(ms int, x float64) []step { return []step{{ms, Down, 0, x}, {ms, Up, 0, x}} }

func TestTaps(t *testing.T) {
	for name, test := range map[string]struct {
		steps []step
		// next is the screen after the first tap, if it changes.
		next strip
		want string
	}{
		"instant":              {steps: tapAt(0, 10), want: "a"},
		"long":                 {steps: []step{{0, Down, 0, 10}, {5000, Up, 0, 10}}, want: "a"},
		"on nothing":           {steps: tapAt(0, 70)},
		"slid a little":        {steps: []step{{0, Down, 0, 19}, {50, Move, 0, 24}, {90, Up, 0, 24}}, want: "a"},
		"slid away":            {steps: []step{{0, Down, 0, 19}, {90, Up, 0, 35}}},
		"slid away and back":   {steps: []step{{0, Down, 0, 10}, {50, Move, 0, 50}, {90, Up, 0, 10}}, want: "a"},
		"bounce":               {steps: append(tapAt(0, 10), tapAt(149, 10)...), want: "a"},
		"again":                {steps: append(tapAt(0, 10), tapAt(150, 10)...), want: "aa"},
		"neighbor at once":     {steps: append(tapAt(0, 19), tapAt(1, 21)...), want: "ab"},
		"double tap":           {steps: append(tapAt(0, 10), tapAt(400, 12)...), next: "xyz ", want: "a"},
		"double tap, drifting": {steps: append(tapAt(0, 18), tapAt(400, 22)...), next: "xyz ", want: "a"},
		"new screen, later":    {steps: append(tapAt(0, 10), tapAt(500, 10)...), next: "xyz ", want: "ax"},
		"new screen elsewhere": {steps: append(tapAt(0, 10), tapAt(1, 50)...), next: "xyz ", want: "az"},
		"second finger":        {steps: []step{{0, Down, 0, 10}, {40, Down, 1, 30}, {80, Up, 1, 30}, {99, Up, 0, 10}}, want: "a"},
		"resting palm":         {steps: []step{{0, Down, 1, 30}, {900, Down, 0, 10}, {950, Up, 0, 10}, {2000, Up, 1, 30}}, want: "a"},
		"palm lifts first":     {steps: []step{{0, Down, 1, 30}, {900, Down, 0, 10}, {920, Up, 1, 30}, {950, Up, 0, 10}}, want: "a"},
		"palm on nothing":      {steps: []step{{0, Down, 1, 70}, {10, Down, 0, 10}, {50, Up, 0, 10}}, want: "a"},
	} {
		taps := Taps[byte]{Bounce: 150 * time.Millisecond}
		screen := strip("abc ")
		got := ""
		for _, s := range test.steps {
			event := Event{Kind: s.kind, At: time.UnixMilli(int64(s.ms)), Contact: s.contact, X: s.x}
			if gesture, tapped := taps.Feed(event, screen); tapped {
				got += string(gesture.Target)
				if test.next != "" {
					screen = test.next
				}
			}
		}
		if _, pressed := taps.Held(); got != test.want || pressed {
			t.Errorf("%s: tapped %q, want %q; still pressed: %t", name, got, test.want, pressed)
		}
	}
}

func TestOnlyALongPullDrags(t *testing.T) {
	for name, test := range map[string]struct {
		path   []float64
		isDrag bool
	}{
		"tremor":              {path: []float64{10, 16, 4, 12}},
		"slid off the edge":   {path: []float64{19, 27}},
		"pulled":              {path: []float64{10, 25, 50}, isDrag: true},
		"pulled and put back": {path: []float64{10, 50, 10}, isDrag: true},
	} {
		var taps Taps[byte]
		screen := strip("Abc ")
		taps.Feed(Event{Kind: Down, X: test.path[0]}, screen)
		for _, x := range test.path {
			taps.Feed(Event{Kind: Move, X: x}, screen)
		}
		end := test.path[len(test.path)-1]
		got, ended := taps.Feed(Event{Kind: Up, X: end}, screen)
		if !ended || got.Target != 'A' || got.IsDrag != test.isDrag || got.From.X != test.path[0] || got.To.X != end {
			t.Errorf("%s: got %+v, ended: %t", name, got, ended)
		}
	}
}
