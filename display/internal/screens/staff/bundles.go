package staff

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"headtable/internal/machine/device"
	"headtable/internal/slice"
)

const bundleEnding = ".raucb"

// An update is a file on a stick, and what the kiosk makes of it.
type update struct {
	device.Bundle
	stick device.Stick
	name  string
	fit   fit
	// fault says why the file is refused, if it is.
	fault error
}

// A fit says how well an update suits the kiosk. Staff hear of the highest on the stick.
type fit int

const (
	noUpdate fit = iota
	forAnotherMachine
	tooOldForTheData
	older
	installed
	// faulty ranks high, since it is likely to be the file that staff have just copied.
	faulty
	newer
)

// A search looks through the sticks for an update, off the loop.
type search struct {
	devices    device.Set
	dataFormat func() int
}

// best returns the newest of those that fit best. Its error is that of a stick that could not be read, if no other had any.
func (s search) best() (update, error) {
	sticks, err := s.devices.Sticks()
	var found []update
	for _, stick := range sticks {
		err = errors.Join(err, stick.Use(func(dir string) error {
			names, err := filesIn(dir, []string{bundleEnding})
			for _, name := range names {
				found = append(found, s.judge(stick, dir, name))
			}
			return err
		}))
	}
	if len(found) == 0 || errors.Is(err, device.ErrPulled) {
		return update{}, err
	}
	return slices.MaxFunc(found, func(a, b update) int {
		if a.fit != b.fit {
			return int(a.fit - b.fit)
		}
		return compareVersions(a.Version, b.Version)
	}), nil
}

func (s search) judge(stick device.Stick, dir, name string) update {
	u := update{stick: stick, name: name}
	u.Bundle, u.fault = s.devices.Updater.Inspect(filepath.Join(dir, name))
	if u.fault != nil {
		slog.Warn("an update is refused", "file", name, "error", u.fault)
	}
	age := compareVersions(u.Version, s.devices.Version)
	switch {
	case errors.Is(u.fault, device.ErrOtherMachine):
		u.fit = forAnotherMachine
	case u.fault != nil:
		u.fit = faulty
	case u.DataFormat < s.dataFormat():
		u.fit = tooOldForTheData
	case age < 0:
		u.fit = older
	case age == 0:
		u.fit = installed
	default:
		u.fit = newer
	}
	return u
}

var figures = regexp.MustCompile(`[0-9]+`)

// compareVersions puts 1.0.9 before 1.0.10.
func compareVersions(a, b string) int {
	numbers := func(version string) []int {
		return slice.Map(figures.FindAllString(version, -1), func(digits string) int {
			number, _ := strconv.Atoi(digits) // one that is too long counts as the largest
			return number
		})
	}
	return slices.Compare(numbers(a), numbers(b))
}

// install keeps the stick open until the update is done with it.
func (u update) install(updater device.Updater, report func(device.Progress)) error {
	isInstalled := false
	err := u.stick.Use(func(dir string) error {
		// Another stick may have taken its place since staff were asked.
		path := filepath.Join(dir, u.name)
		if _, err := os.Stat(path); err != nil {
			return device.ErrPulled
		}
		now, err := updater.Inspect(path)
		if err != nil {
			return err
		}
		if now != u.Bundle {
			return device.ErrPulled
		}
		err = updater.Install(path, u.Bundle, report)
		isInstalled = err == nil
		return err
	})
	if isInstalled {
		return nil // whatever became of the stick afterwards
	}
	return err
}
