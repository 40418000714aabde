// Package config reads the configuration file that docs/configuration.md describes.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"headtable/internal/textfile"
)

const maxSize = textfile.MB

// Config holds every setting.
type Config struct {
	Room    Room    `toml:"room"`
	Screen  Screen  `toml:"screen"`
	GPIO    GPIO    `toml:"gpio"`
	Bell    Bell    `toml:"bell"`
	Buttons Buttons `toml:"buttons"`
	Printer Printer `toml:"printer"`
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
}

// Default returns the settings of a room that has chosen none.
func Default() Config {
	return Config{
		Room: Room{
			Name: "Head Table",
			Notice: "A dry-erase score board for Yahtzee and Farkle is kept in a cubby. " +
				"Adults, please help young children with the marker.",
		},
		Screen:  Screen{TextSize: 1, Theme: "light", IdleMinutes: 5, BounceMS: 150},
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
	paths := []string{"/etc/headtable/config.toml"}
	if dir, err := os.UserConfigDir(); err == nil {
		paths = append([]string{filepath.Join(dir, "headtable", "config.toml")}, paths...)
	}
	for _, path := range paths {
		if config, err := loadFile(path); !errors.Is(err, fs.ErrNotExist) {
			return config, err
		}
	}
	return Default(), nil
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
	config, err := parse(text)
	if err != nil {
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	return config, nil
}

func parse(text string) (Config, error) {
	config := Default()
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
