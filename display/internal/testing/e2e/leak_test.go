package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// A trace keeps the Go runtime's latest whole account of its goroutines.
type trace struct {
	mu         sync.Mutex
	last, next string
}

func (t *trace) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.next += string(p)
	if at := strings.LastIndex(t.next, "SCHED "); at > 0 {
		t.last = t.next[:at]
		t.next = t.next[at:]
	}
	return len(p), nil
}

// Status 6 is a goroutine that has ended.
var liveGoroutine = regexp.MustCompile(`(?m)^  G\d+: status=[0-57-9]\(`)

func (t *trace) goroutines() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(liveGoroutine.FindAllString(t.last, -1))
}

// TestNoLeakOverFiftyThousandTaps reads, scores and undoes, round and round.
// Pages of files are left out, since the kernel may drop them and so hide a leak.
func TestNoLeakOverFiftyThousandTaps(t *testing.T) {
	if os.Getenv("HEADTABLE_ENDURANCE") == "" {
		t.Skip("./build.sh endurance runs this")
	}
	k := newKiosk(t, small, 0)
	runtime := &trace{}
	k.process = k.program("--diagonal", "7")
	k.process.Env = append(k.process.Env, "GODEBUG=schedtrace=1000,scheddetail=1")
	k.process.Stderr = runtime
	start(t, k.process)
	k.expect(&k.twin.Frame.Scene)
	k.tap("Keep score", "Plain score pad", "No names", "1", "Home")

	// No tap is where the one before was, so none need wait out the filter for double taps.
	round := []string{
		"Learn a game", "Dice", "Farkle", "Full rules", "Next", "Contents", "Scoring", "Next", "Text size", "Largest", "Yellow on black", "Regular", "Black on cream", "Done", "Home",
		"Learn a game", "Cards", "Next", "Back", "Search", "C", "H", "Checkers", "Full rules", "Contents", "Set-up", "Next", "Home",
		"Go on with…", "Score round 1", "4", "2", "Save", "Undo", "Yes…", "Home", "Learn a game", "Find a game", "4", "Next", "Home", "Learn a game", "Board", "Back", "Party", "Home",
	}
	var script []string
	for _, label := range round {
		script = slices.Concat(script, k.moveTo(label), click, []string{"sleep", "0.012"})
		k.twin.Tap(label)
	}
	type vitals struct {
		megabytes         float64
		goroutines, files int
	}
	taps := 0
	after := func(total int) vitals {
		for ; taps < total; taps += len(round) {
			k.xdotool(script...)
			k.expect(&k.twin.Frame.Scene)
		}
		time.Sleep(5 * time.Second)
		files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", k.process.Process.Pid))
		v := vitals{groupTotal(k.process.Process.Pid, "smaps_rollup", "Anonymous:") / 1024, runtime.goroutines(), len(files)}
		t.Logf("after %d taps: %+v", taps, v)
		return v
	}
	// The collector's own rise and fall is a few megabytes.
	const slack = 5
	early := after(5000)
	late := after(50_000)
	if late.goroutines != early.goroutines || late.files != early.files || late.megabytes > early.megabytes+slack || early.goroutines == 0 {
		t.Error("something leaks")
	}
}
