package display

import (
	"errors"
	"fmt"
	"image"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/score/questions"
	"headtable/display/internal/testing/audit"
	"headtable/display/internal/testing/rig"
	"headtable/input"
	"headtable/internal/machine/printqueue"
	"headtable/internal/room/config"
	"headtable/internal/testing/testdisk"
	"headtable/internal/testing/testsize"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// TestMonkey gives the real loop seeded nonsense, on a disk that really fills.
func TestMonkey(t *testing.T) {
	testsize.Long(t, "it needs thousands of events to reach enough screens")
	seeds := 3
	events := 2500
	if os.Getenv("HEADTABLE_ENDURANCE") != "" {
		seeds = 100
		events = 10_000
	}
	testdisk.Run(t, func(disk *testdisk.Disk) {
		defer slog.SetDefault(slog.Default())
		slog.SetDefault(slog.New(slog.DiscardHandler))
		compared := 0
		screens := map[string]bool{}
		for seed := range seeds {
			dir := filepath.Join(disk.Dir, "data")
			synctest.Test(t, func(t *testing.T) {
				t.Logf("seed %d", seed) // since a panic would not say
				settings := config.Default()
				settings.Screen.TextSize = 1 + seed%4
				settings.Screen.ScanSeconds = seed % 3 / 2
				m := &monkey{
					harness: newHarness(t, rig.Panels[seed%len(rig.Panels)], dir, settings), random: rand.New(rand.NewPCG(8, uint64(seed))),
					disk: disk, screens: screens,
				}
				for m.events < events {
					m.act()
					if err := m.check(); err != nil {
						t.Fatalf("seed %d, event %d, %T: %v\n%s", seed, m.events, m.app.Nav.Top(), err, m.text())
					}
				}
				compared += m.compared
				if m.full {
					disk.Free()
				}
			})
			if err := os.RemoveAll(dir); err != nil || t.Failed() {
				t.Fatal(err)
			}
		}
		t.Logf("%d events, %d kinds of screen, %d comparisons with the store", seeds*events, len(screens), compared)
		if compared == 0 {
			t.Error("no score was ever on the screen")
		}
	})
}

type monkey struct {
	*harness
	random *rand.Rand
	disk   *testdisk.Disk
	full   bool

	events, compared int
	screens          map[string]bool
	audited          *scene.Scene
}

// aim picks a target, and seldom one that leaves, so that games get played.
func (m *monkey) aim() scene.Point {
	for {
		target := m.scene().Targets[m.random.IntN(len(m.scene().Targets))]
		odds := 3
		switch {
		case target.Label == "Save the desk pack": // it takes seconds
			continue
		case target.Role == scene.Home:
			odds = 40
		case target.Role == scene.Back:
			odds = 8
		case target.Key == input.KeyEnter || slices.Contains([]string{"Keep score", "No names", "Big games", "Bunco night", "Bingo", "New tournament"}, target.Label):
			odds = 1
		}
		if m.random.IntN(odds) == 0 {
			return target.Rect.Center()
		}
	}
}

// aimDrag picks a target that can be dragged and one of its drops, or else any target and any place.
func (m *monkey) aimDrag() (from, to scene.Point) {
	for _, target := range m.random.Perm(len(m.scene().Targets)) {
		if drops := m.view.frame.Drag(target).Drops; len(drops) > 0 {
			return m.scene().Targets[target].Rect.Center(), drops[m.random.IntN(len(drops))].Rect.Center()
		}
	}
	return m.aim(), m.anywhere()
}

func (m *monkey) anywhere() scene.Point {
	return scene.Point{X: scene.MM(m.random.Float64()) * m.panel.W, Y: scene.MM(m.random.Float64()) * m.panel.H}
}

func (m *monkey) send(then time.Duration, events ...input.Event) {
	m.events += max(1, len(events))
	m.pass(then, events...)
}

func (m *monkey) act() {
	const pause = 600 * time.Millisecond
	down := func(p scene.Point) input.Event { return m.touchAt(input.Down, 0, p) }
	up := func(p scene.Point) input.Event { return m.touchAt(input.Up, 0, p) }
	keys := []rune{input.KeyNext, input.KeyNext, input.KeyPrevious, input.KeySelect, input.KeySelect, input.KeyBack, input.KeyBell, input.KeyPageOn, input.KeyErase, input.KeyTalk, '7', 'é'}
	p := m.aim()
	switch n := m.random.IntN(1000); {
	case n < 500 && rig.ForPIN(m.text()) != nil:
		m.givePIN()
	case n < 640:
		m.send(pause, down(p), up(p))
	case n < 680: // a double tap
		m.send(time.Duration(m.random.IntN(700))*time.Millisecond, down(p), up(p))
		m.send(0, down(p), up(p))
	case n < 700: // taps that come faster than a save
		m.send(0, down(p), up(p), down(m.aim()), up(m.aim()), input.Event{Kind: input.KeyPress, Key: input.KeyEnter})
	case n < 725: // a drag, during which the table may move on
		from, to := m.aimDrag()
		m.send(time.Duration(m.random.IntN(1500))*time.Millisecond, down(from), m.touchAt(input.Move, 0, m.anywhere()))
		m.send(pause, m.touchAt(input.Move, 0, to), up(to))
	case n < 740: // a slide
		to := m.anywhere()
		m.send(pause, down(p), m.touchAt(input.Move, 0, to), up(to))
	case n < 770: // a palm, which may stay down
		m.send(pause, m.touchAt(input.Down, 1, m.anywhere()), m.touchAt(input.Down, 2, m.anywhere()), down(p), up(p), m.touchAt(input.Up, 1, m.anywhere()))
	case n < 900:
		m.send(0, input.Event{Kind: input.KeyPress, Key: keys[m.random.IntN(len(keys))]})
	case n < 915: // the wired Bell button
		signal, _ := m.kiosk.Ringer.Press()
		m.send(pause, input.Event{Kind: input.Rang, Signal: signal})
	case n < 918:
		m.tv = []image.Point{{}, {1024, 768}, {1280, 720}}[n%3]
		m.send(0, input.Event{Kind: input.Resized})
	case n < 950:
		_, number := m.machine.Saying()
		m.send(0, input.Event{Kind: input.Spoke, Contact: number})
	case n < 970:
		m.send(time.Duration(m.random.IntN(8)) * time.Second)
	case n < 974:
		m.send(time.Duration(m.random.IntN(40)) * time.Minute)
	case n < 980:
		const year = 366 * 24 * 3600
		m.machine.Jump(m.random.IntN(2*year) - year)
		m.send(0)
	case n < 990 && len(m.jobs) > 0:
		m.jobs[len(m.jobs)-1].Is = printqueue.State(m.random.IntN(int(printqueue.NoPrinter) + 1))
		m.send(time.Second)
	case n < 993:
		m.send(0, input.Event{Kind: []input.Kind{input.Plugged, input.Changed}[n%2]})
	case m.full:
		m.disk.Free()
		m.full = false
	case n < 995:
		m.disk.Fill()
		m.full = true
	}
}

// givePIN stops at a label that is not there, since the pad may have had digits in it, or the disk be full.
func (m *monkey) givePIN() {
	for _, label := range rig.ForPIN(m.text()) {
		if !slices.ContainsFunc(m.scene().Targets, func(t scene.Target) bool { return t.Label == label }) {
			return
		}
		m.events += 2
		m.tap(label)
	}
}

func (m *monkey) check() error {
	m.screens[fmt.Sprintf("%T", m.app.Nav.Top())] = true
	if m.scene() == m.audited {
		return nil
	}
	m.audited = m.scene()
	if faults := audit.Check(m.scene(), m.panel, m.glass.Limits); faults != nil {
		return errors.New(strings.Join(faults, "; "))
	}
	if m.tv.X > 0 {
		board := m.app.Board()
		if faults := audit.Check(&board.Scene, board.Panel, rig.BoardLimits(board.Panel)); faults != nil {
			return errors.New("on the television: " + strings.Join(faults, "; "))
		}
	}
	if !m.app.Nav.AtHome() && !slices.ContainsFunc(m.scene().Targets, func(t scene.Target) bool { return t.Role == scene.Back }) {
		return errors.New("a dead end")
	}
	return m.compare()
}

// compare holds the game on the screen, if there is one, up to a replay of what is on the disk.
func (m *monkey) compare() error {
	board, showsGame := m.app.Nav.Top().(scorebook.Scoreboard)
	// An activity goes on when the disk is full, and must then say so.
	if !showsGame || strings.Contains(m.text(), "Not saved") {
		return nil
	}
	saved, err := m.kiosk.Store.Load(board.Shows().ID())
	if err != nil {
		return err
	}
	match, err := saved.Replay()
	if err != nil {
		return err
	}
	m.compared++
	summary := func(m *scorers.Match) string { return fmt.Sprint(m.Totals, m.Finished, len(m.Lines)) }
	got := summary(board.Shows().Match())
	want := summary(match)
	if got != want {
		return fmt.Errorf("the screen has %s, and the store %s", got, want)
	}
	_, showsTotals := questions.StyleOf(saved.Scorer.ID)
	for side, total := range match.Totals {
		if showsTotals && len(match.Totals) <= 4 && match.Status().Shown[side] == "" && !strings.Contains(m.text(), words.Number(total)) {
			return fmt.Errorf("the total %d is not shown", total)
		}
	}
	return nil
}
