package bingo_test

import (
	"testing"

	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/testing/rig"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testdisk"
)

func TestBingoGoesOnWithAFullDiskAndIsSavedLater(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		r := rig.At(t, rig.Small, 3, disk.Dir)
		r.OpenBingo("We have a cage…", "Any line")
		r.FromCage(1)
		r.FillDisk(disk)
		r.FromCage(2, 3)
		r.SeeOnTV("3 calls")
		r.Tap("Not saved")
		r.See("storage is full")
		r.Tap("All right")
		r.Wait(activity.CatchUpEvery)
		r.See("Not saved")

		disk.Free()
		r.Wait(activity.CatchUpEvery)
		r.SeeNo("Not saved")
		must.Equal(t, "the calls on the disk", calls(t, r), []int{1, 2, 3})
	})
}

func TestBingoBeginsAndEndsOnAFullDisk(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		r := rig.At(t, rig.Large, 0, disk.Dir)
		r.FillDisk(disk)
		r.OpenBingo("The kiosk calls…", "Any line")
		r.Tap("Keep calling")
		for range 4 {
			r.Wait(activity.CatchUpEvery)
		}
		r.SeeOnTV("5 calls")
		r.Tap("More", "Finish", "End it", "Home")
		r.See("An activity is not saved")
		r.Tap("Staff", "Switch off")
		r.See("its latest scores will be lost")
		r.Tap("Home")

		disk.Free()
		r.Wait(activity.CatchUpEvery)
		r.SeeNo("not saved")
		if games := r.AllGames(); len(games) != 1 || !games[0].Finished || len(calls(t, r)) != 5 {
			t.Errorf("%+v", games)
		}
	})
}
