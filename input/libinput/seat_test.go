package libinput

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"headtable/input"
)

func TestSeat(t *testing.T) {
	const (
		panel    = 1
		twin     = 2
		usbMouse = 3
	)
	added := report{kind: panelAdded, device: panel}
	touch := []report{{kind: fingerDown, device: panel, x: 0.2, y: 0.4}, {kind: fingerUp, device: panel}}
	click := func(device uintptr) []report {
		return []report{{kind: button, device: device, code: leftButton, down: true}, {kind: button, device: device, code: leftButton}}
	}
	posing := append([]report{{kind: pointedAt, device: twin, x: 0.2, y: 0.4}}, click(twin)...)
	moved := []report{{kind: movedBy, device: usbMouse, x: 100}}
	for name, test := range map[string]struct {
		reports [][]report
		degrees int
		want    string
		pointer bool
	}{
		"a finger lifts where it last was":    {reports: [][]report{{added}, touch}, want: "down 0.2 0.4, up 0.2 0.4"},
		"a panel that is also a mouse":        {reports: [][]report{{added}, posing, touch}, want: "down 0.2 0.4, up 0.2 0.4"},
		"a panel that is only a mouse":        {reports: [][]report{posing}, want: "down 0.2 0.4, up 0.2 0.4"},
		"the real panel has been unplugged":   {reports: [][]report{{added, {kind: removed, device: panel}}, posing}, want: "down 0.2 0.4, up 0.2 0.4"},
		"unplugged under a finger":            {reports: [][]report{{touch[0], {kind: fingerLost, device: panel}}}, want: "down 0.2 0.4, up -1.0 -1.0"},
		"a mouse beside a panel":              {reports: [][]report{{added}, moved, click(usbMouse)}, want: "down 0.6 0.5, up 0.6 0.5", pointer: true},
		"a mouse follows the picture's turn":  {reports: [][]report{moved, click(usbMouse)}, degrees: 90, want: "down 0.5 0.7, up 0.5 0.7", pointer: true},
		"a touch takes the pointer away":      {reports: [][]report{moved, touch}, want: "down 0.2 0.4, up 0.2 0.4"},
		"keys count as they go down, or none": {reports: [][]report{{{kind: key, code: 30, down: true}, {kind: key, code: 30}, {kind: key, code: 29, down: true}}}, want: "a"},
	} {
		s := newSeat(func() image.Point { return image.Pt(1000, 500) }, func() int { return test.degrees })
		for _, reports := range test.reports {
			for _, r := range reports {
				s.feed(r)
			}
		}
		var got []string
		for _, e := range s.take() {
			if e.Kind == input.KeyPress {
				got = append(got, string(e.Key))
			} else {
				got = append(got, fmt.Sprintf("%s %.1f %.1f", map[input.Kind]string{input.Down: "down", input.Up: "up"}[e.Kind], e.X, e.Y))
			}
		}
		if got := strings.Join(got, ", "); got != test.want || s.pointer.Shown != test.pointer {
			t.Errorf("%s: got %q with pointer %v, want %q", name, got, s.pointer.Shown, test.want)
		}
	}
}
