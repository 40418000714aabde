//go:build !drm

package sdl

// #include <SDL2/SDL.h>
import "C"

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strconv"

	"headtable/internal/machine/monitors"
)

// inWindow is the Card of a monitor that is only a window. A real monitor's Card is the number of its screen.
const inWindow = "window"

// Monitors returns the desktop's screens, or the windows that were asked for in their place.
func (d *Desktop) Monitors() []monitors.Monitor {
	connected := screens()
	if d.size != (image.Point{}) {
		connected = []monitors.Monitor{{Card: inWindow, Name: "kiosk", Pixels: d.size, BuiltIn: true}}
	}
	if d.boardSize != (image.Point{}) && len(connected) > 0 {
		connected[0].BuiltIn = true
		connected = append(connected[:1], monitors.Monitor{Card: inWindow, Name: "board", Pixels: d.boardSize})
	}
	if d.boardIsDismissed && d.panel != nil {
		return slices.DeleteFunc(connected, func(o monitors.Monitor) bool { return !o.Is(d.panel.monitor) })
	}
	return connected
}

func screens() (connected []monitors.Monitor) {
	// Two screens of one model have one name.
	seen := map[string]int{}
	for screen := range C.SDL_GetNumVideoDisplays() {
		var bounds C.SDL_Rect
		if C.SDL_GetDisplayBounds(screen, &bounds) != 0 {
			continue
		}
		model := cmp.Or(C.GoString(C.SDL_GetDisplayName(screen)), "Screen")
		seen[model]++
		pixels := image.Pt(int(bounds.w), int(bounds.h))
		connected = append(connected, monitors.Monitor{
			Card:        strconv.Itoa(int(screen)),
			Name:        fmt.Sprintf("%s %d", model, seen[model]),
			Pixels:      pixels,
			Millimeters: millimeters(screen, pixels),
		})
	}
	return connected
}

func millimeters(screen C.int, pixels image.Point) image.Point {
	// Only the diagonal figure is always measured. The others may follow the desktop's font setting.
	var pixelsInInch C.float
	if C.SDL_GetDisplayDPI(screen, &pixelsInInch, nil, nil) != 0 || pixelsInInch <= 0 {
		return image.Point{}
	}
	const millimetersInInch = 25.4
	length := func(pixels int) int {
		return int(math.Round(float64(pixels) / float64(pixelsInInch) * millimetersInInch))
	}
	return image.Pt(length(pixels.X), length(pixels.Y))
}

// screenOf returns the number of the screen that a monitor is on. A window opens on the first.
func screenOf(o monitors.Monitor) C.int {
	number, _ := strconv.Atoi(o.Card)
	return C.int(number)
}
