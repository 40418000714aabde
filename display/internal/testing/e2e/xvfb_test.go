package e2e

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"headtable/internal/testing/testsize"
)

// patience is far more than anything should take; it only turns a hang into a failure.
const patience = time.Minute

// A screen is a private X server whose pixels can be read straight from memory.
type screen struct {
	tb      testing.TB
	display string
	size    image.Point
	pixels  []byte // blue, green, red and a spare byte
}

func newScreen(tb testing.TB, size image.Point) *screen {
	tb.Helper()
	testsize.Long(tb, "it runs the real program in a real window")
	dir := tb.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-noreset", "-fbdir", dir,
		"-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y))
	out, err := server.StdoutPipe()
	must(tb, err)
	start(tb, server)
	number, err := bufio.NewReader(out).ReadString('\n')
	must(tb, err)

	file, err := os.Open(filepath.Join(dir, "Xvfb_screen0"))
	must(tb, err)
	defer file.Close()
	info, err := file.Stat()
	must(tb, err)
	dump, err := syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	must(tb, err)
	tb.Cleanup(func() { must(tb, syscall.Munmap(dump)) })
	// An XWD file is a header, a table of 12-byte colors and then the pixels.
	offset := binary.BigEndian.Uint32(dump) + 12*binary.BigEndian.Uint32(dump[76:])
	return &screen{tb, ":" + strings.TrimSpace(number), size, dump[offset:]}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// start runs a program in a process group of its own until the test ends.
func start(tb testing.TB, cmd *exec.Cmd) {
	tb.Helper()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := cmd.Start(); err != nil {
		tb.Fatalf("%v (./build.sh installs what the tests need)", err)
	}
	tb.Cleanup(func() { stop(cmd, syscall.SIGTERM) })
}

func stop(cmd *exec.Cmd, signal syscall.Signal) {
	if cmd.ProcessState == nil {
		_ = syscall.Kill(-cmd.Process.Pid, signal)
		_ = cmd.Wait()
	}
}

func (s *screen) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+s.display, "WAYLAND_DISPLAY=", "TZ=UTC",
		"PULSE_SERVER=unix:"+os.DevNull, "ALSA_CONFIG_PATH="+os.DevNull) // keep the bell off a desktop's real speaker
	return cmd
}

func (s *screen) xdotool(args ...string) {
	s.tb.Helper()
	if out, err := s.command("xdotool", args...).CombinedOutput(); err != nil {
		s.tb.Fatalf("xdotool: %v: %s", err, out)
	}
}

func (s *screen) rgb(x, y int) [3]byte {
	p := s.pixels[4*(y*s.size.X+x):]
	return [3]byte{p[2], p[1], p[0]}
}

// eventually reports whether something comes to be true.
func eventually(every time.Duration, holds func() bool) bool {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(every) {
		if holds() {
			return true
		}
	}
	return false
}
