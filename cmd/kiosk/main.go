// Kiosk is Head Table: large-print rules and a score pad for a community room.
// docs/commands.md describes its commands.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"headtable/catalog"
	"headtable/internal/config"
	"headtable/internal/store"
)

type commands struct {
	Data   string `help:"The data folder (default: ~/.local/share/headtable)." placeholder:"DIR"`
	Config string `help:"The configuration file." placeholder:"FILE"`

	Run     runCommand     `cmd:"" default:"withargs" help:"Open the kiosk. This is the default."`
	Games   gamesCommand   `cmd:"" help:"List the games that fit."`
	Rules   rulesCommand   `cmd:"" help:"Print a game's rules."`
	Score   scoreCommand   `cmd:"" help:"Replay a game log and print the standings."`
	Count   countCommand   `cmd:"" help:"Count a hand of cards, with the reasons."`
	History historyCommand `cmd:"" help:"List the saved games."`
	Export  exportCommand  `cmd:"" help:"Print a saved game as a game log."`
	Bell    bellCommand    `cmd:"" help:"Ring the bell, or force it off."`
	Print   printCommand   `cmd:"" help:"Print rule cards and score sheets."`
	Import  importCommand  `cmd:"" help:"Save game logs as games."`
}

// Exit statuses.
const (
	failed     = 1
	wrongUsage = 2
)

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	var cli commands
	parser := kong.Must(&cli, kong.Name("kiosk"), kong.Description("Head Table: game rules in large print, and a score pad."))
	command, err := parser.Parse(args)
	if err != nil {
		warn("%v; see kiosk --help", err)
		return wrongUsage
	}
	env := &environment{out: os.Stdout, dataDir: cli.Data}
	if env.config, err = config.Load(cli.Config); err == nil {
		env.catalog, err = catalog.Load()
	}
	if err == nil {
		err = command.Run(env)
	}
	if err == nil {
		return 0
	}
	warn("%v", err)
	if _, misused := errors.AsType[usageError](err); misused {
		return wrongUsage
	}
	return failed
}

// A usageError is wrong usage that the parser cannot see.
type usageError struct{ error }

func warn(format string, args ...any) { fmt.Fprintf(os.Stderr, "kiosk: "+format+"\n", args...) }

// environment is what every command is given.
type environment struct {
	out     io.Writer
	config  config.Config
	catalog *catalog.Catalog
	dataDir string
}

func (e *environment) folder() (string, error) {
	if e.dataDir != "" {
		return e.dataDir, nil
	}
	return config.DataDir()
}

// withStore calls use with the room's saved games.
func (e *environment) withStore(use func(*store.Store) error) error {
	dir, err := e.folder()
	if err != nil {
		return err
	}
	saved := store.At(dir)
	err = use(saved)
	for _, folder := range saved.SetAside() {
		warn("the saved games were damaged, and have been set aside in %s", folder)
	}
	return errors.Join(err, saved.Close())
}

func (e *environment) printJSON(value any) error {
	encoder := json.NewEncoder(e.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// list makes an empty slice print as [] rather than null.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}
