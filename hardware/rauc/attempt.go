package rauc

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"headtable/internal/files/safefile"
	"headtable/internal/machine/device"
)

// attemptFile stands beside the database, which going back may replace. Older and newer kiosks read it too.
const attemptFile = "update.json"

// An attempt is the latest update to have been begun.
type attempt struct {
	Version string `json:"version"`
	// Boot is the start of the computer in which it was begun.
	Boot        string `json:"boot"`
	IsInstalled bool   `json:"installed"`
	IsTold      bool   `json:"told"`
	// FallbackFormat is the newest data format of the system that began it. It is 0 once that system has been ruled out.
	FallbackFormat int `json:"fallback_format"`
}

// latest returns the zero value if there has been no attempt.
func (u *Updater) latest() (attempt, error) {
	text, err := os.ReadFile(filepath.Join(u.Dir, attemptFile))
	if errors.Is(err, fs.ErrNotExist) {
		return attempt{}, nil
	}
	if err != nil {
		return attempt{}, err
	}
	var a attempt
	err = json.Unmarshal(text, &a)
	return a, err
}

func (u *Updater) amend(change func(*attempt)) error {
	u.noting.Lock()
	defer u.noting.Unlock()
	a, _ := u.latest() // a damaged note must not block an update
	change(&a)
	text, err := json.Marshal(a)
	if err != nil {
		return err
	}
	return safefile.WriteBytes(filepath.Join(u.Dir, attemptFile), 0o640, text)
}

// Outcome implements [device.Updater].
func (u *Updater) Outcome() (device.Outcome, error) {
	a, err := u.latest()
	outcome := device.Outcome{Version: a.Version}
	switch {
	case err != nil, a.Version == "", a.IsTold, a.Boot == u.Boot:
		return device.Outcome{}, err
	case a.Version == u.Running.Version:
		outcome.Ending = device.Updated
	case a.IsInstalled:
		outcome.Ending = device.WentBack
	default:
		outcome.Ending = device.CutOff
	}
	return outcome, nil
}

// Acknowledge implements [device.Updater].
func (u *Updater) Acknowledge() error { return u.amend(func(a *attempt) { a.IsTold = true }) }

// RuleOutFallback keeps the boot loader from going back to a system that cannot read the data.
// Call it once this kiosk has shown that it works.
func (u *Updater) RuleOutFallback() error {
	a, err := u.latest()
	if err != nil || a.FallbackFormat == 0 || a.FallbackFormat >= u.Running.DataFormat {
		return err
	}
	// This comes first, so that a power cut cannot leave both systems in doubt.
	if err := mark("booted", "good"); err != nil {
		return err
	}
	if err := mark("other", "bad"); err != nil {
		return err
	}
	return u.amend(func(a *attempt) { a.FallbackFormat = 0 })
}
