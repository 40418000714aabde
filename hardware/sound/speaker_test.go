package sound

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestChimeIsLoudButNotClipped(t *testing.T) {
	samples := make([]int16, len(chime())/2)
	if _, err := binary.Decode(chime(), binary.LittleEndian, samples); err != nil {
		t.Fatal(err)
	}
	if peak := slices.Max(samples); peak < math.MaxInt16/2 {
		t.Errorf("the peak is only %d", peak)
	}
	for i := 1; i < len(samples); i++ {
		// A sample that overflowed would leap from one extreme to the other.
		if step := int(samples[i]) - int(samples[i-1]); step > math.MaxInt16 || step < math.MinInt16 {
			t.Fatalf("sample %d wraps round", i)
		}
	}
}

// TestChimeReachesTheSoundSystem has ALSA write its default output to a file.
func TestChimeReachesTheSoundSystem(t *testing.T) {
	dir := t.TempDir()
	heard, settings := filepath.Join(dir, "heard.raw"), filepath.Join(dir, "alsa.conf")
	config := fmt.Sprintf("pcm.!default { type file; slave.pcm { type null }; file %q; format raw }", heard)
	if err := os.WriteFile(settings, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("ALSA_CONFIG_PATH", settings)
	t.Setenv("PULSE_SERVER", "unix:"+filepath.Join(dir, "none")) // keep it off a desktop's real speaker
	speaker := NewSpeaker()
	defer speaker.Close()
	speaker.Chime()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if data, _ := os.ReadFile(heard); slices.ContainsFunc(data, func(b byte) bool { return b != 0 && b != 0x80 }) {
			return
		}
	}
	t.Error("nothing but silence was played")
}
