package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"headtable/hardware"
	"headtable/hardware/bootconfig"
	"headtable/hardware/cardimage"
	"headtable/hardware/sound"
	"headtable/input"
	"headtable/internal/machine/control"
	"headtable/internal/room/store"
)

type bellCommand struct {
	Action string `arg:"" enum:"ring,off,protect" help:"ring; off, to force its pin off; or protect, to write its safety lines to the Pi's config.txt."`
	File   string `help:"Where config.txt is, if not in /boot/firmware or /boot." placeholder:"FILE"`
}

func (c *bellCommand) Run(env *environment) error {
	dir, _ := env.folder() // with none, no kiosk can be running there
	if err := env.mayEnter(dir); err != nil {
		return err
	}
	// Staff may have said that a bell is wired. The database is not needed for that.
	env.config = env.keeper(store.At(dir)).Bare().Config
	if c.Action == "protect" {
		return c.protect(env)
	}
	reason, err := control.Ask(dir, c.Action)
	if err != nil {
		if !errors.Is(err, control.ErrNotRunning) {
			warn("%v; trying the pin itself", err)
		}
		if err := c.directly(env, dir); err != nil {
			reason = err.Error()
		}
	}
	switch reason {
	case "":
	case hardware.ErrNoBell.Error():
		warn("%s", reason)
	default:
		return errors.New(reason)
	}
	return nil
}

func (c *bellCommand) directly(env *environment, dir string) error {
	// Being interrupted in mid-ring would leave the coil on, and a ring is short.
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	speaker := sound.NewSpeaker(dir)
	defer speaker.Finish()
	wiring := hardware.Open(env.config, speaker.Play, func(input.Event) {})
	defer wiring.Close()
	speaker.OnPanic(wiring.Close)
	return obey(wiring, c.Action)
}

func (c *bellCommand) protect(env *environment) error {
	path := cmp.Or(c.File, bootconfig.Find())
	switch {
	case env.config.Bell.Pin == nil:
		return hardware.ErrNoBell
	case path == "":
		return errors.New("there is no config.txt, so this is not a Raspberry Pi; name the file with --file if it is elsewhere")
	}
	if err := errors.Join(env.mayWrite(path), env.mayWrite(path+bootconfig.CopySuffix)); err != nil {
		return err
	}
	if cardimage.IsRunning() {
		_, err := bootconfig.ProtectOnImage(path, env.config.Bell)
		return err
	}
	changed, err := bootconfig.Protect(path, env.config.Bell)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("%w; run it with sudo", err)
	case err != nil:
	case changed:
		_, err = fmt.Fprintf(env.out, "The bell's safety lines are in %s, and the old file is kept as %s. Restart the Pi.\n", path, path+bootconfig.CopySuffix)
	default:
		_, err = fmt.Fprintf(env.out, "The bell's safety lines are in %s already.\n", path)
	}
	return err
}

func obey(wiring *hardware.Wiring, request string) error {
	switch request {
	case "ring":
		return wiring.Test()
	case "off":
		return wiring.Off()
	}
	return fmt.Errorf("the running kiosk does not know the request %q", request)
}
