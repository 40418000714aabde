// Package testvm boots the kiosk in a virtual machine, and works it from
// outside: QEMU gives its screen, pins and sockets, and an agent within gives a shell and a finger.
//
// A [Debian] machine is for the package. A [UEFI] machine and a [Pi] start from a card that holds the image.
package testvm

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"
)

// patience only turns a hang into a failure: all of this runs under emulation.
const patience = 10 * time.Minute

// A Spec says what machine to make.
type Spec struct {
	// Arch is arm64 or amd64.
	Arch      string
	Megabytes int
}

// A Machine is one computer, and the QEMU that is running it, if any. It has no network.
type Machine struct {
	// Dir holds its files, such as the console's log.
	Dir  string
	Size image.Point

	tb   testing.TB
	spec Spec
	qemu *os.Process
	// off is closed once QEMU has ended.
	off           chan struct{}
	qmp, agent    *link
	hasTelevision bool
}

var emulators = map[string]string{"arm64": "qemu-system-aarch64", "amd64": "qemu-system-x86_64"}

func newMachine(tb testing.TB, spec Spec) *Machine {
	if emulators[spec.Arch] == "" {
		tb.Fatalf("there is no virtual machine for %q", spec.Arch)
	}
	m := &Machine{Dir: tb.TempDir(), Size: image.Pt(800, 480), tb: tb, spec: spec}
	tb.Cleanup(m.CutPower)
	return m
}

// buildAgent returns the path of the agent, built for this machine.
func (m *Machine) buildAgent() string {
	build := exec.Command("go", "build", "-o", m.path("agent"), "headtable/internal/testing/testvm/agent")
	build.Env = append(os.Environ(), "GOARCH="+m.spec.Arch, "CGO_ENABLED=0")
	run(m.tb, build)
	return m.path("agent")
}

func (m *Machine) path(name string) string { return filepath.Join(m.Dir, name) }

func (m *Machine) check(err error) {
	m.tb.Helper()
	if err != nil {
		const tail = 3000
		console := m.Console()
		m.tb.Fatalf("%v\nThe console ends:\n%s", err, console[max(0, len(console)-tail):])
	}
}

// Console returns what has come out of the serial port since the machine was switched on.
func (m *Machine) Console() string {
	console, _ := os.ReadFile(m.path("console")) // QEMU may not have made it yet
	return string(console)
}

func run(tb testing.TB, cmd *exec.Cmd) string {
	tb.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		tb.Fatalf("%v: %v: %s", cmd, err, out)
	}
	return string(out)
}

// Host runs a program outside the machine.
func (m *Machine) Host(name string, args ...string) string {
	m.tb.Helper()
	return run(m.tb, exec.Command(name, args...))
}

// peripherals are QEMU's options for a card's slot, a screen, USB, a speaker and the agent's port.
func (m *Machine) peripherals(gpu string) []string {
	return []string{
		"-smp", "2", "-serial", "file:console",
		"-device", "virtio-blk-pci,drive=card,bootindex=0",
		"-device", fmt.Sprintf("%s,id=gpu,max_outputs=2,xres=%d,yres=%d", gpu, m.Size.X, m.Size.Y),
		"-device", "virtio-tablet-pci", "-device", "virtio-keyboard-pci", "-device", "virtio-rng-pci",
		"-device", "qemu-xhci",
		"-audiodev", "wav,id=sound,path=heard.wav", "-device", "usb-audio,id=speaker,audiodev=sound",
		"-device", "virtio-serial-pci", "-device", "virtserialport,chardev=agent,name=agent",
		"-chardev", "socket,id=agent,path=agent.sock,server=on,wait=off",
	}
}

// start runs QEMU, and waits until it takes commands.
func (m *Machine) start(options ...[]string) {
	m.tb.Helper()
	always := []string{
		"-m", strconv.Itoa(m.spec.Megabytes), "-nodefaults", "-display", "none", "-nic", "none", "-no-reboot",
		"-qmp", "unix:qmp,server=on,wait=off",
	}
	qemu := exec.Command(emulators[m.spec.Arch], append(always, slices.Concat(options...)...)...)
	qemu.Dir = m.Dir
	qemu.Stderr = os.Stderr
	// A test that is killed must not leave its machine running.
	qemu.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	m.check(qemu.Start())
	off := make(chan struct{})
	go func() {
		_ = qemu.Wait() // being killed is one way to stop
		close(off)
	}()
	m.qemu = qemu.Process
	m.off = off
	m.agent = nil
	m.greetQEMU()
}

// IsOn reports whether the machine is running. To stop or to restart ends QEMU.
func (m *Machine) IsOn() bool {
	select {
	case <-m.off:
		return false
	default:
		return m.qemu != nil
	}
}

// CutPower kills QEMU, so that whatever the machine had not written is lost.
func (m *Machine) CutPower() {
	if m.IsOn() {
		_ = m.qemu.Kill() // it may just have stopped by itself
		m.AwaitOff()
	}
}

// AwaitOff waits for the machine to stop or to restart.
func (m *Machine) AwaitOff() {
	m.tb.Helper()
	select {
	case <-m.off:
	case <-time.After(patience):
		m.tb.Fatal("the machine did not stop")
	}
}
