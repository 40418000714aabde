package system

import (
	"testing"

	"github.com/godbus/dbus/v5"

	"headtable/internal/machine/device"
	"headtable/internal/testing/must"
)

func TestRefusalBlamesThePasswordAloneOnlyWithoutWPA3(t *testing.T) {
	for security, want := range map[uint32]error{
		flagPassword:            device.ErrWrongPassword,
		flagWPA3:                device.ErrPasswordOrWPA3,
		flagPassword | flagWPA3: device.ErrPasswordOrWPA3,
	} {
		changes := make(chan *dbus.Signal, 1)
		changes <- &dbus.Signal{Body: []any{uint32(stateFailed), uint32(stateDisconnected), uint32(reasonPassword)}}
		must.Fail(t, outcome(changes, point{security: security}), want)
	}
}
