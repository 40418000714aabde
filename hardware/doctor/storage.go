package doctor

import (
	"errors"
	"fmt"
	"time"

	"headtable/hardware/cardimage"
	"headtable/hardware/system"
	"headtable/internal/machine/device"
	"headtable/internal/room/store"
	"headtable/internal/text/words"
)

const megabyte = 1 << 20

func storage(saved *store.Store) device.Finding {
	makeRoom := cardimage.Advice(
		"Save a backup on a stick, have someone write a larger card, and restore the backup on that.",
		"Have someone delete other files from the card, or fit a larger one.")
	switch err := saved.Check(); {
	case errors.Is(err, store.ErrFull):
		return fault("The storage is full, so scores cannot be saved.", makeRoom)
	case errors.Is(err, store.ErrReadOnly):
		return fault("The storage cannot be written to, so scores cannot be saved.", "Save a backup and restart. If it stays so, the card is worn out: replace it.")
	case errors.Is(err, store.ErrNewer):
		return fault("The saved games come from a newer Head Table.", cardimage.Advice("Plug in a stick with the newer version, and update.", "Install the newer version again."))
	case err != nil:
		return fault(words.Sentence(err), "Restart the kiosk. If it stays so, replace the card and restore a backup.")
	}
	switch loss, _ := saved.Loss(); {
	case loss == nil:
	case loss.Mended:
		return note(loss.In(time.Local), "If it happens again, replace the card.")
	default:
		return fault(loss.In(time.Local), "Restore a newer backup if there is one. If it happens again, replace the card.")
	}
	if saved.IsOnlyInMemory() {
		return fault("The storage forgets everything when it is switched off.", "Have someone turn off the overlay file system in raspi-config, or move the data folder to a disk.")
	}
	if free := saved.Free(); 0 <= free && free < 100*megabyte {
		return note(fmt.Sprintf("Only %d MB of storage is left.", free/megabyte), makeRoom)
	}
	return good("The saved games are sound, and %s MB is free.", words.Number(int(saved.Free()/megabyte)))
}

func clock(saved *store.Store) device.Finding {
	const remedy = "Set the date and time under Staff, Clock."
	switch {
	case system.FollowsNetwork():
		return good("The clock is kept right by the network.")
	case time.Now().Before(saved.LastSnapshot().Add(-time.Hour)):
		return fault("The clock has gone back, so dates will be wrong. Nothing is lost.", remedy)
	case system.HasBattery():
		return good("The clock has a battery, and keeps its own time.")
	}
	return note("The clock stops while the kiosk is off. After that dates are wrong, and night and quiet hours are not kept, until it is set.",
		remedy+" A network or a clock battery keeps it right.")
}
