package config

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"headtable/internal/testing/must"
)

func TestChangesComeBackAsTheyWereMade(t *testing.T) {
	want := Default()
	want.Room.Notice = "Line one\nIt’s \"two\" = [three] \\ 'four'"
	want.Screen.Diagonal = 10.1
	want.Bell.Pin = UsualBell()
	want.Buttons = UsualButtons()
	machine, room := want.Since(Default()).Split()
	must.Equal(t, "what a backup carries", slices.Collect(maps.Keys(room)), []string{"room.notice"})
	maps.Copy(room, machine)
	got, err := Default().With(room)
	must.Succeed(t, err)
	must.Equal(t, "the settings", got, want)
}

func TestChangeThatNoLongerFitsIsLeftOut(t *testing.T) {
	file := Default()
	file.Buttons.Back = new(17)
	got, err := file.With(Changes{"bell.pin": "17", "buttons.back": "6x", "screen.theme": `"dark"`})
	if got.Bell.Pin != nil || *file.Buttons.Back != 17 || got.Screen.Theme != "dark" || err == nil || !strings.Contains(err.Error(), "bell.pin, buttons.back") {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestHoursMayRunPastMidnight(t *testing.T) {
	for hours, want := range map[Hours]string{{22, 6}: "######................##", {13, 15}: ".............##.........", {5, 5}: "........................"} {
		got := ""
		for hour := range 24 {
			got += map[bool]string{true: "#", false: "."}[hours.Hold(time.Date(2026, 1, 1, hour, 59, 0, 0, time.UTC))]
		}
		must.Equal(t, hours, got, want)
	}
}

func TestPackagedFileAndDocsHoldEverySetting(t *testing.T) {
	packaged := must.Read(t, "../../../systemd/config.toml")
	docs := must.Read(t, "../../../docs/configuration.md")
	want := Default()
	want.Room.Notice = ""
	want.Bell.Pin = UsualBell()
	want.Buttons = UsualButtons()
	got, err := Config{}.parse(regexp.MustCompile(`(?m)^#(\w)`).ReplaceAllString(string(packaged), "$1"))
	must.Succeed(t, err)
	must.Equal(t, "the settings", got, want)
	for key := range want.values() {
		if name := key[strings.IndexByte(key, '.'):]; !strings.Contains(string(packaged), "#"+name[1:]+" = ") || !strings.Contains(string(docs), name+"`") {
			t.Errorf("%s is not described", key)
		}
	}
}
