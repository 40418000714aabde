package backlight

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"headtable/internal/testing/must"
)

func TestLevelIsAShareOfTheMost(t *testing.T) {
	folder := t.TempDir()
	if Set(folder, 1) {
		t.Error("it set a light that is not there")
	}
	light := filepath.Join(folder, "10-0045")
	err := errors.Join(os.Mkdir(light, 0o700), os.WriteFile(light+"/max_brightness", []byte("31\n"), 0o600), os.WriteFile(light+"/brightness", nil, 0o600))
	must.Succeed(t, err)
	for level, want := range map[float64]string{1: "31", 0.5: "16", 0.01: "1", 0: "0"} {
		set := Set(folder, level)
		if got, _ := os.ReadFile(light + "/brightness"); !set || string(got) != want {
			t.Errorf("%v came to %s, want %s", level, got, want)
		}
	}
}
