package config

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// The most characters in the room's name, its notice, and where to collect printing.
const (
	MaxName    = 40
	MaxNotice  = 1000
	MaxCollect = 60
)

// A SettingError is a value that a setting cannot have.
type SettingError struct {
	// Key is the section and the name: "screen.rotate".
	Key  string
	Want string
}

func (e *SettingError) Error() string {
	return fmt.Sprintf("%s must be %s", e.Key[strings.LastIndexByte(e.Key, '.')+1:], e.Want)
}

// Check returns a [SettingError] for the first setting that is out of range.
func (c Config) Check() error {
	const anHour = "an hour from 0 to 23"
	within := func(n, least, most int) bool { return least <= n && n <= most }
	for _, setting := range []struct {
		key  string
		good bool
		want string
	}{
		{"room.name", within(utf8.RuneCountInString(strings.TrimSpace(c.Room.Name)), 1, MaxName), "1 to 40 characters"},
		{"room.notice", utf8.RuneCountInString(c.Room.Notice) <= MaxNotice, "at most 1,000 characters"},
		{"room.notice_until", isDateOrEmpty(c.Room.NoticeUntil), `a date in quotes, such as "2027-01-05"`},
		{"screen.diagonal", c.Screen.Diagonal == 0 || 3 <= c.Screen.Diagonal && c.Screen.Diagonal <= 120, "from 3 to 120 inches"},
		{"screen.rotate", slices.Contains([]int{0, 90, 180, 270}, c.Screen.Rotate), "0, 90, 180 or 270"},
		{"screen.text_size", within(c.Screen.TextSize, 1, 4), "from 1 to 4"},
		{"screen.theme", slices.Contains([]string{"light", "dark", "yellow"}, c.Screen.Theme), `"light", "dark" or "yellow"`},
		{"screen.idle_minutes", within(c.Screen.IdleMinutes, 1, 240), "from 1 to 240"},
		{"screen.bounce_ms", within(c.Screen.BounceMS, 150, 1000), "from 150 to 1000"},
		{"screen.brightness", within(c.Screen.Brightness, 30, 100), "from 30 to 100"},
		{"screen.dim_minutes", within(c.Screen.DimMinutes, 0, 240), "from 0, for never, to 240"},
		{"screen.scan_seconds", within(c.Screen.ScanSeconds, 0, 10), "from 0, for never, to 10"},
		{"screen.night_from", within(c.Screen.NightFrom, 0, 23), anHour},
		{"screen.night_until", within(c.Screen.NightUntil, 0, 23), anHour},
		{"bell.pattern", slices.Contains([]string{"long", "short", "gentle"}, c.Bell.Pattern), `"long", "short" or "gentle"`},
		{"bell.quiet_from", within(c.Bell.QuietFrom, 0, 23), anHour},
		{"bell.quiet_until", within(c.Bell.QuietUntil, 0, 23), anHour},
		{"sound.volume", within(c.Sound.Volume, 0, 100), "from 0 to 100"},
		{"printer.paper", slices.Contains([]string{"", "letter", "a4"}, c.Printer.Paper), `"letter" or "a4"`},
		{"printer.collect", within(utf8.RuneCountInString(c.Printer.Collect), 1, MaxCollect), "1 to 60 characters"},
		{"printer.pages_per_hour", within(c.Printer.PagesPerHour, 0, 10_000), "from 0, for no limit, to 10,000"},
		{"gpio.driver", c.GPIO.Driver == "periph" || c.GPIO.Driver == "rpio", `"periph" or "rpio"`},
	} {
		if !setting.good {
			return &SettingError{setting.key, setting.want}
		}
	}
	return c.checkPins()
}

// lineOf returns the line of valid TOML that sets key, or else the line of the
// inline table that holds it.
func lineOf(text, key string) int {
	var parser unstable.Parser
	parser.Reset([]byte(text))
	section := ""
	line := 1
	for parser.NextExpression() {
		node := parser.Expression()
		name := ""
		at := 0
		for parts := node.Key(); parts.Next(); {
			name += strings.ToLower(string(parts.Node().Data)) + "."
			at = parser.Shape(parts.Node().Raw).Start.Line
		}
		if node.Kind == unstable.Table {
			section = name
		} else if strings.HasPrefix(key+".", section+name) {
			line = at
		}
	}
	return line
}

func isDateOrEmpty(text string) bool {
	_, err := time.Parse(time.DateOnly, text)
	return text == "" || err == nil
}
