package main

import (
	"headtable/display/window"
	"headtable/hardware/doctor"
	"headtable/internal/machine/device"
	"headtable/internal/room/config"
	"headtable/internal/room/store"
)

// examine returns the doctor's findings, and names the display that this build has.
func examine(settings config.Config, saved *store.Store) []device.Finding {
	findings := doctor.Examine(settings, saved, window.Appliance)
	for i := range findings {
		if findings[i].Subject == "display" {
			findings[i].State += " This kiosk has the " + window.Display + " display."
		}
	}
	return findings
}
