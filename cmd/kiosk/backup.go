package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"headtable/internal/files/safefile"
	"headtable/internal/room/records"
	"headtable/internal/room/store"
	"headtable/internal/slice"
)

type backupCommand struct {
	File string `arg:"" help:"The file to write, or - for standard output."`
}

func (c *backupCommand) Run(env *environment) error {
	_, err := os.Stat(c.File)
	wouldReplace := err == nil
	write := func(w io.Writer) error {
		return env.withStore(func(saved *store.Store) error {
			// A slip in --data must not put an empty backup in place of a good one.
			if wouldReplace && !saved.Exists() {
				return fmt.Errorf("nothing has been saved in %s, so %s is left as it is", saved.Dir(), c.File)
			}
			return saved.Backup(w)
		})
	}
	if c.File == "-" {
		return write(env.out)
	}
	if err := env.mayWrite(c.File); err != nil {
		return err
	}
	return safefile.Write(c.File, 0o600, write)
}

type restoreCommand struct {
	File        string   `arg:"" help:"A backup or a snapshot."`
	DryRun      bool     `help:"Check it and say what it holds, and change nothing."`
	WithRemoved bool     `help:"Bring back the people who have been removed since it was made."`
	LeaveOut    []string `sep:"none" help:"Someone in it who is not on the list today, and is not to come back. Give it once for each." placeholder:"NAME"`
	Texts       string   `enum:",change,leave" default:"" help:"Whether to change or leave the texts that name those who are left out. The kiosk says when it needs this." placeholder:"change|leave"`
}

func (c *restoreCommand) Run(env *environment) error {
	_, err := readFile(c.File, func(file *os.File) (any, error) {
		return nil, env.withStore(func(saved *store.Store) error {
			backup, err := saved.OpenBackup(file)
			if err != nil {
				return fmt.Errorf("%w; nothing was changed", err)
			}
			defer backup.Close()
			if err := c.leaveOut(backup); err != nil {
				return fmt.Errorf("%w; nothing was changed", err)
			}
			if err := env.printLines(c.describe(backup)); err != nil || c.DryRun {
				return err
			}
			replaced, err := c.restore(saved, backup)
			if err != nil {
				return fmt.Errorf("%w; nothing was changed", err)
			}
			tell(saved, restored)
			return env.printLines([]string{"It is restored. What it replaced is kept in " + replaced})
		})
	})
	return err
}

// leaveOut tells the backup whom the flags leave out.
func (c *restoreCommand) leaveOut(backup *store.Backup) error {
	absent := slices.Concat(backup.Removed, backup.Returning)
	for _, name := range c.LeaveOut {
		if !slices.Contains(absent, name) {
			return fmt.Errorf("%q is not among those whom the backup would bring back; --dry-run names them", name)
		}
	}
	return backup.LeaveOut(slice.Filter(absent, func(name string) bool {
		return slices.Contains(c.LeaveOut, name) || !c.WithRemoved && slices.Contains(backup.Removed, name)
	}))
}

func (c *restoreCommand) describe(backup *store.Backup) []string {
	lines := []string{fmt.Sprintf("The backup of %s holds %v.", backup.Made.Local().Format("2006-01-02 15:04"), backup)}
	for _, name := range slices.Concat(backup.Removed, backup.Returning) {
		format := "%s is not on the list today, and is brought back unless you name them with --leave-out."
		switch wasRemoved := slices.Contains(backup.Removed, name); {
		case slices.Contains(c.LeaveOut, name):
			format = "%s is left out."
		case wasRemoved && c.WithRemoved:
			format = "%s was removed from this kiosk, and is brought back."
		case wasRemoved:
			format = "%s was removed from this kiosk, and is left out unless you give --with-removed."
		}
		lines = append(lines, fmt.Sprintf(format, name))
	}
	return append(lines, slice.Map(backup.Rewordings, c.describeText)...)
}

// The answers to --texts.
const (
	changeTexts = "change"
	leaveTexts  = "leave"
)

func (c *restoreCommand) describeText(r records.Rewording) string {
	before, after := r.Excerpts()
	switch c.Texts {
	case changeTexts:
		return fmt.Sprintf("%s: %q becomes %q.", r.Place, before, after)
	case leaveTexts:
		return fmt.Sprintf("%s: %q stays as it is.", r.Place, before)
	}
	return fmt.Sprintf("%s: %q would become %q.", r.Place, before, after)
}

var errTextsUndecided = errors.New("some texts name those who are left out, so give --texts change or --texts leave")

func (c *restoreCommand) restore(saved *store.Store, backup *store.Backup) (replaced string, err error) {
	if len(backup.Rewordings) > 0 && c.Texts == "" {
		return "", errTextsUndecided
	}
	var agreed []records.Rewording
	if c.Texts == changeTexts {
		agreed = backup.Rewordings
	}
	done := saved.TakeTurn()
	defer done()
	return saved.Restore(backup, agreed...)
}
