package imagetest

import (
	"os"
	"testing"

	"headtable/internal/testing/must"
	"headtable/internal/testing/testvm"
)

// These scripts print what a room has made its own.
const (
	// inBackup is the part that a backup holds: the games, the names, the zone and the wiring.
	inBackup = `kiosk history --json; kiosk names list; readlink /etc/localtime; kiosk doctor | grep -i 'gpio\|bell' || true`
	identity = `cat /etc/machine-id`
	wiFi     = `cat /etc/NetworkManager/system-connections/*`
	printer  = `lpstat -v`
	all      = inBackup + "; " + identity + "; " + wiFi + "; " + printer
)

// The files that [firstStart] leaves in the folder.
const (
	roomCard   = "room.qcow2"
	roomRecord = "room.txt"
)

// roomKiosk returns one with a copy of the card that [firstStart] set up. The copy is made at a path.
func roomKiosk(t *testing.T, path string) *kiosk {
	return newKiosk(t, testvm.CardAt(t, inFolder(roomCard)).Copy(path))
}

func (k *kiosk) recordRoom() {
	must.Succeed(k.t, os.WriteFile(inFolder(roomRecord), []byte(k.Shell(all)), 0o644))
}

// expectRoom checks which kiosk is running, and that it has all that [firstStart] gave it.
func (k *kiosk) expectRoom(version string) {
	k.t.Helper()
	k.Expect("kiosk --version", version)
	must.Equal(k.t, "the room", k.Shell(all), string(must.Read(k.t, inFolder(roomRecord))))
}
