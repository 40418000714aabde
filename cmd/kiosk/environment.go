package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"time"

	"golang.org/x/sys/unix"

	"headtable/catalog"
	"headtable/display/window"
	"headtable/internal/machine/control"
	"headtable/internal/machine/runas"
	"headtable/internal/room"
	"headtable/internal/room/config"
	"headtable/internal/room/store"
	"headtable/internal/slice"
)

// environment is what every command is given.
type environment struct {
	out     io.Writer
	catalog *catalog.Catalog
	// dataDir and configFile are empty unless they were named.
	dataDir, configFile string
	// config holds the defaults if the file could not be read, and configFault then says why.
	config      config.Config
	configFault error
}

func newEnvironment(dataDir, configFile string) (*environment, error) {
	// Whoever types a command on the appliance means the kiosk's own data and settings.
	if _, err := os.Stat(config.SystemFolder); window.Appliance && err == nil && dataDir == "" {
		dataDir = config.SystemFolder
		if _, err := os.Stat(config.SystemFile); err == nil && configFile == "" {
			configFile = config.SystemFile
		}
	}
	e := &environment{out: os.Stdout, dataDir: dataDir, configFile: configFile}
	e.config, e.configFault = config.Load(configFile)
	if e.configFault != nil {
		e.config = config.Default()
	}
	var err error
	e.catalog, err = catalog.Load()
	return e, err
}

func (e *environment) folder() (string, error) {
	if e.dataDir != "" {
		return e.dataDir, nil
	}
	return config.DataDir()
}

// mayEnter refuses an administrator who has left out sudo.
func (e *environment) mayEnter(dir string) error {
	if dir == config.SystemFolder && errors.Is(unix.Access(dir, unix.X_OK), fs.ErrPermission) {
		return fmt.Errorf("the kiosk's data in %s is its own; run this with sudo", dir)
	}
	return nil
}

// asOwner calls use with the room's store. Under root it runs as the folder's
// owner, so a command must open its own files beforehand.
func (e *environment) asOwner(use func(*store.Store) error) error {
	dir, err := e.folder()
	if err != nil {
		return err
	}
	if err := e.mayEnter(dir); err != nil {
		return err
	}
	return runas.Of(dir, func() error {
		saved := store.At(dir)
		return errors.Join(use(saved), saved.Close())
	})
}

// withStore is asOwner for data that has been checked, and mended if need be.
func (e *environment) withStore(use func(*store.Store) error) error {
	return e.asOwner(func(saved *store.Store) error {
		err := e.keeper(saved).Verify()
		if errors.Is(err, store.ErrInUse) {
			tell(saved, changed) // only the running kiosk can mend it
			return fmt.Errorf("%w; the running kiosk is mending them, so try again in a moment", store.ErrDamaged)
		}
		if err == nil {
			err = use(saved)
		}
		warnOfDamage(saved)
		return err
	})
}

func warnOfDamage(saved *store.Store) {
	for _, folder := range saved.SetAside() {
		warn("the saved games were damaged, and have been set aside in %s", folder)
	}
	if !saved.Exists() {
		return
	}
	if loss, _ := saved.Loss(); loss != nil { // a store that cannot be read has been reported
		warn("%s", loss.In(time.Local))
	}
}

// changing is withRoom for a command that changes the data. It waits for any other such command.
// The lines that change returns are printed after the lock is let go, so that a full pipe holds nobody up.
func (e *environment) changing(change func(room.Keeper, room.Room) (lines []string, err error)) error {
	var lines []string
	err := e.withStore(func(saved *store.Store) error {
		done := saved.TakeTurn()
		defer done()
		r, err := e.loadRoom(saved)
		if err != nil {
			return err
		}
		lines, err = change(e.keeper(saved), r)
		tell(saved, changed)
		return err
	})
	if err != nil {
		return err
	}
	return e.printLines(lines)
}

// mayWrite refuses a path that leads to one of the kiosk's own files.
func (e *environment) mayWrite(path string) error {
	dir, _ := e.folder() // with none, other kiosks' folders are still known by what they hold
	program, _ := os.Executable()
	others := append(config.Paths(), e.configFile, program)
	if store.At(dir).Owns(path) || slices.ContainsFunc(others, func(own string) bool { return isSameFile(own, path) }) {
		return fmt.Errorf("%s is one of the kiosk's own files; choose another name", path)
	}
	return nil
}

func isSameFile(one, other string) bool {
	a, errA := os.Stat(one)
	b, errB := os.Stat(other)
	return errA == nil && errB == nil && os.SameFile(a, b)
}

func (e *environment) keeper(saved *store.Store) room.Keeper {
	return room.Keeper{Store: saved, File: e.config, BuiltIn: e.catalog}
}

// withRoom is withStore for a command that works on what the room has made its own.
func (e *environment) withRoom(use func(room.Keeper, room.Room) error) error {
	return e.withStore(func(saved *store.Store) error {
		r, err := e.loadRoom(saved)
		if err != nil {
			return err
		}
		return use(e.keeper(saved), r)
	})
}

func (e *environment) loadRoom(saved *store.Store) (room.Room, error) {
	r, err := e.keeper(saved).Load()
	for _, fault := range r.Faults {
		warn("%s", fault)
	}
	return r, err
}

// readRoom brings in the room's games and settings, for a command that can do without them.
func (e *environment) readRoom() room.Room {
	found := room.Room{Config: e.config, Catalog: e.catalog}
	dir, err := e.folder()
	if err != nil || e.mayEnter(dir) == nil && !store.At(dir).Exists() {
		return found
	}
	if err := e.withRoom(func(_ room.Keeper, r room.Room) error { found = r; return nil }); err != nil {
		warn("the room's own games and settings are left out: %v", err)
	}
	e.config = found.Config
	e.catalog = found.Catalog
	return found
}

// What a command tells the running kiosk of the data.
const (
	changed  = "changed"
	restored = "restored"
)

// tell has a running kiosk read the data again.
func tell(saved *store.Store, news string) {
	if _, err := control.Ask(saved.Dir(), news); err != nil && !errors.Is(err, control.ErrNotRunning) {
		warn("%v; restart it to see the change", err)
	}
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

// readFile opens the file at path, or standard input for "-", and names it in any error.
func readFile[T any](path string, read func(*os.File) (T, error)) (result T, err error) {
	file := os.Stdin
	name := "standard input"
	if path != "-" {
		file, err = os.Open(path)
		if err != nil {
			return result, err
		}
		defer file.Close()
		name = path
	}
	result, err = read(file)
	if err != nil {
		return result, fmt.Errorf("%s: %w", name, err)
	}
	return result, nil
}

func (e *environment) printLines(lines []string) error {
	return slice.Try(lines, func(line string) error {
		_, err := fmt.Fprintln(e.out, line)
		return err
	})
}
