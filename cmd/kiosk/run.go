package main

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"log/slog"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"

	"headtable/display"
	"headtable/display/window"
	"headtable/hardware"
	"headtable/hardware/printer"
	"headtable/hardware/sound"
	"headtable/input"
	"headtable/internal/config"
	"headtable/internal/control"
	"headtable/internal/store"
)

type runCommand struct {
	Size     pixels  `help:"Open a window of this size, not the full screen." placeholder:"1280x720"`
	Diagonal float64 `help:"The panel's size in inches." placeholder:"7"`
	Rotate   *int    `help:"Turn the picture clockwise by 0, 90, 180 or 270 degrees." placeholder:"90"`
}

type pixels image.Point

func (p *pixels) UnmarshalText(text []byte) error {
	const least, most = 320, 4096
	across, down, _ := strings.Cut(strings.ToLower(string(text)), "x")
	p.X, _ = strconv.Atoi(across)
	p.Y, _ = strconv.Atoi(down)
	if min(p.X, p.Y) < least || max(p.X, p.Y) > most {
		return fmt.Errorf("%q is not a size such as 1280x720, from %d to %d pixels each way", text, least, most)
	}
	return nil
}

func (c *runCommand) over(settings config.Config) config.Config {
	settings.Screen.Diagonal = cmp.Or(c.Diagonal, settings.Screen.Diagonal)
	if c.Rotate != nil {
		settings.Screen.Rotate = *c.Rotate
	}
	return settings
}

func (c *runCommand) Validate() error { return c.over(config.Default()).Check() }

func (c *runCommand) Run(env *environment) error {
	settings := c.over(env.config)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return env.withStore(func(saved *store.Store) error {
		// The claim comes first, so that a second kiosk touches no pin.
		if err := saved.Claim(); err != nil {
			return err
		}
		speaker, inbox := sound.NewSpeaker(), &display.Inbox{}
		defer speaker.Close()
		room := hardware.Open(settings, speaker.Play, func(e input.Event) {
			if e.Text != "" {
				slog.Warn(e.Text)
			}
			inbox.Post(e)
		})
		defer room.Close()
		// The bell is off by now, even if there proves to be no display.
		w, err := window.Open(window.Options{Size: image.Point(c.Size), Rotate: settings.Screen.Rotate})
		if err != nil {
			return err
		}
		defer w.Close()
		room.Watch(ctx, settings.Buttons)
		if stop, err := control.Serve(saved.Dir(), func(request string) error { return obey(room, request) }); err != nil {
			slog.Warn("commands cannot reach this kiosk's bell", "error", err)
		} else {
			defer stop()
		}
		spooler := printer.New(ctx, settings.Printer)
		go spooler.Resume()
		display.Kiosk{
			Window: w, Inbox: inbox, Ringer: room.Ringer, Warm: speaker.Warm, Printer: spooler,
			Catalog: env.catalog, Store: saved, Config: settings,
		}.Run(ctx)
		return nil
	})
}
