package home_test

import (
	"os"
	"testing"

	"headtable/internal/testing/must"

	"headtable/display/internal/testing/rig"
	"headtable/internal/testing/testdisk"
)

const lostAtSwitchingOff = "Scores will be lost"

func TestHomeWarnsOfAnOverlayThatIsInMemory(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		disk.Cover("/media")
		r := rig.At(t, rig.Large, 0, disk.Overlay())
		r.SeeNo(lostAtSwitchingOff) // as in a container

		must.Succeed(t, os.Mkdir("/media/root-rw", 0o700))
		r.Restart().See(lostAtSwitchingOff)
	})
}

func TestHomeWarnsOfAFolderThatIsInMemory(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		disk.Cover("/media")
		rig.At(t, rig.Large, 0, "/media").See(lostAtSwitchingOff)
		rig.At(t, rig.Large, 0, disk.Dir).SeeNo(lostAtSwitchingOff) // it is meant to be temporary
	})
}
