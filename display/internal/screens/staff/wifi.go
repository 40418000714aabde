package staff

import (
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/machine/device"
	"headtable/internal/slice"
)

// Wi-Fi allows a password of these lengths.
const (
	shortestPassword = 8
	longestPassword  = 63
)

// countries are offered by name. Any other is typed as its two letters.
var countries = []struct{ name, code string }{
	{"United States", "US"}, {"Canada", "CA"}, {"Mexico", "MX"}, {"United Kingdom", "GB"},
}

// lookForWiFi decides whether the menu has its button.
func (s *Area) lookForWiFi() {
	s.jobs.Slow.Do(s.devices.WiFi.Check, func(err error) { s.hasWiFi = err == nil })
}

func (s *Area) openWiFi() {
	radio := s.devices.WiFi
	needsCountry := func() (bool, error) { return radio.NeedsCountry(), nil }
	fetch(s, "Checking the Wi-Fi.", needsCountry, func(needed bool) {
		if needed {
			s.askCountry()
		} else {
			s.findNetworks()
		}
	})
}

func (s *Area) askCountry() {
	radio := s.devices.WiFi
	set := func(code string) {
		s.wait("Switching the Wi-Fi on.", func() error { return radio.SetCountry(code) }, s.findNetworks)
	}
	var buttons []ui.Button
	for _, country := range countries {
		buttons = append(buttons, ui.Answer(country.name, func() { set(country.code) }))
	}
	typing := &dialog.Typing{
		Nav: s.nav, Title: "Which country?", Prompt: "Two letters, such as AU", Keys: ui.Keyboard{Limit: 2},
		Check: func(code string) string {
			if !countryCode.MatchString(code) {
				return "Type the country’s two letters."
			}
			return ""
		},
		Done: func(code string) { set(strings.ToUpper(code)) },
	}
	buttons = append(buttons, ui.Action("Another", func() { s.nav.Push(typing) }))
	dialog.Choose(s.nav, "Which country is this?", buttons...)
}

var countryCode = regexp.MustCompile(`^[a-z]{2}$`)

func (s *Area) findNetworks() {
	fetch(s, "Looking for networks.", s.devices.WiFi.Networks, func(networks []device.Network) {
		if len(networks) == 0 {
			dialog.Confirm(s.nav, "No network was found", "Check that the router is on, and not too far away.",
				"Not now", "Look again", s.findNetworks)
			return
		}
		buttons := slice.Map(networks, func(network device.Network) ui.Button {
			return ui.Option(networkName(network), network.Joined, func() { s.chooseNetwork(network) })
		})
		dialog.Choose(s.nav, "Which network?", buttons...)
	})
}

func networkName(n device.Network) string { return ui.Clip(n.Name, 12) }

func (s *Area) chooseNetwork(network device.Network) {
	if !network.Locked {
		s.join(network, "")
		return
	}
	s.nav.Push(&dialog.Typing{
		Nav: s.nav, Title: "Wi-Fi password", Prompt: "Type the password", Keys: ui.Keyboard{Limit: longestPassword, Secret: true},
		Check: func(password string) string {
			if utf8.RuneCountInString(password) < shortestPassword {
				return "A Wi-Fi password has at least 8 characters."
			}
			return ""
		},
		Done: func(password string) { s.join(network, password) },
	})
}

func (s *Area) join(network device.Network, password string) {
	radio := s.devices.WiFi
	endWaiting := s.showWaiting("Joining " + networkName(network) + ". This can take a minute.")
	s.jobs.Slow.Do(func() error { return radio.Join(network.Name, password) }, func(err error) {
		switch waited := endWaiting(); {
		case !waited:
		case errors.Is(err, device.ErrWrongPassword):
			s.offerAnotherTry(network, "Wrong password", "That is the wrong password. Capitals and small letters must match.")
		case errors.Is(err, device.ErrPasswordOrWPA3):
			s.offerAnotherTry(network, "Not joined",
				"Either the password is wrong, or the kiosk cannot use this router’s WPA3. If the password is right, have the router set to WPA2.")
		case err != nil:
			s.sorry("Not joined", err)
		default:
			dialog.Tell(s.nav, "Joined", "The kiosk is on "+networkName(network)+", and will join it whenever it starts.")
		}
	})
}

func (s *Area) offerAnotherTry(network device.Network, title, text string) {
	dialog.Confirm(s.nav, title, text, "Not now", "Try again", func() { s.chooseNetwork(network) })
}
