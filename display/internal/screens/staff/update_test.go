package staff_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"headtable/display/internal/testing/rig"
	"headtable/internal/files/safefile"
	"headtable/internal/machine/device"
	"headtable/internal/room/store"
	"headtable/internal/testing/must"
)

const offer = "Version 1.0.100 is on this stick"

func onImage(t *testing.T) *rig.Rig {
	r := rig.New(t, rig.Small, 3)
	r.Machine.Updater.IsOnImage = true
	r.LockOut()
	return r
}

func plug(r *rig.Rig) {
	r.Plugged()
	r.Settle()
}

func TestUpdateNeedsThePINStaysUpAndRestarts(t *testing.T) {
	r := onImage(t)
	r.PutUpdateOnStick("update.raucb", "1.0.100")
	plug(r)
	r.See(offer)
	r.Tap("Update")
	must.Equal(t, "installed without the PIN", r.Machine.Updater.Installed, nil)
	r.Machine.Updater.During = func(report func(device.Progress)) error {
		report(device.Progress{Stage: device.Copying, Percent: 62})
		for range 3 {
			r.Wait(time.Hour)
			r.See("Copying the update", "62%", "Switching off does no harm")
		}
		must.Equal(t, "ways out", len(r.Frame.Scene.Targets), 0)
		must.Equal(t, "may dim", r.AtRest(), false)
		return nil
	}
	r.EnterPIN(rig.PIN)
	r.See("restart by itself", "100%")
	r.Wait(5 * time.Second)
	must.Equal(t, "installed", r.Machine.Updater.Installed, []string{"1.0.100"})
	must.Equal(t, "did", r.Machine.Did(), []string{"restart"})
}

func TestUpdateWaitsOnHomeUntilItsStickGoes(t *testing.T) {
	r := onImage(t)
	r.PutUpdateOnStick("update.raucb", "1.0.100")
	r.Tap("Keep score", "Plain score pad", "No names", "1")
	game := r.Text()
	plug(r)
	must.Equal(t, "the game's screen", r.Text(), game)
	r.GoHome()
	r.See("Version 1.0.100")

	r = r.Reboot()
	r.Wait(time.Minute)
	r.Tap(offer)
	r.See("The kiosk has 1.0.99")
	r.Tap("Back")
	r.Machine.Folder = ""
	r.Wait(time.Minute)
	r.SeeNo("Version")
}

func TestNewestUpdateThatFitsIsChosen(t *testing.T) {
	r := onImage(t)
	r.PutUpdateOnStick("headtable_1.0.98_pi.raucb", "1.0.98")
	r.PutUpdateOnStick("zz.raucb", "1.0.101")
	r.PutUpdateOnStick("Downloads/HEADTA~1.RAUCB", "1.0.1000")
	r.PutUpdateOnStick("._headtable.raucb", "1.0.2000")
	r.PutOnStick("headtable_1.0.3000_pc.raucb", device.ErrOtherMachine.Error())
	r.PutOnStick("half.raucb", device.ErrCutShort.Error())
	plug(r)
	r.See("Version 1.0.1000 is on this stick")
}

func TestUpdateThatDoesNotFitSaysWhy(t *testing.T) {
	for file, want := range map[string]string{
		device.ErrCutShort.Error():                    "is incomplete. Nothing has changed.",
		device.ErrAltered.Error():                     "damaged or altered. Nothing has changed.",
		device.ErrOtherKey.Error():                    "not signed by whoever made this kiosk’s card. Nothing has changed.",
		device.ErrOtherMachine.Error():                "another kind of computer. Nothing has changed.",
		fmt.Sprintln(rig.Version, store.NewestFormat): "already has version 1.0.99",
		fmt.Sprintln("1.0.7", store.NewestFormat-1):   "too old to read this room’s saved games",
	} {
		r := onImage(t)
		r.PutOnStick("update.raucb", file)
		plug(r)
		r.See(want)
		r.Tap("All right")
		r.SeeNo("Version")
		must.Equal(t, "installed", r.Machine.Updater.Installed, nil)
	}
}

