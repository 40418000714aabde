package sound

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"headtable/internal/peal"
)

// TestSoundReachesTheSoundSystem has ALSA write its default output to a pipe.
func TestSoundReachesTheSoundSystem(t *testing.T) {
	dir := t.TempDir()
	pipe, settings := filepath.Join(dir, "heard"), filepath.Join(dir, "alsa.conf")
	config := fmt.Appendf(nil, "pcm.!default { type file; slave.pcm { type null }; file %q; format raw }", pipe)
	if err := errors.Join(os.WriteFile(settings, config, 0o600), syscall.Mkfifo(pipe, 0o600)); err != nil {
		t.Fatal(err)
	}
	t.Setenv("ALSA_CONFIG_PATH", settings)
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(dir, "none")) // keep it off a desktop's real speaker
	heard, err := os.OpenFile(pipe, os.O_RDWR, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer heard.Close()
	if err := heard.SetReadDeadline(time.Now().Add(time.Minute)); err != nil {
		t.Fatal(err)
	}
	speaker := NewSpeaker()
	defer speaker.Close()
	defer func() { go io.Copy(io.Discard, heard) }() //nolint:errcheck // it only lets ALSA finish
	speaker.Play(peal.End)
	for samples, loud := bufio.NewReader(heard), 0; loud < 1000; {
		b, err := samples.ReadByte()
		if err != nil {
			t.Fatalf("nothing but silence was played: %v", err)
		}
		if b != 0 && b != 0x80 {
			loud++
		}
	}
}
