package room

import (
	"time"

	"headtable/internal/localzone"
	"headtable/internal/room/config"
	"headtable/internal/room/store"
)

// Place returns what a backup must hold beside the database, for a new card to take this one's place.
func (k Keeper) Place(zone *time.Location) store.Place {
	r, _ := k.Load() // what could be read is enough, and the backup itself reports the fault
	place := store.Place{Room: r.Config.Room.Name, Zone: zone.String()}
	if zone == time.Local {
		place.Zone = localzone.Name()
	}
	place.Machine, _ = r.Config.Since(config.Default()).Split()
	return place
}

// TakePlace sets the panel and the wiring as they were on the kiosk that made a backup.
func (k Keeper) TakePlace(place store.Place) error {
	changes, _ := config.Changes(place.Machine).Split()
	settings, _ := k.Bare().Config.With(changes) // a choice that this kiosk's configuration file rules out is left out
	machine, _ := settings.Since(k.File).Split()
	return k.writeMachine(machine)
}

// BeginErasing dooms all that the room has entered. It goes when the screens next start.
func (k Keeper) BeginErasing() error { return k.Store.BeginErasing() }