func TestOlderUpdateIsAskedAbout(t *testing.T) {
	r := onImage(t)
	r.LacksPIN = false
	r.Tap("Staff", "Update")
	r.See("No update found")
	r.PutUpdateOnStick("update.raucb", "1.0.9")
	r.Tap("It is in")
	r.See("older than the kiosk’s 1.0.99")
	r.Tap("Go back to it")
	must.Equal(t, "installed", r.Machine.Updater.Installed, []string{"1.0.9"})
}

func TestUpdateThatFailsPartWayDoesNotRestart(t *testing.T) {
	for fault, want := range map[error]string{
		device.ErrPulled:             "pulled out too soon. Nothing has changed.",
		device.ErrAltered:            "damaged or altered. Nothing has changed.",
		errors.New("/dev/mmcblk0p3"): "could not be installed. Nothing has changed.",
	} {
		r := onImage(t)
		r.LacksPIN = false
		r.PutUpdateOnStick("update.raucb", "1.0.100")
		r.Machine.Updater.During = func(func(device.Progress)) error { return fault }
		r.Tap("Staff", "Update", "Update")
		r.Wait(time.Minute)
		r.See(want)
		must.Equal(t, "did", r.Machine.Did(), nil)
	}
}

func TestOnlyTheUpdateThatWasOfferedIsInstalled(t *testing.T) {
	r := onImage(t)
	r.LacksPIN = false
	r.PutUpdateOnStick("update.raucb", "1.0.100")
	plug(r)
	r.PutUpdateOnStick("update.raucb", "1.0.5")
	r.Tap("Update")
	r.See("Nothing has changed")
	must.Equal(t, "installed", r.Machine.Updater.Installed, nil)
}

func TestOutcomeOfAnUpdateIsToldOnce(t *testing.T) {
	for ending, want := range map[device.Ending]string{
		device.Updated:  "The update is done. The kiosk now has version 1.0.99.",
		device.WentBack: "Version 1.0.100 did not start, so the kiosk went back to 1.0.99.",
		device.CutOff:   "was cut off. Nothing has changed",
	} {
		r := onImage(t)
		r.Machine.Updater.News = device.Outcome{Ending: ending, Version: "1.0.100"}
		r = r.Reboot().Reboot()
		r.Wait(time.Hour)
		r.Wait(time.Hour)
		r.See(want)
		r.Tap("All right")
		r.Reboot().See("Learn a game")
	}
}

func TestDataFromANewerKioskCanBeReachedByUpdating(t *testing.T) {
	r := onImage(t)
	must.Succeed(t, r.Store.Close())
	future := store.NewestFormat + 1
	// The format stands at this place in SQLite's header.
	const formatAt = 63
	path := filepath.Join(r.Dir, "headtable.db")
	database := must.Read(t, path)
	database[formatAt] = byte(future)
	must.Succeed(t, safefile.WriteBytes(path, 0o600, database))

	r = r.Reboot()
	r.Tap("Notice")
	r.See("the saved games are safe")
	r.PutUpdateOnStick("update.raucb", "1.0.100")
	r.Tap("Back", "Staff", "Update")
	r.See("too old to read")
	must.Succeed(t, os.Remove(filepath.Join(r.Machine.Folder, "update.raucb")))
	r.PutOnStick("next.raucb", fmt.Sprintln("1.0.101", future))
	r.Tap("All right", "Update", "Update")
	must.Equal(t, "installed", r.Machine.Updater.Installed, []string{"1.0.101"})
}

func TestOnlyTheImageOffersUpdates(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.PutUpdateOnStick("update.raucb", "1.0.100")
	plug(r)
	r.See("A USB stick")
	r.Tap("Not now", "Staff")
	r.SeeNo("Update")
	r.Tap("Status")
	r.See("Version 1.0.99")
}
