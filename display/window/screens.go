package window

import (
	"image"
	"log/slog"
	"time"

	"headtable/display/window/internal/canvas"
	"headtable/internal/machine/monitors"
)

// retryEvery is how often a panel that is there, but would not open, is tried again.
const retryEvery = time.Second

// screens keeps the panel and the television open on the right monitors, as those come and go.
type screens struct {
	system system
	// dataDir is empty if nothing is to be noted.
	dataDir     string
	known       monitors.Known
	arrangement monitors.Arrangement
	wantsSwap   bool

	panel, board screen
	// nowhere takes the picture while no panel is open.
	nowhere canvas.Surface
	// fault is why the panel would not open, and retryAt when it is next tried.
	fault   error
	retryAt time.Time
}

// A screen is a monitor that is open, unless its surface is nil.
type screen struct {
	monitor monitors.Monitor
	surface canvas.Surface
}

func (s *screen) close() {
	if s.surface != nil {
		s.surface.Close()
	}
	*s = screen{}
}

// closeUnless closes the screen if it is no longer wanted, or no longer works.
func (s *screen) closeUnless(isWanted bool) {
	if s.surface != nil && (!isWanted || s.surface.Recheck() != nil) {
		s.close()
	}
}

// open does nothing if the screen is open already, or there is no such monitor.
func (s *screen) open(o monitors.Monitor, open func(monitors.Monitor) (canvas.Surface, error)) error {
	if s.surface != nil || !o.Exists() {
		return nil
	}
	surface, err := open(o)
	if err == nil {
		*s = screen{o, surface}
	}
	return err
}

func newScreens(system system, options Options) screens {
	s := screens{system: system}
	// Windows on a desktop say nothing of the room's real screens.
	fillsScreens := options.Size == image.Point{} && options.BoardSize == image.Point{}
	if Appliance || fillsScreens {
		s.dataDir = options.DataDir
		s.known = monitors.Recall(s.dataDir)
	}
	return s
}

func (s *screens) panelSurface() canvas.Surface {
	if s.panel.surface != nil {
		return s.panel.surface
	}
	if s.nowhere == nil {
		s.nowhere = canvas.Nowhere()
	}
	return s.nowhere
}

// isUnsettled reports whether follow has work to do, though nothing was plugged in.
func (s *screens) isUnsettled() bool {
	return s.wantsSwap || s.fault != nil && !time.Now().Before(s.retryAt)
}

// limit shortens a wait that would outlast the next try at the panel.
func (s *screens) limit(timeout time.Duration) time.Duration {
	if s.fault != nil && (timeout < 0 || timeout > retryEvery) {
		return retryEvery
	}
	return timeout
}

// follow arranges the screens that are there now.
func (s *screens) follow() {
	if s.wantsSwap && s.arrangement.Television.Exists() {
		s.arrangement = s.arrangement.Swapped()
	}
	s.wantsSwap = false
	next := monitors.Arrange(s.system.Monitors(), s.known, s.arrangement)
	s.arrangement = next
	isNewTelevision := next.Television.Exists() && !s.known.Explains(next.Television)
	if isNewTelevision && !next.InDoubt {
		s.remember()
	}

	// A panel that has dropped out keeps its signal, since some drop out whenever the signal starts.
	panelIsAway := !next.Panel.Exists() && !next.Television.SharesSocket(s.panel.monitor)
	// Both close before either opens, since they may be changing places.
	s.panel.closeUnless(panelIsAway || next.Panel.Is(s.panel.monitor))
	s.board.closeUnless(next.Television.Is(s.board.monitor))

	s.noteFault(s.panel.open(next.Panel, s.system.OpenPanel))
	if err := s.board.open(next.Television, s.system.OpenBoard); err != nil {
		slog.Warn("the television cannot be used", "error", err)
	}
}

func (s *screens) noteFault(err error) {
	isNew := err != nil && (s.fault == nil || err.Error() != s.fault.Error())
	if isNew && Appliance {
		slog.Warn("waiting for the panel", "error", err)
	}
	s.fault = err
	s.retryAt = time.Now().Add(retryEvery)
}

func (s *screens) confirm() {
	s.arrangement.InDoubt = false
	s.remember()
}

func (s *screens) remember() {
	known := s.arrangement.Known()
	isNew := known != s.known
	s.known = known
	if !isNew || s.dataDir == "" {
		return
	}
	if err := known.Save(s.dataDir); err != nil {
		slog.Warn("noting which screen is which", "error", err)
	}
}

func (s *screens) close() {
	s.board.close()
	s.panel.close()
}
