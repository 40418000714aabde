package e2e

import (
	"bytes"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"headtable/display/internal/testing/rig"
)

// barGreen is the color of the top bar, which both programs are timed to show.
var barGreen = [3]byte{0x0f, 0x4d, 0x35}

// BenchmarkAgainstChromium starts the kiosk and a Chromium kiosk by turns, on
// the same kind of screen, and compares medians.
func BenchmarkAgainstChromium(b *testing.B) {
	for _, panel := range []rig.Panel{rig.Panels[0], rig.Panels[len(rig.Panels)-1]} {
		b.Run(panel.String(), func(b *testing.B) {
			const runs = 5
			var ours, theirs [3][]float64
			page := rulesPage(b, panel)
			profile := b.TempDir()
			data := b.TempDir()
			for run := range runs + 1 {
				k := newKiosk(b, panel, 0)
				k.dir = data
				k.setUp()
				a := measure(k.screen, k.program("--diagonal", fmt.Sprintf("%.1f", panel.Diagonal())), func() (next, previous []string) {
					k.tap("Learn a game", "Dice", "Farkle", "Full rules", "Next")
					return k.moveTo("Next"), k.moveTo("Previous")
				})
				s := newScreen(b, panel.Pixels)
				c := measure(s, chromium(s, page, profile), func() (next, previous []string) {
					return []string{"mousemove", strconv.Itoa(s.size.X - 20), "40"}, []string{"mousemove", "20", "40"}
				})
				for i := range a {
					if run > 0 { // the first run warms the disk cache and makes the profile
						ours[i] = append(ours[i], a[i])
						theirs[i] = append(theirs[i], c[i])
					}
				}
			}
			b.ReportMetric(0, "ns/op")
			for i, unit := range []string{"start-ms", "PSS-MB", "page-turn-ms"} {
				b.ReportMetric(median(ours[i]), "kiosk-"+unit)
				b.ReportMetric(median(theirs[i]), "chromium-"+unit)
				b.ReportMetric(median(ours[i])/median(theirs[i]), unit+"-ratio")
			}
		})
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// measure returns the milliseconds until the bar shows, the megabytes in use once it has
// settled, and the milliseconds to turn a page. Open goes to the rules, and finds their buttons.
func measure(s *screen, cmd *exec.Cmd, open func() (next, previous []string)) [3]float64 {
	began := time.Now()
	start(s.tb, cmd)
	defer stop(cmd, syscall.SIGTERM)
	if !eventually(time.Millisecond, func() bool { return s.rgb(s.size.X/2, 2) == barGreen }) {
		s.tb.Fatalf("%s showed nothing", cmd.Path)
	}
	took := time.Since(began)
	time.Sleep(3 * time.Second)
	memory := groupTotal(cmd.Process.Pid, "smaps_rollup", "Pss:") / 1024
	next, previous := open()
	return [3]float64{took.Seconds() * 1000, memory, pageTurn(s, next, previous)}
}

// pageTurn returns the median time from lifting a finger to the first changed pixel in the middle of the page.
func pageTurn(s *screen, buttons ...[]string) float64 {
	// One xdotool takes every click, so that its own start is not timed.
	hand := s.command("xdotool", "-")
	script, err := hand.StdinPipe()
	must(s.tb, err)
	start(s.tb, hand)
	defer stop(hand, syscall.SIGTERM)
	row := 4 * s.size.X
	middle := s.pixels[s.size.Y*2/5*row : (s.size.Y*2/5+48)*row]
	var times []float64
	for turn := range 10 {
		time.Sleep(betweenTaps)
		fmt.Fprintln(script, strings.Join(buttons[turn%2], " "), "mousedown 1")
		time.Sleep(300 * time.Millisecond)
		before := bytes.Clone(middle)
		began := time.Now()
		fmt.Fprintln(script, "mouseup 1")
		if !eventually(100*time.Microsecond, func() bool { return !bytes.Equal(middle, before) }) {
			s.tb.Fatalf("tap %d turned no page", turn+1)
		}
		times = append(times, time.Since(began).Seconds()*1000)
	}
	return median(times)
}

func rulesPage(b *testing.B, panel rig.Panel) string {
	page := `<!doctype html><meta charset="utf-8"><body style="margin:0;background:#fcf8ee;font:36px 'Liberation Sans'">` +
		`<div style="background:#0f4d35;height:80px;position:sticky;top:0;user-select:none"` +
		` onclick="window.scrollBy(0, (event.x > innerWidth / 2 ? 1 : -1) * (innerHeight - 80))"></div>`
	for _, game := range rig.New(b, panel, 0).Room.Catalog.Games() {
		text, err := game.PlainText()
		must(b, err)
		// Only one game is laid out at a time, as in the kiosk.
		page += `<details style="white-space:pre-wrap"><summary>` + html.EscapeString(game.Name) + "</summary>" + html.EscapeString(text) + "</details>"
	}
	path := filepath.Join(b.TempDir(), "rules.html")
	must(b, os.WriteFile(path, []byte(strings.Replace(page, "<details", "<details open", 1)), 0o600))
	return path
}

func chromium(s *screen, page, profile string) *exec.Cmd {
	args := []string{
		"--kiosk", "--window-position=0,0", fmt.Sprintf("--window-size=%d,%d", s.size.X, s.size.Y), "--user-data-dir=" + profile,
		"--no-first-run", "--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic",
		"--host-resolver-rules=MAP * ~NOTFOUND", "--test-type",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	return s.command("chromium", append(args, "file://"+page)...)
}

// groupTotal adds up a figure from a file under /proc over a process group.
func groupTotal(group int, file, name string) (total float64) {
	folders, _ := filepath.Glob("/proc/[0-9]*")
	for _, folder := range folders {
		pid, _ := strconv.Atoi(filepath.Base(folder))
		if its, _ := syscall.Getpgid(pid); its != group {
			continue
		}
		text, _ := os.ReadFile(filepath.Join(folder, file))
		words := strings.Fields(string(text))
		if at := slices.Index(words, name); at >= 0 {
			value, _ := strconv.ParseFloat(words[at+1], 64)
			total += value
		}
	}
	return total
}

// BenchmarkIdle leaves a game on the screen. A frame would be a write to the X server.
func BenchmarkIdle(b *testing.B) {
	k := newKiosk(b, small, 0)
	k.start()
	k.tap("Keep score", "Plain score pad", "No names", "2", "Score round 1", "5", "Save", "7", "Save")
	time.Sleep(70 * time.Second) // a snapshot follows the last entry by a minute
	pid := k.process.Process.Pid
	sample := func() (writes, diskBytes, cpuMS float64) {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
		for _, path := range threads {
			text, _ := os.ReadFile(path)
			var nanoseconds float64
			if _, err := fmt.Sscan(string(text), &nanoseconds); err == nil {
				cpuMS += nanoseconds / 1e6
			}
		}
		return groupTotal(pid, "io", "syscw:"), groupTotal(pid, "io", "write_bytes:"), cpuMS
	}
	writes, disk, cpu := sample()
	time.Sleep(30 * time.Second)
	writesAfter, diskAfter, cpuAfter := sample()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(writesAfter-writes, "writes/30s")
	b.ReportMetric(diskAfter-disk, "disk-bytes/30s")
	b.ReportMetric(cpuAfter-cpu, "cpu-ms/30s")
}
