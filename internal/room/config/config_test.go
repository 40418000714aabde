package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"headtable/internal/testing/must"
	"headtable/internal/testing/testsave"
)

func load(t *testing.T, text string) (Config, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.toml")
	must.Succeed(t, os.WriteFile(path, []byte(text), 0o600))
	return Load(path)
}

func TestFileOverridesOnlyWhatItNames(t *testing.T) {
	want := Default()
	want.Room.Name = "Café"
	want.Screen.Diagonal = 7
	want.Screen.Theme = "dark"
	for _, text := range []string{
		"[room]\nname = 'Café'\n[screen]\ndiagonal = 7\ntheme = 'dark'\n",
		"\ufeff[Room]\r\nName = 'Café'\r\n\r\n[SCREEN]\r\ndiagonal = 7.0\r\ntheme = 'Dark'",
		"room.name = 'Caf\xe9'\nscreen = {diagonal = 7, theme = 'dark'}",
	} {
		if got, err := load(t, text); err != nil || got != want {
			t.Errorf("%q gave %+v, %v", text, got, err)
		}
	}
}

func TestFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	for way, saved := range testsave.Encodings("# Ours\n[room]\nname = \"Pat’s room\"\n\n[screen]\nrotate = 180\n") {
		if got, err := load(t, saved); err != nil || got.Room.Name != "Pat’s room" || got.Screen.Rotate != 180 {
			t.Errorf("%s: %+v, %v", way, got, err)
		}
	}
}

func TestBadFileIsRefusedByLine(t *testing.T) {
	for text, want := range map[string]string{
		"[screen]\n\nrotation = 90":                        `line 3: unknown setting "screen.rotation"`,
		"[room]\n[screen]\nrotate = 45":                    "line 3: rotate must be 0, 90, 180 or 270",
		"\nscreen = {text_size = 9}":                       "line 2: text_size must be from 1 to 4",
		"[screen]\nrotate = 'left'":                        "line 2: this is the wrong kind of value",
		"[bell]\npin = 17\n[buttons]\nback = 5\nnext = 17": "line 5: next must be a pin of its own, but 17 is also bell.pin",
		"[bell]\npin = 40":                                 "line 2: pin must be a GPIO number from 0 to 27",
		"[gpio]\ndriver = 'sysfs'":                         "line 2: driver must be",
		"[room]\nname = Maple":                             "line 2: ",
		"#" + strings.Repeat("x", maxSize):                 "larger than the limit of 1 MB",
		"a = " + strings.Repeat("[", 500_000):              "line 1: ",
	} {
		_, err := load(t, text)
		must.Refuse(t, err, want)
	}
}
