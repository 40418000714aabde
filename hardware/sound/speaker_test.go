package sound

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"headtable/hardware/sound/internal/mixer"
	"headtable/internal/machine/bells"
	"headtable/internal/machine/device"
	"headtable/internal/testing/must"
)

// listen has ALSA write the outputs with those names to pipes, and returns a reader of each.
func listen(t *testing.T, names ...string) (outputs []*bufio.Reader) {
	dir := t.TempDir()
	var config []byte
	for _, name := range names {
		pipe := filepath.Join(dir, name)
		config = fmt.Appendf(config, "pcm.!%s { type file; slave.pcm { type null }; file %q; format raw }\n", name, pipe)
		must.Succeed(t, syscall.Mkfifo(pipe, 0o600))
		heard, err := os.OpenFile(pipe, os.O_RDWR, 0)
		must.Succeed(t, err)
		t.Cleanup(func() { heard.Close() })
		must.Succeed(t, heard.SetReadDeadline(time.Now().Add(time.Minute)))
		outputs = append(outputs, bufio.NewReader(heard))
	}
	settings := filepath.Join(dir, "alsa.conf")
	must.Succeed(t, os.WriteFile(settings, config, 0o600))
	t.Setenv("ALSA_CONFIG_PATH", settings)
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(dir, "none")) // keep it off a desktop's real speaker
	return outputs
}

// firstSound returns the first sample that is not silence, and how long that was in coming. It discards the rest.
func firstSound(t *testing.T, output io.Reader) (sample int16, after time.Duration) {
	t.Helper()
	silence := 0
	for ; sample == 0; silence++ {
		must.Succeed(t, binary.Read(output, binary.NativeEndian, &sample))
	}
	go io.Copy(io.Discard, output) //nolint:errcheck // it only lets ALSA finish
	return sample, time.Duration(silence) * time.Second / mixer.Rate
}

func TestBellReachesTheSoundSystemAfterASecondOfSilence(t *testing.T) {
	outputs := listen(t, "default")
	speaker := NewSpeaker(t.TempDir())
	defer speaker.Close()
	speaker.Play(bells.End)
	if _, after := firstSound(t, outputs[0]); after < hdmiWaking {
		t.Errorf("it came after %v", after)
	}
}

func TestSpeechGoesToItsOwnAudience(t *testing.T) {
	names := []string{device.Resident: "near", device.WholeRoom: "far"}
	outputs := listen(t, names...)
	speaker := newSpeaker(func(audience device.Audience) (route, error) { return route{device: names[audience]}, nil })
	defer speaker.Close()
	for audience, output := range outputs {
		level := byte(audience + 1)
		go speaker.Speak(t.Context(), device.Audience(audience), bytes.Repeat([]byte{level, 0}, 1000), mixer.Rate)
		if sample, _ := firstSound(t, output); sample != int16(level) {
			t.Errorf("the %s speaker played %d", names[audience], sample)
		}
	}
}

// TestPanicRunsTheHookFirst runs itself as a child that panics.
func TestPanicRunsTheHookFirst(t *testing.T) {
	if os.Getenv("PANIC_IN_THE_SPEAKER") != "" {
		speaker := NewSpeaker("")
		speaker.OnPanic(func() { fmt.Println("bell off") })
		speaker.requests <- func(*player) { panic("a bug") }
		time.Sleep(time.Minute)
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "PANIC_IN_THE_SPEAKER=1")
	if out, err := child.CombinedOutput(); err == nil || !strings.HasPrefix(string(out), "bell off\npanic: a bug") {
		t.Errorf("%v: %s", err, out)
	}
}
