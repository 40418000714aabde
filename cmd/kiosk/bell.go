package main

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"headtable/hardware"
	"headtable/hardware/sound"
	"headtable/input"
	"headtable/internal/control"
)

type bellCommand struct {
	Action string `arg:"" enum:"ring,off" help:"ring, or off to force its pin off."`
}

func (c *bellCommand) Run(env *environment) error {
	dir, _ := env.folder() // with none, no kiosk can be running there
	reason, err := control.Ask(dir, c.Action)
	if err != nil {
		if !errors.Is(err, control.ErrNotRunning) {
			warn("%v; trying the pin itself", err)
		}
		if err := c.directly(env); err != nil {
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

func (c *bellCommand) directly(env *environment) error {
	// Being interrupted in mid-ring would leave the coil on, and a ring is short.
	signal.Ignore(os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	speaker := sound.NewSpeaker()
	defer speaker.Finish()
	room := hardware.Open(env.config, speaker.Play, func(input.Event) {})
	defer room.Close()
	return obey(room, c.Action)
}

func obey(room *hardware.Room, request string) error {
	switch request {
	case "ring":
		return room.Test()
	case "off":
		return room.Off()
	}
	return fmt.Errorf("the running kiosk does not know the request %q", request)
}
