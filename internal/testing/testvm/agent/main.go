// Agent runs inside the test's virtual machine, and does what comes down its serial port.
package main

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"log"
	"os"
	"os/exec"
	"time"

	"golang.org/x/sys/unix"

	"headtable/internal/testing/testvm"
)

func main() {
	port, err := os.OpenFile("/dev/virtio-ports/agent", os.O_RDWR, 0)
	for ; err != nil; port, err = os.OpenFile("/dev/virtio-ports/agent", os.O_RDWR, 0) {
		time.Sleep(200 * time.Millisecond)
	}
	var (
		touch panel
		reply testvm.Reply
	)
	for requests := json.NewDecoder(port); ; {
		var request testvm.Request
		if err := errors.Join(json.NewEncoder(port).Encode(reply), requests.Decode(&request)); err != nil {
			log.Fatal(err)
		}
		var output []byte
		switch {
		case request.Touch != nil:
			err = touch.tap(request.Touch[0], request.Touch[1])
		case request.Panel != nil && *request.Panel:
			err = touch.plug()
		case request.Panel != nil:
			err = touch.file.Close()
		default:
			output, err = exec.Command("sh", "-ec", request.Shell).CombinedOutput()
		}
		reply = (testvm.Reply{Output: string(output)})
		if err != nil {
			reply.Error = err.Error()
		}
	}
}

// The kernel's numbers.
const (
	setEvent    = 0x40045564
	setKey      = 0x40045565
	setAxis     = 0x40045567
	setProperty = 0x4004556e
	create      = 0x5501

	touching = 0x14a
	direct   = 1
	axisX    = 0
	axisY    = 1
	slot     = 0x2f
	slotX    = 0x35
	slotY    = 0x36
	id       = 0x39
	span     = 4095
)

// A panel is a multi-touch panel, made with uinput.
type panel struct{ file *os.File }

func (p *panel) plug() (err error) {
	p.file, err = os.OpenFile("/dev/uinput", os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	var device struct {
		Name                 [80]byte
		ID                   [4]uint16
		Effects              uint32
		Most, Least, Fuzz, _ [64]int32
	}
	copy(device.Name[:], "Test panel")
	set := func(request uint, value int) {
		err = errors.Join(err, unix.IoctlSetInt(int(p.file.Fd()), request, value))
	}
	set(setEvent, unix.EV_KEY)
	set(setEvent, unix.EV_ABS)
	set(setKey, touching)
	set(setProperty, direct)
	for axis, most := range map[int]int32{axisX: span, axisY: span, slot: 9, slotX: span, slotY: span, id: span} {
		set(setAxis, axis)
		device.Most[axis] = most
	}
	err = errors.Join(err, binary.Write(p.file, binary.NativeEndian, device))
	set(create, 0)
	return err
}

// tap puts a finger down and lifts it, with no time between.
func (p *panel) tap(across, down float64) error {
	type event struct {
		_          [2]int64
		Kind, Code uint16
		Value      int32
	}
	x := int32(across * span)
	y := int32(down * span)
	axis := func(code uint16, value int32) event { return event{Kind: unix.EV_ABS, Code: code, Value: value} }
	return binary.Write(p.file, binary.NativeEndian, []event{
		axis(id, 1), axis(slotX, x), axis(slotY, y), axis(axisX, x), axis(axisY, y), {Kind: unix.EV_KEY, Code: touching, Value: 1}, {},
		axis(id, -1), {Kind: unix.EV_KEY, Code: touching}, {},
	})
}
