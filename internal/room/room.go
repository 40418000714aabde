// Package room is everything that a room has made its own: its settings, its
// games and its people. Commands and screens both go through it.
package room

import (
	"encoding/json"
	"errors"
	"fmt"

	"headtable/catalog"
	"headtable/internal/room/config"
	"headtable/internal/room/records"
	"headtable/internal/room/store"
)

// The names of the room's settings in the store.
const (
	changesSetting = "changes"
	shelfSetting   = "shelf"
	setUpSetting   = "set_up"
)

// A Room is what was last read. Treat it as read-only.
type Room struct {
	Config  config.Config
	Catalog *catalog.Catalog
	Shelf   Shelf
	// Games are the room's own, even those that cannot be read.
	Games []Game
	Looks []records.Look
	PIN   PIN
	// Fresh means that the questions of a first start have not been put.
	Fresh bool
	// Loss is nil unless staff have yet to hear of damage.
	Loss *store.Loss
	// Faults say what could not be used.
	Faults []string
}

// A Keeper reads and changes a room. Its methods touch the disk.
type Keeper struct {
	Store *store.Store
	// File and BuiltIn are what a room starts from.
	File    config.Config
	BuiltIn *catalog.Catalog
	// FileFault says why File is only the defaults, if it is.
	FileFault string
}

// Bare returns the room with this machine's panel and wiring, and nothing from the database.
func (k Keeper) Bare() Room {
	r := Room{Config: k.File, Catalog: k.BuiltIn}
	if k.FileFault != "" {
		r.Faults = []string{k.FileFault}
	}
	changes, _, err := k.readMachine()
	if err != nil {
		r.Faults = append(r.Faults, "The settings for the screen and the bell were damaged. Choose them again under Staff.")
	}
	r.change(changes)
	return r
}

func (r *Room) change(changes config.Changes) {
	var err error
	r.Config, err = r.Config.With(changes)
	if err != nil {
		r.Faults = append(r.Faults, "The "+err.Error()+".")
	}
}

// Load reads the room. With an error it returns as much as it could, which is enough to run on.
func (k Keeper) Load() (Room, error) {
	r := k.Bare()
	var changes config.Changes
	for name, into := range map[string]any{changesSetting: &changes, shelfSetting: &r.Shelf, store.PINSetting: &r.PIN} {
		text, err := k.Store.Setting(name)
		if err != nil {
			return k.Bare(), err
		}
		if text != "" && json.Unmarshal([]byte(text), into) != nil {
			r.Faults = append(r.Faults, "Some of the room’s settings were damaged. Check them under Staff.")
		}
	}
	r.change(changes)
	setUp, setUpErr := k.Store.Setting(setUpSetting)
	stored, gamesErr := k.Store.RoomGames()
	var looksErr, lossErr error
	r.Looks, looksErr = k.Store.Looks()
	r.Loss, lossErr = k.Store.Loss()
	r.Fresh = setUp == "" && setUpErr == nil
	r.stock(k.BuiltIn, stored)
	return r, errors.Join(setUpErr, gamesErr, looksErr, lossErr)
}

func (k Keeper) put(name string, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return k.Store.Set(name, string(text))
}

// Configure changes the settings, and saves how they then differ from the configuration file.
func (k Keeper) Configure(change func(*config.Config)) error {
	r, err := k.Load()
	if err != nil {
		return err
	}
	settings := r.Config
	change(&settings)
	if err := settings.Check(); err != nil {
		return err
	}
	machine, room := settings.Since(k.File).Split()
	if err := k.put(changesSetting, room); err != nil {
		return err
	}
	if err := k.writeMachine(machine); err != nil {
		return fmt.Errorf("saving the settings of the screen and the bell: %w", err)
	}
	return nil
}

// FinishSetUp notes that the questions of a first start have been put.
func (k Keeper) FinishSetUp() error { return k.Store.Set(setUpSetting, "yes") }

// AcceptLoss notes that staff have heard of the damage.
func (k Keeper) AcceptLoss() error { return k.Store.AcceptLoss() }

// DataFormat returns the format that a kiosk must read to use the room's data.
func (k Keeper) DataFormat() int { return k.Store.Format() }
