package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"headtable/internal/machine/device"
	"headtable/internal/room/store"
)

type doctorCommand struct {
	JSON bool `help:"Print JSON."`
}

func (c *doctorCommand) Run(env *environment) error {
	var findings []device.Finding
	err := env.asOwner(func(saved *store.Store) error {
		// If either of these fails, the finding on storage says why.
		_ = env.keeper(saved).Verify()
		r, _ := env.keeper(saved).Load()
		findings = examine(r.Config, saved)
		settings := device.Finding{Subject: "settings", Level: device.Fault, State: strings.Join(r.Faults, " "), Remedy: "See to it under Staff."}
		if env.configFault != nil {
			settings.State = env.configFault.Error()
			settings.Remedy = "Mend that, then restart the kiosk. Until then the whole file is not in use."
		}
		if settings.State != "" {
			findings = append(findings, settings)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if err := c.print(env, findings); err != nil {
		return err
	}
	if slices.ContainsFunc(findings, func(f device.Finding) bool { return f.Level == device.Fault }) {
		return errors.New("something needs help")
	}
	return nil
}

func (c *doctorCommand) print(env *environment, findings []device.Finding) error {
	if c.JSON {
		return env.printJSON(findings)
	}
	table := tabwriter.NewWriter(env.out, 0, 0, 2, ' ', 0)
	for _, f := range findings {
		fmt.Fprintf(table, "%s\t%s\t%s\n", f.Subject, f.Level, f.State)
		if f.Remedy != "" {
			fmt.Fprintf(table, "\t\t%s\n", f.Remedy)
		}
	}
	return table.Flush()
}
