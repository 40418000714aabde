// Package display runs the kiosk: one loop that sleeps until something happens,
// and paints only what changed.
package display

import (
	"context"
	"image"
	"time"

	"headtable/catalog"
	"headtable/display/internal/app"
	"headtable/display/internal/raster"
	"headtable/display/internal/scene"
	"headtable/display/internal/screens/browse"
	"headtable/input"
	"headtable/internal/config"
	"headtable/internal/peal"
	"headtable/internal/printing"
	"headtable/internal/store"
)

// A Window shows the picture and reports what people do. Only Wake is called
// from more than one goroutine.
type Window interface {
	// Size returns the picture's pixels, and its millimetres if they are known.
	Size() (pixels, mm image.Point)
	// Update replaces part of the picture, and Present shows the result.
	Update(patch *image.RGBA)
	Present()
	// Wait sleeps until there are events, Wake is called or the time is up. A
	// negative timeout never is.
	Wait(timeout time.Duration) []input.Event
	Wake()
}

// A Kiosk is everything that the screens need.
type Kiosk struct {
	Window Window
	// Inbox brings the events that do not come through the window.
	Inbox   *Inbox
	Ringer  *peal.Ringer
	Printer printing.Printer
	// Warm gets the speaker ready for a sound within that time, and returns at once.
	Warm    func(within time.Duration)
	Catalog *catalog.Catalog
	Store   *store.Store
	Config  config.Config
}

// Run shows the kiosk until the context ends or the window is closed. Saves that
// have been asked for are finished before it returns.
func (k Kiosk) Run(ctx context.Context) {
	window, settings := k.Window, k.Config
	pixels, mm := window.Size()
	diagonal := settings.Screen.Diagonal
	if diagonal == 0 {
		diagonal = scene.GuessDiagonal(pixels, mm)
	}
	panel := scene.NewPanel(pixels, diagonal)

	a := app.New(k.Catalog, settings)
	a.Ringer, a.Warm, a.Printer = k.Ringer, k.Warm, k.Printer
	a.Push(browse.NewHome(a, k.Store))
	a.Touch()

	l := &loop{
		app: a, window: window, panel: panel, painter: raster.New(panel), worker: startWorker(window.Wake), inbox: k.Inbox,
		taps: input.Taps[targetID]{Bounce: time.Duration(settings.Screen.BounceMS) * time.Millisecond},
	}
	k.Inbox.open(window.Wake)
	defer l.worker.stop()
	defer context.AfterFunc(ctx, window.Wake)()
	l.run(ctx)
}
