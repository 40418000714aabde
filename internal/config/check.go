package config

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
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
	within := func(n, least, most int) bool { return least <= n && n <= most }
	for _, setting := range []struct {
		key  string
		good bool
		want string
	}{
		{"room.name", within(utf8.RuneCountInString(strings.TrimSpace(c.Room.Name)), 1, 40), "1 to 40 characters"},
		{"room.notice", utf8.RuneCountInString(c.Room.Notice) <= 1000, "at most 1,000 characters"},
		{"screen.diagonal", c.Screen.Diagonal == 0 || 3 <= c.Screen.Diagonal && c.Screen.Diagonal <= 120, "from 3 to 120 inches"},
		{"screen.rotate", slices.Contains([]int{0, 90, 180, 270}, c.Screen.Rotate), "0, 90, 180 or 270"},
		{"screen.text_size", within(c.Screen.TextSize, 1, 4), "from 1 to 4"},
		{"screen.theme", slices.Contains([]string{"light", "dark", "yellow"}, c.Screen.Theme), `"light", "dark" or "yellow"`},
		{"screen.idle_minutes", within(c.Screen.IdleMinutes, 1, 240), "from 1 to 240"},
		{"screen.bounce_ms", within(c.Screen.BounceMS, 150, 1000), "from 150 to 1000"},
		{"printer.paper", slices.Contains([]string{"", "letter", "a4"}, c.Printer.Paper), `"letter" or "a4"`},
		{"printer.collect", within(utf8.RuneCountInString(c.Printer.Collect), 1, 60), "1 to 60 characters"},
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
	section, line := "", 1
	for parser.NextExpression() {
		node, name, at := parser.Expression(), "", 0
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
