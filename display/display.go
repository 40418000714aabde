// Package display runs the kiosk: one loop that sleeps until something happens,
// and paints only what changed.
package display

import (
	"context"
	cryptorand "crypto/rand"
	"image"
	"math/rand/v2"
	"time"

	"headtable/catalog"
	"headtable/display/internal/app"
	"headtable/display/internal/screens"
	"headtable/input"
	"headtable/internal/machine/bells"
	"headtable/internal/machine/device"
	"headtable/internal/machine/monitors"
	"headtable/internal/machine/printqueue"
	"headtable/internal/room"
	"headtable/internal/room/config"
	"headtable/internal/room/store"
)

// A Window shows the picture and the television's, and reports what people do.
// Only Wake is called from more than one goroutine.
type Window interface {
	// Size returns the picture's pixels, and its millimeters if they are known.
	Size() (pixels, mm image.Point)
	// Update replaces part of the picture, and Present shows the result.
	Update(patch *image.RGBA)
	Present()
	// Adjust turns the picture over, and darkens it from 1 down to 0.
	Adjust(upsideDown bool, light float64)

	// BoardSize is zero while there is no television. The next two are Update and Present for that.
	BoardSize() image.Point
	UpdateBoard(patch *image.RGBA)
	PresentBoard()

	// Arrangement says which screen is which. Confirm ends any doubt of that, and Swap has them change places.
	Arrangement() monitors.Arrangement
	Confirm()
	Swap()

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
	Ringer  *bells.Ringer
	Printer printqueue.Printer
	// Warm gets the speaker ready for a sound within that time, and returns at once.
	Warm func(within time.Duration)
	// Play, if it is set, starts a sound of the table at a volume of -1, 0 or 1, and returns at once.
	Play func(sound device.Sound, volume int)
	// Catalog and Config are what the room starts from, before its staff's changes.
	Catalog *catalog.Catalog
	Store   *store.Store
	Config  config.Config
	// ConfigFault says why Config is only the defaults, if it is.
	ConfigFault string
	// Diagonal, unless it is 0, is the panel's size whatever the settings say.
	Diagonal float64
	// Devices may be left out, for a machine with nothing attached.
	Devices *device.Set
	// Pulse, if it is set, is called on the loop after the first picture and then
	// once in PulseEvery, so it stops if the screen freezes.
	Pulse      func()
	PulseEvery time.Duration
	// Shown, if it is set, is called on the loop once, when the data is open and a working screen has been presented.
	Shown func()
}

// Run shows the kiosk until the context ends or the window is closed. Saves that
// have been asked for are finished before it returns.
func (k Kiosk) Run(ctx context.Context) {
	l := newLoop(k, k.newApp)
	defer l.worker.stop()
	defer context.AfterFunc(ctx, k.Window.Wake)()
	l.run(ctx)
}

func (k Kiosk) setUnattended(is bool) {
	if k.Store != nil {
		k.Store.SetUnattended(is)
	}
}

// newApp returns the screens as they are at a start, from what is on the disk.
func (k Kiosk) newApp() *app.App {
	devices := device.None()
	if k.Devices != nil {
		devices = *k.Devices
	}
	a := app.New(app.Options{
		Keeper:  room.Keeper{Store: k.Store, File: k.Config, FileFault: k.ConfigFault, BuiltIn: k.Catalog},
		Devices: devices, Printer: k.Printer, Ringer: k.Ringer, Warm: k.Warm, Play: k.Play, Now: time.Now, Random: unforeseeable(),
	})
	a.Load()
	a.Touch()
	screens.Open(a.Parts)
	return a
}

// unforeseeable returns a cryptographic generator, so that no Bingo call tells anything of the next.
func unforeseeable() *rand.Rand {
	var seed [32]byte
	_, _ = cryptorand.Read(seed[:]) // it never fails
	return rand.New(rand.NewChaCha8(seed))
}
