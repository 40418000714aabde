package system

import (
	"errors"
	"testing"

	"github.com/godbus/dbus/v5"

	"headtable/internal/machine/device"
)

func TestRefusalBlamesThePasswordAloneOnlyWithoutWPA3(t *testing.T) {
	for security, want := range map[uint32]error{
		flagPassword:            device.ErrWrongPassword,
		flagWPA3:                device.ErrPasswordOrWPA3,
		flagPassword | flagWPA3: device.ErrPasswordOrWPA3,
	} {
		changes := make(chan *dbus.Signal, 1)
		changes <- &dbus.Signal{Body: []any{uint32(stateFailed), uint32(stateDisconnected), uint32(reasonPassword)}}
		if err := outcome(changes, point{security: security}); !errors.Is(err, want) {
			t.Errorf("with security %#x: got %v, want %v", security, err, want)
		}
	}
}
