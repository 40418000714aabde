package config

import "fmt"

// GPIO says how the pins are reached.
type GPIO struct {
	Driver string `toml:"driver"`
	// Chip is a label; empty means the Pi's own.
	Chip string `toml:"chip"`
}

// Bell is where the bell is wired. A nil pin, here and in Buttons, means nowhere.
type Bell struct {
	Pin       *int `toml:"pin"`
	ActiveLow bool `toml:"active_low"`
	// Pattern is "long", "short" or "gentle".
	Pattern    string `toml:"pattern"`
	QuietFrom  int    `toml:"quiet_from"`
	QuietUntil int    `toml:"quiet_until"`
}

// Quiet returns the hours in which only the speaker rings.
func (b Bell) Quiet() Hours { return Hours{b.QuietFrom, b.QuietUntil} }

// UsualBell returns the pin in the wiring guide.
func UsualBell() *int { return new(17) }

// BellPins returns those that staff may choose for a bell. Each is low while a Pi starts, and none is a button's or the serial port's.
func BellPins() []int { return []int{12, 13, 17, 18, 23, 24, 25, 27} }

// UsualButtons is [UsualBell] for the buttons.
func UsualButtons() Buttons { return Buttons{new(5), new(6), new(16), new(26), new(22)} }

// clone returns c with pins of its own, which decoding may then write to.
func (c Config) clone() Config {
	b := &c.Buttons
	for _, pin := range []**int{&c.Bell.Pin, &b.Bell, &b.Back, &b.Previous, &b.Next, &b.Select} {
		if *pin != nil {
			*pin = new(**pin)
		}
	}
	return c
}

// Buttons is where each button is wired.
type Buttons struct {
	Bell     *int `toml:"bell"`
	Back     *int `toml:"back"`
	Previous *int `toml:"previous"`
	Next     *int `toml:"next"`
	Select   *int `toml:"select"`
}

// A Pin is a pin that is wired, and the setting that says so.
type Pin struct {
	Key    string
	Number int
}

// Pins returns every pin that is wired.
func (c Config) Pins() (pins []Pin) {
	b := c.Buttons
	keys := []string{"bell.pin", "buttons.bell", "buttons.back", "buttons.previous", "buttons.next", "buttons.select"}
	for i, number := range []*int{c.Bell.Pin, b.Bell, b.Back, b.Previous, b.Next, b.Select} {
		if number != nil {
			pins = append(pins, Pin{keys[i], *number})
		}
	}
	return pins
}

func (c Config) checkPins() error {
	// A Pi's header has 28; another chip is asked how many it has.
	most := 27
	used := map[int]string{}
	if c.GPIO.Chip != "" {
		most = 511
	}
	for _, pin := range c.Pins() {
		if pin.Number < 0 || pin.Number > most {
			return &SettingError{pin.Key, fmt.Sprintf("a GPIO number from 0 to %d, not a place on the header", most)}
		}
		if other := used[pin.Number]; other != "" {
			return &SettingError{pin.Key, fmt.Sprintf("a pin of its own, but %d is also %s", pin.Number, other)}
		}
		used[pin.Number] = pin.Key
	}
	return nil
}
