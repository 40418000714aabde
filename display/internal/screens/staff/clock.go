package staff

import (
	"path"
	"strconv"
	"strings"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
)

// firstYear is the earliest that a clock may be set to.
const firstYear = 2026

func (s *Area) openClock() {
	s.open("Clock", func() []ui.Button {
		now := s.clock.Wall()
		buttons := []ui.Button{
			setting("Date and time", now.Format("Jan 2, 2006, 3:04 pm"), s.setClock),
			setting("Time zone", now.Format("MST"), s.chooseZone),
			setting("Use the network’s time", "If there is a network", func() {
				s.wait("Asking the clock.", s.devices.System.FollowNetwork, func() {
					dialog.Tell(s.nav, "Clock", "The clock will set itself whenever there is a network.")
				})
			}),
		}
		if s.Archive.Undated() != nil {
			buttons = append(buttons, setting("Dates of games", "Some may be wrong", s.onceClockIsSure(s.askAboutDates)))
		}
		return buttons
	})
}

func (s *Area) setClock() {
	now := s.clock.Wall()
	year := max(now.Year(), firstYear)
	month := int(now.Month())
	day := now.Day()
	hour := now.Hour()
	minute := now.Minute()
	part := func(label string, value *int, name func(int) string, first, last int) ui.Button {
		return setting(label, name(*value), func() { choose(s, label, *value, name, ui.Range(first, last), func(n int) { *value = n }) })
	}
	typed := func(label string, value *int, least, most int) ui.Button {
		return setting(label, strconv.Itoa(*value), func() {
			s.nav.Push(&dialog.Numbering{Nav: s.nav, Title: label, Prompt: label, Least: least, Most: most, Number: ui.Offer(*value), Done: func(n int) { *value = n }})
		})
	}
	m := &menu{title: "Date and time", items: func() []ui.Button {
		// A clock that has jumped far ahead must still offer the true year.
		first := min(max(firstYear, now.Year()-2), 2030)
		return []ui.Button{
			part("Year", &year, strconv.Itoa, first, first+15),
			part("Month", &month, func(m int) string { return time.Month(m).String() }, 1, 12),
			typed("Day", &day, 1, 31),
			part("Hour", &hour, hourName, 0, 23),
			typed("Minute", &minute, 0, 59),
		}
	}}
	m.actions = func() []ui.Button {
		return []ui.Button{{Label: "Set the clock", Ink: scene.Accent, Do: func() {
			t := time.Date(year, time.Month(month), day, hour, minute, 0, 0, now.Location())
			system := s.devices.System
			if t.Day() != day {
				dialog.Tell(s.nav, "Not set", time.Month(month).String()+" does not have that many days.")
				return
			}
			s.wait("Setting the clock.", func() error { return system.SetTime(t) }, func() {
				s.nav.Close(m)
				s.Archive.Await(s.askAboutDates)
			})
		}}}
	}
	s.nav.Push(m)
}

// usualZones spare most rooms a long list.
var usualZones = []struct{ label, name string }{
	{"US Eastern", "America/New_York"},
	{"US Central", "America/Chicago"},
	{"US Mountain", "America/Denver"},
	{"US Pacific", "America/Los_Angeles"},
	{"Britain", "Europe/London"},
}

func (s *Area) zoneButton(label, name string) ui.Button {
	system := s.devices.System
	return ui.Action(label, func() { s.wait("Setting the clock.", func() error { return system.SetZone(name) }, func() {}) })
}

func (s *Area) chooseZone() {
	var buttons []ui.Button
	for _, usual := range usualZones {
		buttons = append(buttons, s.zoneButton(usual.label, usual.name))
	}
	elsewhere := func() { fetch(s, "Reading the list.", s.devices.System.Zones, s.chooseRegion) }
	buttons = append(buttons, ui.Action("Somewhere else", elsewhere))
	dialog.Choose(s.nav, "Time zone", buttons...)
}

// chooseRegion takes names such as "America/Argentina/Buenos_Aires".
func (s *Area) chooseRegion(zones []string) {
	var regions []ui.Button
	cities := map[string][]ui.Button{}
	for _, zone := range zones {
		region, _, _ := strings.Cut(zone, "/")
		if cities[region] == nil {
			regions = append(regions, ui.Action(region, func() { dialog.Choose(s.nav, "Which city keeps your time?", dialog.AToZ(cities[region])...) }))
		}
		city := strings.ReplaceAll(path.Base(zone), "_", " ")
		cities[region] = append(cities[region], s.zoneButton(city, zone))
	}
	dialog.Choose(s.nav, "Which part of the world?", regions...)
}
