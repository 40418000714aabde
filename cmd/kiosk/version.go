package main

import (
	"fmt"

	"headtable/display/window"
	"headtable/internal/room/store"
)

type versionCommand struct {
	JSON bool `help:"Print JSON, with the newest format of data that it reads."`
}

func versionLine() string { return fmt.Sprintf("Head Table %s (%s display)", version, window.Display) }

func (c *versionCommand) Run(env *environment) error {
	if !c.JSON {
		return env.printLines([]string{versionLine()})
	}
	return env.printJSON(struct {
		Version    string `json:"version"`
		Display    string `json:"display"`
		DataFormat int    `json:"data_format"`
	}{version, window.Display, store.NewestFormat})
}
