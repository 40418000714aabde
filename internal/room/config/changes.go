package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// Changes are settings that staff have laid over the file's: values in TOML, by key.
type Changes map[string]string

// With returns c with the changes made. One that does not fit, as may happen
// once the file has been edited, is left out and named in the error.
func (c Config) With(changes Changes) (Config, error) {
	var refused []string
	for _, key := range slices.Sorted(maps.Keys(changes)) {
		if next, err := c.parse(key + " = " + changes[key]); err == nil {
			c = next
		} else {
			refused = append(refused, key)
		}
	}
	if refused != nil {
		return c, fmt.Errorf("choice of %s does not fit the configuration file, and is not in use", strings.Join(refused, ", "))
	}
	return c, nil
}

// Since returns the changes that make base into c. A pin that base has cannot be taken away.
func (c Config) Since(base Config) Changes {
	changes := c.values()
	before := base.values()
	maps.DeleteFunc(changes, func(key, value string) bool { return before[key] == value })
	return changes
}

func (c Config) values() Changes {
	text, err := toml.Marshal(c)
	if err != nil {
		panic("config: " + err.Error()) // every field has a form in TOML
	}
	values := Changes{}
	section := ""
	for line := range strings.SplitSeq(string(text), "\n") {
		if name, value, isSetting := strings.Cut(line, " = "); isSetting {
			values[section+"."+name] = value
		} else if line != "" {
			section = strings.Trim(line, "[]")
		}
	}
	return values
}

// machineKeys describe this panel and its wiring rather than the room.
var machineKeys = []string{"screen.diagonal", "screen.upside_down", "bell.pin", "buttons."}

// Split divides the changes into those that belong to this machine, which must
// not follow a backup onto another, and the room's.
func (c Changes) Split() (machine, room Changes) {
	machine = Changes{}
	room = Changes{}
	for key, value := range c {
		if slices.ContainsFunc(machineKeys, func(start string) bool { return strings.HasPrefix(key, start) }) {
			machine[key] = value
		} else {
			room[key] = value
		}
	}
	return machine, room
}
