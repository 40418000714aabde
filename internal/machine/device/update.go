package device

import "errors"

// An Updater puts a new system beside the running one, which the next start then tries.
type Updater interface {
	// IsPresent returns at once. Only a kiosk on the card image can update itself.
	IsPresent() bool
	// Inspect reads what an update file says of itself. Only Install reads all of it.
	Inspect(path string) (Bundle, error)
	// Install returns when the new system is ready, and calls report from its own goroutine.
	// Whatever goes wrong, the running system is as it was.
	Install(path string, bundle Bundle, report func(Progress)) error
	// Outcome says how the last update ended, until Acknowledge is called.
	Outcome() (Outcome, error)
	Acknowledge() error
}

// A Bundle is an update file that was signed for this machine.
type Bundle struct {
	Version string
	// DataFormat is the newest format of database that its kiosk reads.
	DataFormat int
}

// The reasons for refusing an update file.
var (
	ErrCutShort     = errors.New("the update file is incomplete")
	ErrAltered      = errors.New("the update file has been damaged or changed")
	ErrOtherKey     = errors.New("the update file was signed by another key")
	ErrOtherMachine = errors.New("the update file is for another kind of machine")
)

// ErrPulled means that a stick went while it was in use.
var ErrPulled = errors.New("the stick was pulled out too soon; plug it in and try again")

// Progress is how far an installation has got.
type Progress struct {
	Stage Stage
	// Percent is of the whole installation.
	Percent int
}

// A Stage is a part of an update.
type Stage int

// The stages, in order.
const (
	Checking Stage = iota
	Copying
	Restarting
)

// An Outcome is how an update to some version ended.
type Outcome struct {
	Ending  Ending
	Version string
}

// An Ending is one of the ways in which an update can end.
type Ending int

// The endings.
const (
	NoNews Ending = iota
	Updated
	// WentBack means that the new system did not start.
	WentBack
	// CutOff means that the power went before the new system was ready.
	CutOff
)
