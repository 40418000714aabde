// Package testvm boots the kiosk in a virtual machine, and works it from
// outside: QEMU gives its screen, pins and sockets, and an agent within gives a shell and a finger.
package testvm

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// patience only turns a hang into a failure: all of this runs under emulation.
const patience = 10 * time.Minute

// A Spec says what machine to make.
type Spec struct {
	// Folder is one that make-machine.sh made, for Arch: arm64 or amd64.
	Folder, Arch string
	Megabytes    int
	// Files go into /root, each under its key.
	Files map[string]string
}

// A board is how QEMU emulates one architecture.
type board struct {
	emulator, console string
	options           []string
	hasPins           bool
}

var boards = map[string]board{
	"arm64": {
		emulator: "qemu-system-aarch64", console: "ttyAMA0", hasPins: true,
		options: []string{"-M", "virt,acpi=off", "-cpu", "cortex-a72", "-trace", "pl061_set_output", "-D", "pins"},
	},
	"amd64": {
		emulator: "qemu-system-x86_64", console: "ttyS0",
		options: []string{"-M", "q35"},
	},
}

// A Machine is one disk, and the QEMU that is running it, if any.
type Machine struct {
	// Dir holds its files, such as the console's log.
	Dir  string
	Size image.Point

	tb            testing.TB
	spec          Spec
	board         board
	qemu          *exec.Cmd
	qmp, agent    *link
	hasTelevision bool
}

const agentUnit = `[Unit]
DefaultDependencies=no
After=sysinit.target
[Service]
ExecStart=/root/agent
Restart=always
`

// New makes a machine with a disk of its own. It is switched off.
func New(tb testing.TB, spec Spec) *Machine {
	board, known := boards[spec.Arch]
	if !known {
		tb.Fatalf("there is no virtual machine for %q", spec.Arch)
	}
	m := &Machine{Dir: tb.TempDir(), Size: image.Pt(800, 480), tb: tb, spec: spec, board: board}
	m.makeDisk()
	tb.Cleanup(m.CutPower)
	return m
}

func (m *Machine) makeDisk() {
	build := exec.Command("go", "build", "-o", m.path("agent"), "headtable/internal/testing/testvm/agent")
	build.Env = append(os.Environ(), "GOARCH="+m.spec.Arch, "CGO_ENABLED=0")
	m.run(build)
	m.check(os.WriteFile(m.path("agent.service"), []byte(agentUnit), 0o644))
	m.Host("cp", "--sparse=always", filepath.Join(m.spec.Folder, "disk"), m.path("disk"))

	script := []string{
		"cd /etc/systemd/system",
		"write " + m.path("agent.service") + " agent.service",
		"cd multi-user.target.wants",
		"symlink agent.service ../agent.service",
		"cd /root",
		"write " + m.path("agent") + " agent",
	}
	for name, path := range m.spec.Files {
		script = append(script, "write "+path+" "+name)
	}
	write := exec.Command("/sbin/debugfs", "-w", "-f", "-", m.path("disk"))
	write.Stdin = strings.NewReader(strings.Join(script, "\n") + "\n")
	m.run(write)
}

func (m *Machine) path(name string) string { return filepath.Join(m.Dir, name) }

func (m *Machine) check(err error) {
	m.tb.Helper()
	if err != nil {
		console, _ := os.ReadFile(m.path("console"))
		m.tb.Fatalf("%v\nThe console ends:\n%s", err, console[max(0, len(console)-3000):])
	}
}

func (m *Machine) run(cmd *exec.Cmd) string {
	m.tb.Helper()
	out, err := cmd.CombinedOutput()
	if err != nil {
		m.tb.Fatalf("%v: %v: %s", cmd, err, out)
	}
	return string(out)
}

// Host runs a program outside the machine.
func (m *Machine) Host(name string, args ...string) string {
	m.tb.Helper()
	return m.run(exec.Command(name, args...))
}

// Boot switches the machine on without some kernel modules, and waits for its agent. It has no network.
func (m *Machine) Boot(blacklist ...string) {
	m.tb.Helper()
	// Without gpio_keys, QEMU's power button is a plain GPIO line.
	kernel := "quiet module_blacklist=gpio_keys console=" + m.board.console + " modprobe.blacklist=" + strings.Join(blacklist, ",")
	if m.hasTelevision {
		kernel += " video=Virtual-2:e"
	}
	options := []string{
		"-smp", "2", "-m", strconv.Itoa(m.spec.Megabytes),
		"-nodefaults", "-display", "none", "-nic", "none", "-no-reboot",
		"-serial", "file:console", "-qmp", "unix:qmp,server=on,wait=off",
		"-kernel", filepath.Join(m.spec.Folder, "kernel"), "-append", kernel,
		"-initrd", filepath.Join(m.spec.Folder, "initramfs"),
		"-drive", "file=disk,format=raw,if=none,id=card", "-device", "virtio-blk-pci,drive=card",
		"-device", fmt.Sprintf("virtio-gpu-pci,id=gpu,max_outputs=2,xres=%d,yres=%d", m.Size.X, m.Size.Y),
		"-device", "virtio-tablet-pci", "-device", "virtio-keyboard-pci", "-device", "virtio-rng-pci",
		"-device", "qemu-xhci",
		"-audiodev", "wav,id=sound,path=heard.wav", "-device", "usb-audio,id=speaker,audiodev=sound",
		"-device", "virtio-serial-pci", "-device", "virtserialport,chardev=agent,name=agent",
		"-chardev", "socket,id=agent,path=agent.sock,server=on,wait=off",
	}
	m.qemu = exec.Command(m.board.emulator, append(options, m.board.options...)...)
	m.qemu.Dir = m.Dir
	m.qemu.Stderr = os.Stderr
	m.check(m.qemu.Start())
	m.connect()
}

// CutPower kills QEMU, so that whatever the machine had not written is lost.
func (m *Machine) CutPower() {
	if m.qemu != nil {
		_ = m.qemu.Process.Kill() // it may have stopped by itself
		m.AwaitOff()
	}
}

// AwaitOff waits for the machine to stop or to restart, either of which ends QEMU.
func (m *Machine) AwaitOff() {
	qemu := m.qemu
	m.qemu = nil
	hung := time.AfterFunc(patience, func() { _ = qemu.Process.Kill() })
	_ = qemu.Wait() // being killed is one way to stop
	if !hung.Stop() {
		m.tb.Fatal("the machine did not stop")
	}
}
