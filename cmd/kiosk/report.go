package main

import (
	"fmt"
	"time"

	"headtable/internal/paper"
	"headtable/internal/room"
	"headtable/internal/room/attendance"
	"headtable/internal/text/words"
)

// A month is the midnight that it starts at, in the room's zone.
type month struct{ first time.Time }

func (m *month) UnmarshalText(text []byte) (err error) {
	m.first, err = time.ParseInLocation("2006-01", string(text), time.Local)
	if err != nil {
		return fmt.Errorf("%q is not a month such as 2026-11", text)
	}
	return nil
}

func (m month) read(env *environment) (report attendance.Month, err error) {
	err = env.withRoom(func(k room.Keeper, r room.Room) error {
		report, err = attendance.Read(k.Store, r.Catalog, m.first)
		return err
	})
	return report, err
}

type reportCommand struct {
	Month month `required:"" help:"The month to report on." placeholder:"2026-11"`
	JSON  bool  `xor:"form" help:"Print JSON."`
	CSV   bool  `xor:"form" help:"Print CSV for a spreadsheet."`
}

func (c *reportCommand) Run(env *environment) error {
	report, err := c.Month.read(env)
	switch {
	case err != nil:
		return err
	case c.JSON:
		return env.printJSON(report)
	case c.CSV:
		return report.WriteCSV(env.out)
	}
	lines := []string{report.Name() + ": " + report.Summary()}
	for _, game := range report.Games {
		lines = append(lines, game.Name+": "+words.Count(game.Sessions, "session"))
	}
	for _, a := range report.People {
		lines = append(lines, a.Name+" came on "+words.Count(a.Days, "day"))
	}
	for _, a := range report.Missed {
		lines = append(lines, a.Name+" has not come since "+a.LastCame)
	}
	return env.printLines(lines)
}

type printReport struct {
	Month   month `required:"" help:"The month to report on." placeholder:"2026-11"`
	Winners bool  `help:"Print the month's winners, for the newsletter."`
}

func (c *printReport) Run(env *environment, parent *printCommand) error {
	roomName := env.readRoom().Config.Room.Name
	report, err := c.Month.read(env)
	if err != nil {
		return err
	}
	return parent.deliver(env, func(f paper.Format) (paper.Document, error) {
		if c.Winners {
			return report.WinnersPage(f, roomName), nil
		}
		return report.Page(f.Size, roomName), nil
	})
}
