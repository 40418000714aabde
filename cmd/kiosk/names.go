package main

import (
	"fmt"
	"os"
	"slices"

	"headtable/internal/files/namelist"
	"headtable/internal/room"
	"headtable/internal/room/person"
	"headtable/internal/room/records"
	"headtable/internal/text/words"
)

type namesCommand struct {
	Import namesImport `cmd:"" help:"Add the people in a text, CSV, vCard, Excel or Word file, and print the new ones."`
	List   namesList   `cmd:"" help:"Print the room's list, one name on each line."`
}

type namesImport struct {
	File      string   `arg:"" help:"The list, or - for standard input."`
	Order     string   `xor:"columns" enum:",first-last,last-first,first-column,second-column,every-column" default:"" help:"Where the names are, if the headings do not say. The kiosk says when it needs this." placeholder:"ORDER"`
	Columns   []string `xor:"columns" help:"Which columns hold the names, by letter or heading: B, or first=A,last=C. The other parts are middle, suffix and called." placeholder:"COLUMN"`
	Sheet     string   `help:"Which sheet, if several have names." placeholder:"NAME"`
	Include   []int    `help:"Lines to add even though the kiosk doubts them." placeholder:"LINE"`
	LeaveOut  []string `sep:"none" help:"A name, as the kiosk reads it, that is not to be added. Give it once for each." placeholder:"NAME"`
	MovedAway bool     `help:"Mark those who are on the room's list, and not in this one, as moved away."`
	DryRun    bool     `help:"Print the new names, and change nothing."`
}

func (c *namesImport) Run(env *environment) error {
	names, err := readFile(c.File, c.read)
	if err != nil {
		return fmt.Errorf("%w; nothing was added", err)
	}
	return env.changing(func(k room.Keeper, _ room.Room) ([]string, error) {
		update, err := k.Compare(names)
		if err != nil {
			return nil, fmt.Errorf("%w; nothing was added", err)
		}
		if err := c.apply(k, update); err != nil {
			return nil, err
		}
		c.report(update)
		return plainNames(update.Added(), update.Untold), nil
	})
}

// read returns the people in a file, and warns of each line that it leaves out, in whole or in part.
func (c *namesImport) read(file *os.File) (names []string, err error) {
	tables, err := namelist.Read(file)
	if err != nil {
		return nil, err
	}
	way, err := c.choose(tables)
	if err != nil {
		return nil, err
	}
	found, err := way.table.People(way.Roles)
	if err != nil {
		return nil, err
	}
	for _, name := range c.LeaveOut {
		if !slices.ContainsFunc(found, func(f namelist.Found) bool { return f.Name == name }) {
			return nil, fmt.Errorf("no line is read as %q; --dry-run prints the names", name)
		}
	}
	for _, f := range found {
		switch {
		case slices.Contains(c.LeaveOut, f.Name):
		case f.Doubt == "" || f.Name != "" && slices.Contains(c.Include, f.Line):
			names = append(names, f.Name)
			warnOfReading(f)
		case f.Name == "":
			warn("Line %d is left out: it %s.", f.Line, f.Doubt)
		default:
			warn("Line %d is left out: it %s (%s).", f.Line, f.Doubt, f.Name)
		}
	}
	if names == nil {
		return nil, namelist.ErrNoNames
	}
	return names, nil
}

// warnOfReading shows a name that is not just what its line says, or that could be a title.
func warnOfReading(f namelist.Found) {
	switch {
	case f.IsTurned:
		warn("Line %d, %q, is read as %s.", f.Line, f.Written, f.Name)
	case f.Written != "":
		warn("Line %d is read as %s.", f.Line, f.Name)
	}
	if f.IsFirst {
		warn("The list has no heading, so line %d is taken as a person. If it is a title, give --leave-out %q.", f.Line, f.Name)
	}
}

func (c *namesImport) apply(k room.Keeper, update room.Update) error {
	if c.DryRun {
		return nil
	}
	if err := k.Store.AddPeople(update.Added()...); err != nil {
		return fmt.Errorf("%w; nothing was added", err)
	}
	if c.MovedAway {
		return k.Store.SetStanding(records.MovedAway, update.Gone...)
	}
	return nil
}

func (c *namesImport) report(update room.Update) {
	if update.Known > 0 {
		warn("on the list already: %s", words.Count(update.Known, "name"))
	}
	for _, name := range update.New {
		if slices.Contains(update.Untold, name) {
			warn("more than one person is called %s; say how to tell them apart under Staff, People", person.Parse(name).Full())
		}
	}
	switch {
	case len(update.Gone) == 0:
	case c.MovedAway:
		warn("moved away: %s", words.And(update.Gone))
	case update.IsWholeRoster():
		warn("not in this list: %s; give --moved-away if they have left", words.And(update.Gone))
	}
	if trouble := room.FontTrouble(update.Added()); trouble != "" {
		warn("%s", trouble)
	}
}

// plainNames leaves out the tags that the kiosk made up for namesakes.
func plainNames(names, untold []string) []string {
	plain := slices.Clone(names)
	for i, name := range names {
		if slices.Contains(untold, name) {
			n := person.Parse(name)
			n.Tag = ""
			plain[i] = n.String()
		}
	}
	return plain
}

type namesList struct{}

func (namesList) Run(env *environment) error {
	return env.withRoom(func(k room.Keeper, _ room.Room) error {
		everyone, err := k.Store.Everyone()
		if err != nil {
			return err
		}
		listed := person.NewRoster(records.NamesOf(everyone, records.Listed))
		return env.printLines(plainNames(listed.Names(), records.Untold(everyone)))
	})
}
