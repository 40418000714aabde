package rauc

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"headtable/internal/machine/device"
)

// A step is RAUC's own account of its progress.
type step struct {
	Percent int32
	Message string
	Depth   int32
}

const (
	whole = 100
	// copyingFrom is where RAUC's figure stands until it starts on the slot.
	copyingFrom = 40
	// checkingPart is about how much of the time goes on checking.
	checkingPart = 35
)

// advance returns the progress after a look at RAUC's step, and at the share of the bundle that has been read. It never goes back.
func advance(before device.Progress, now step, read float64) device.Progress {
	after := device.Progress{Stage: device.Checking, Percent: int(read * checkingPart)}
	if strings.HasPrefix(now.Message, "Copying image") {
		copied := int(now.Percent-copyingFrom) * (whole - checkingPart) / (whole - copyingFrom)
		after = device.Progress{Stage: device.Copying, Percent: checkingPart + copied}
	}
	return device.Progress{Stage: max(before.Stage, after.Stage), Percent: max(before.Percent, after.Percent)}
}

const (
	blockDevices = "/sys/block"
	bundleDevice = "rauc-verity-bundle"
)

// shareRead returns how much of the open bundle the kernel has read, from 0 to 1. RAUC itself reports nothing while that is checked.
func shareRead(devices string) float64 {
	dirs, _ := filepath.Glob(filepath.Join(devices, "dm-*")) // the pattern is sound
	for _, dir := range dirs {
		text := func(name string) string {
			content, _ := os.ReadFile(filepath.Join(dir, name)) // the device may have just gone
			return string(content)
		}
		if !strings.HasPrefix(text("dm/name"), bundleDevice) {
			continue
		}
		var sectors, requests, merges, sectorsRead float64
		_, err := fmt.Sscan(text("size")+" "+text("stat"), &sectors, &requests, &merges, &sectorsRead)
		if err == nil && sectors > 0 {
			return min(1, sectorsRead/sectors)
		}
	}
	return 0
}
