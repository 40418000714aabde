package rig

import (
	"fmt"
	"os"
	"slices"

	"headtable/internal/machine/device"
	"headtable/internal/room/store"
)

// Version is that of the rig's kiosk.
const Version = "1.0.99"

// An Updater stands in for that of the card image. Its update files are made by [Rig.PutUpdateOnStick].
type Updater struct {
	IsOnImage bool
	// News is how the last update ended.
	News device.Outcome
	// During, if it is set, is the work of an installation.
	During func(report func(device.Progress)) error
	// Installed holds the versions so far.
	Installed []string
}

var refusals = []error{device.ErrCutShort, device.ErrAltered, device.ErrOtherKey, device.ErrOtherMachine}

// PutUpdateOnStick writes an update that reads today's data.
func (r *Rig) PutUpdateOnStick(name, version string) {
	r.PutOnStick(name, fmt.Sprintln(version, store.NewestFormat))
}

// IsPresent implements [device.Updater].
func (u *Updater) IsPresent() bool { return u.IsOnImage }

// Inspect implements [device.Updater]. A file holds a version and a data format, or else the text of its refusal.
func (*Updater) Inspect(path string) (bundle device.Bundle, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return bundle, err
	}
	if at := slices.IndexFunc(refusals, func(refusal error) bool { return refusal.Error() == string(text) }); at >= 0 {
		return bundle, refusals[at]
	}
	_, err = fmt.Sscan(string(text), &bundle.Version, &bundle.DataFormat)
	return bundle, err
}

// Install implements [device.Updater].
func (u *Updater) Install(_ string, bundle device.Bundle, report func(device.Progress)) error {
	if u.During != nil {
		if err := u.During(report); err != nil {
			return err
		}
	}
	u.Installed = append(u.Installed, bundle.Version)
	return nil
}

// Outcome implements [device.Updater].
func (u *Updater) Outcome() (device.Outcome, error) { return u.News, nil }

// Acknowledge implements [device.Updater].
func (u *Updater) Acknowledge() error {
	u.News = device.Outcome{}
	return nil
}
