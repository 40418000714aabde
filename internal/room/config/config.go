// Package config reads the configuration file that docs/configuration.md describes.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"

	"headtable/internal/files/textfile"
)

const maxSize = textfile.MB

// Where the package keeps the appliance's settings and data.
const (
	SystemFile   = "/etc/headtable/config.toml"
	SystemFolder = "/var/lib/headtable"
)

// Config holds every setting.
type Config struct {
	Room    Room    `toml:"room"`
	Screen  Screen  `toml:"screen"`
	GPIO    GPIO    `toml:"gpio"`
	Bell    Bell    `toml:"bell"`
	Buttons Buttons `toml:"buttons"`
	Printer Printer `toml:"printer"`
	Sound   Sound   `toml:"sound"`
	Files   Files   `toml:"files"`
}

// Sound is how the speaker behaves.
type Sound struct {
	// Volume is a percentage.
	Volume int `toml:"volume"`
	// Announce says scores and Bunco's calls aloud.
	Announce bool `toml:"announce"`
}

// Files names a folder that takes the place of USB sticks.
type Files struct {
	Folder string `toml:"folder"`
}

// Hours is part of every day, from one hour up to another. It is empty if they are the same.
type Hours struct{ From, Until int }

// Hold reports whether t is within the hours, by its own zone's clock.
func (h Hours) Hold(t time.Time) bool {
	hasBegun := t.Hour() >= h.From
	hasEnded := t.Hour() >= h.Until
	if crossesMidnight := h.From > h.Until; crossesMidnight {
		return hasBegun || !hasEnded
	}
	return hasBegun && !hasEnded
}

// Printer says where and how to print. What is left empty is asked of CUPS.
type Printer struct {
	// Server is a host, or the path of a socket.
	Server string `toml:"server"`
	Name   string `toml:"name"`
	Paper  string `toml:"paper"`
	// Collect completes "Collect it ...".
	Collect      string `toml:"collect"`
	PagesPerHour int    `toml:"pages_per_hour"`
}

// Room is what Home says about the place.
type Room struct {
	Name   string `toml:"name"`
	Notice string `toml:"notice"`
	// NoticeUntil is the notice's last day, such as "2027-01-05", or empty if it has none.
	NoticeUntil string `toml:"notice_until"`
}

// NoticeOn returns the notice, or nothing once its last day has passed.
func (r Room) NoticeOn(day time.Time) string {
	if r.NoticeUntil != "" && day.Format(time.DateOnly) > r.NoticeUntil {
		return ""
	}
	return r.Notice
}

// Screen describes the panel and how it behaves.
type Screen struct {
	// Diagonal is in inches; 0 leaves it to be worked out.
	Diagonal    float64 `toml:"diagonal"`
	Rotate      int     `toml:"rotate"`
	TextSize    int     `toml:"text_size"`
	Theme       string  `toml:"theme"`
	IdleMinutes int     `toml:"idle_minutes"`
	BounceMS    int     `toml:"bounce_ms"`
	UpsideDown  bool    `toml:"upside_down"`
	// Brightness is a percentage.
	Brightness int `toml:"brightness"`
	// DimMinutes and ScanSeconds are 0 for never.
	DimMinutes  int `toml:"dim_minutes"`
	ScanSeconds int `toml:"scan_seconds"`
	NightFrom   int `toml:"night_from"`
	NightUntil  int `toml:"night_until"`
}

// Night returns the hours in which an idle screen is dark.
func (s Screen) Night() Hours { return Hours{s.NightFrom, s.NightUntil} }

// Default returns the settings of a room that has chosen none.
func Default() Config {
	return Config{
		Room: Room{
			Name: "Head Table",
			Notice: "A dry-erase score board for Yahtzee and Farkle is kept in a cubby. " +
				"Adults, please help young children with the marker.",
		},
		Screen: Screen{
			TextSize: 1, Theme: "light", IdleMinutes: 5, BounceMS: 150, Brightness: 100, DimMinutes: 15, NightFrom: 22, NightUntil: 6,
		},
		Bell:    Bell{Pattern: "long"},
		Sound:   Sound{Volume: 100},
		GPIO:    GPIO{Driver: "periph"},
		Printer: Printer{Collect: "at the front desk", PagesPerHour: 40},
	}
}

// Load reads the file at path over the defaults. With no path it reads the
// user's file, or else the system's, or else none.
func Load(path string) (Config, error) {
	if path != "" {
		return loadFile(path)
	}
	for _, path := range Paths() {
		if config, err := loadFile(path); !errors.Is(err, fs.ErrNotExist) {
			return config, err
		}
	}
	return Default(), nil
}

// Paths returns the files that are looked for when none is named.
func Paths() []string {
	dir, err := os.UserConfigDir()
	if err != nil {
		return []string{SystemFile}
	}
	return []string{filepath.Join(dir, "headtable", "config.toml"), SystemFile}
}

func loadFile(path string) (Config, error) {
	file, err := os.Open(path)
	if err != nil {
		return Config{}, err
	}
	defer file.Close()
	text, err := textfile.Read(file, maxSize)
	if err != nil {
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	config, err := Default().parse(text)
	if err != nil {
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	return config, nil
}

// parse returns c with the settings in text laid over it.
func (c Config) parse(text string) (Config, error) {
	config := c.clone()
	text = strings.ReplaceAll(text, "\u00a0", " ") // as pasted from a web page
	err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&config)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return config, fmt.Errorf("line %d: unknown setting %q", line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := malformed.Position()
		reason := strings.TrimPrefix(malformed.Error(), "toml: ")
		if strings.HasPrefix(reason, "cannot decode") {
			reason = "this is the wrong kind of value; words go in quotes, and numbers do not"
		}
		return config, fmt.Errorf("line %d: %s", line, reason)
	}
	if err != nil {
		return config, err
	}
	config.Screen.Theme = strings.ToLower(config.Screen.Theme)
	config.Printer.Paper = strings.ToLower(config.Printer.Paper)
	config.Bell.Pattern = strings.ToLower(config.Bell.Pattern)
	config.GPIO.Driver = strings.TrimPrefix(strings.ToLower(config.GPIO.Driver), "go-")
	err = config.Check()
	if bad, ok := errors.AsType[*SettingError](err); ok {
		return config, fmt.Errorf("line %d: %w", lineOf(text, bad.Key), err)
	}
	return config, err
}

// DataDir returns the folder that holds the data when no other is named.
func DataDir() (string, error) {
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, "headtable"), nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("name a data folder with --data: %w", err)
	}
	return filepath.Join(home, ".local", "share", "headtable"), nil
}
