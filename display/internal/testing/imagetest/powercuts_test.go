package imagetest

import (
	"fmt"
	"testing"

	"headtable/internal/testing/testvm"
)

// cuts are the moments of an update at which the power goes, in order. Each waits for its moment.
var cuts = []struct {
	name  string
	await func(*kiosk)
}{
	{"Checking", func(k *kiosk) {
		half := sizeOf(k.t, inFolder("newer.raucb")) / 2
		k.whileUpdating("half is checked", func() bool { return k.StickTraffic().Read >= half })
	}},
	{"WriteBegun", written(5)},
	{"ThirdWritten", written(33)},
	{"TwoThirdsWritten", written(66)},
	{"WriteEnding", written(97)},
	{"Switched", noted("ORDER=B A")},
	{"Loading", func(k *kiosk) {
		k.AwaitOff()
		k.switchOn()
		noted("B_TRY=1")(k)
	}},
	{"SystemStarting", (*kiosk).AwaitAgent},
	{"KioskStarting", func(k *kiosk) { k.Shell("until [ -e /run/headtable ] && pidof kiosk; do sleep 0.2; done") }},
	{"Shown", (*kiosk).awaitScreen},
}

func written(percent int64) func(*kiosk) {
	return func(k *kiosk) { k.awaitWritten(sizeOf(k.t, inFolder("newer.raucb")) * percent / 100) }
}

func noted(setting string) func(*kiosk) {
	return func(k *kiosk) { until(k.t, "GRUB has "+setting, func() bool { return isNoted(k.Card, setting) }) }
}

func cutCard(cut int) string { return inFolder(fmt.Sprintf("cut-%d.qcow2", cut)) }

// freezeAtEachCut follows an update to its end, and keeps the card as each cut would leave it. So one update serves for all.
func (k *kiosk) freezeAtEachCut() {
	for i, cut := range cuts {
		cut.await(k)
		k.Freeze(cutCard(i + 1))
		k.photograph(k.Picture(), cut.name)
	}
}

func powerCuts(t *testing.T) {
	for i, cut := range cuts {
		t.Run(cut.name, func(t *testing.T) {
			k := newKiosk(t, testvm.CardAt(t, cutCard(i)).Copy(scratchCard(t)))
			isSwitched := isNoted(k.Card, "ORDER=B A")
			k.switchOn()
			k.awaitScreen()
			if isSwitched {
				k.see("The update is done")
				k.awaitProven("B")
				k.expectRoom(versionOf(t, "newer"))
			} else {
				k.see("was cut off")
				k.expectRoom(versionOf(t, "released"))
			}
		})
	}
}
