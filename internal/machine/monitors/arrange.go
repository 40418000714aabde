package monitors

import (
	"cmp"
	"os"
	"slices"
)

// An Arrangement says which screen does what. Either may be missing.
type Arrangement struct {
	Panel, Television Monitor
	// InDoubt means that it is a guess, which only somebody's touch can settle.
	// Nothing that a screen says of itself tells whether it is the one with the touch.
	InDoubt bool
}

// Swapped returns the screens the other way round, which is in doubt until somebody confirms it.
func (a Arrangement) Swapped() Arrangement {
	return Arrangement{Panel: a.Television, Television: a.Panel, InDoubt: true}
}

// Current returns the arrangement of the screens that are plugged into this computer, by what is noted in a data folder.
func Current(dataDir string) Arrangement {
	return Arrange(Connected(os.DirFS(Folder)), Recall(dataDir), Arrangement{})
}

// Arrange chooses among the monitors, given the arrangement before the latest change.
func Arrange(connected []Monitor, known Known, before Arrangement) Arrangement {
	switch {
	case len(connected) == 0:
		return Arrangement{}
	case before.uses(connected):
		return before
	}
	evidence := evidence{known, before}
	if len(connected) == 1 {
		return evidence.arrangeOne(connected[0])
	}
	byLikelihood := func(a, b Monitor) int { return cmp.Compare(evidence.rank(a), evidence.rank(b)) }
	connected = slices.SortedStableFunc(slices.Values(connected), byLikelihood)
	panel := connected[0]
	television := connected[1]
	// Knowing either is enough. That also covers a screen whose description could not be read this time.
	isSure := evidence.rank(panel) <= builtIn || known.Explains(television)
	return Arrangement{Panel: panel, Television: television, InDoubt: !isSure}
}

// uses reports whether the arrangement is of those screens, so that nothing has changed.
func (a Arrangement) uses(connected []Monitor) bool {
	hasPanel := slices.ContainsFunc(connected, a.Panel.Is)
	hasTelevision := slices.ContainsFunc(connected, a.Television.Is)
	if a.Panel.Exists() && a.Television.Exists() {
		return hasPanel && hasTelevision
	}
	return len(connected) == 1 && (hasPanel || hasTelevision)
}

// evidence is what there is to go by, besides what the screens say of themselves.
type evidence struct {
	known  Known
	before Arrangement
}

// A rank is what a monitor seems to be, from the likeliest to be the touch panel.
type rank int

const (
	// chosen means that it has been touched, while another screen was on offer.
	chosen rank = iota
	builtIn
	deskSized
	sizeUnknown
	wallSized
	wasTelevision
)

func (e evidence) rank(o Monitor) rank {
	// This is the width of a 32-inch television, in millimeters.
	const narrowestTelevision = 690
	switch {
	case o.id() == e.known.panel && e.known.isOfPair():
		return chosen
	case o.BuiltIn:
		return builtIn
	case o.id() == e.known.television, o.Is(e.before.Television):
		return wasTelevision
	case !IsTrueSize(o.Millimeters):
		return sizeUnknown
	case o.Millimeters.X < narrowestTelevision:
		return deskSized
	}
	return wallSized
}

// arrangeOne keeps the kiosk off a television whose panel is slow to start, or has dropped out.
func (e evidence) arrangeOne(only Monitor) Arrangement {
	if e.rank(only) < wallSized || only.id() == e.known.panel {
		return Arrangement{Panel: only}
	}
	return Arrangement{Television: only, InDoubt: true}
}
