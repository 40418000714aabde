// Package testguest boots the appliance in a virtual machine, and works it from
// outside: QEMU gives its screen, pins and sockets, and an agent within gives a shell and a finger.
package testguest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// patience only turns a hang into a failure: all of this runs under emulation.
const patience = 10 * time.Minute

// A Request is something for the agent to do.
type Request struct {
	Shell string
	// Panel plugs a touch panel in, or unplugs it.
	Panel *bool
	// Touch taps a place, from 0 to 1 across and down.
	Touch *[2]float64
}

// A Reply is how that went.
type Reply struct{ Output, Error string }

// A Machine is one disk, and the QEMU that is running it, if any.
type Machine struct {
	// Dir holds its files, such as the console's log.
	Dir  string
	Size image.Point

	tb         testing.TB
	from       string
	qemu       *exec.Cmd
	qmp, agent *link
}

const agentUnit = "[Unit]\nDefaultDependencies=no\nAfter=sysinit.target\n[Service]\nExecStart=/root/agent\nRestart=always\n"

// New copies the disk in a folder that make-machine.sh made, and puts the agent and some files in /root.
func New(tb testing.TB, from string, files map[string]string) *Machine {
	m := &Machine{Dir: tb.TempDir(), Size: image.Pt(800, 480), tb: tb, from: from}
	build := exec.Command("go", "build", "-o", m.path("agent"), "headtable/internal/testguest/agent")
	build.Env = append(os.Environ(), "GOARCH=arm64", "CGO_ENABLED=0")
	m.run(build)
	m.check(os.WriteFile(m.path("agent.service"), []byte(agentUnit), 0o644))
	m.Host("cp", "--sparse=always", filepath.Join(from, "disk"), m.path("disk"))
	script := fmt.Sprintf("cd /etc/systemd/system\nwrite %s agent.service\ncd multi-user.target.wants\nsymlink agent.service ../agent.service\n"+
		"cd /root\nwrite %s agent\n", m.path("agent.service"), m.path("agent"))
	for name, path := range files {
		script += fmt.Sprintf("write %s %s\n", path, name)
	}
	write := exec.Command("/sbin/debugfs", "-w", "-f", "-", m.path("disk"))
	write.Stdin = strings.NewReader(script)
	m.run(write)
	tb.Cleanup(m.CutPower)
	return m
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

// Boot switches the machine on, and waits for its agent. It has no network.
func (m *Machine) Boot(blacklist ...string) {
	m.tb.Helper()
	// Without gpio_keys, QEMU's power button is a plain GPIO line.
	kernel := "console=ttyAMA0 quiet module_blacklist=gpio_keys modprobe.blacklist=" + strings.Join(blacklist, ",")
	m.qemu = exec.Command("qemu-system-aarch64", "-M", "virt,acpi=off", "-cpu", "cortex-a72", "-smp", "2", "-m", "1024",
		"-nodefaults", "-display", "none", "-nic", "none", "-no-reboot", "-serial", "file:console", "-qmp", "unix:qmp,server=on,wait=off",
		"-kernel", filepath.Join(m.from, "kernel"), "-initrd", filepath.Join(m.from, "initramfs"), "-append", kernel,
		"-drive", "file=disk,format=raw,if=none,id=card", "-device", "virtio-blk-pci,drive=card",
		"-device", fmt.Sprintf("virtio-gpu-pci,xres=%d,yres=%d", m.Size.X, m.Size.Y),
		"-device", "virtio-tablet-pci", "-device", "virtio-keyboard-pci", "-device", "virtio-rng-pci", "-device", "qemu-xhci",
		"-audiodev", "wav,id=speaker,path=heard.wav", "-device", "usb-audio,audiodev=speaker",
		"-device", "virtio-serial-pci", "-chardev", "socket,id=agent,path=agent.sock,server=on,wait=off", "-device", "virtserialport,chardev=agent,name=agent",
		"-trace", "pl061_set_output", "-D", "pins")
	m.qemu.Dir, m.qemu.Stderr = m.Dir, os.Stderr
	m.check(m.qemu.Start())
	m.qmp, m.agent = m.dial("qmp"), m.dial("agent.sock")
	m.check(m.qmp.receive(new(any)))
	m.QMP("qmp_capabilities", map[string]any{})
	m.check(m.agent.receive(new(Reply))) // it speaks first, once it is there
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
	hung := time.AfterFunc(patience, func() { _ = qemu.Process.Kill() })
	_ = qemu.Wait() // being killed is one way to stop
	if m.qemu = nil; !hung.Stop() {
		m.tb.Fatal("the machine did not stop")
	}
}

// A link carries JSON both ways.
type link struct {
	net.Conn
	decoder *json.Decoder
}

func (m *Machine) dial(name string) *link {
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		conn, err := net.Dial("unix", m.path(name))
		if err == nil {
			m.tb.Cleanup(func() { _ = conn.Close() })
			return &link{conn, json.NewDecoder(conn)}
		} else if time.Now().After(deadline) {
			m.check(err)
		}
	}
}

func (l *link) receive(into any) error {
	if err := l.SetDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	return l.decoder.Decode(into)
}

// QMP gives QEMU a command.
func (m *Machine) QMP(command string, arguments map[string]any) {
	m.tb.Helper()
	m.check(json.NewEncoder(m.qmp).Encode(map[string]any{"execute": command, "arguments": arguments}))
	for {
		var answer struct{ Event, Error any }
		if m.check(m.qmp.receive(&answer)); answer.Error != nil {
			m.tb.Fatalf("%s: %v", command, answer.Error)
		} else if answer.Event == nil {
			return
		}
	}
}

// Ask gives the agent something to do, and returns what that printed.
func (m *Machine) Ask(request Request) string {
	m.tb.Helper()
	var reply Reply
	m.check(json.NewEncoder(m.agent).Encode(request))
	if m.check(m.agent.receive(&reply)); reply.Error != "" {
		m.tb.Fatalf("%s: %s: %s", request.Shell, reply.Error, reply.Output)
	}
	return strings.TrimSpace(reply.Output)
}

// Shell runs a script as root, which must succeed.
func (m *Machine) Shell(format string, args ...any) string {
	m.tb.Helper()
	return m.Ask(Request{Shell: fmt.Sprintf(format, args...)})
}

// Screen returns the red, green and blue of each pixel, or nil if the panel is not yet at its native size.
func (m *Machine) Screen() []byte {
	m.tb.Helper()
	m.QMP("screendump", map[string]any{"filename": "screen.ppm"})
	file, err := os.ReadFile(m.path("screen.ppm"))
	m.check(err)
	var size image.Point
	reader := bufio.NewReader(bytes.NewReader(file))
	_, err = fmt.Fscanf(reader, "P6\n%d %d\n255\n", &size.X, &size.Y)
	m.check(err)
	if size != m.Size {
		return nil
	}
	pixels, err := io.ReadAll(reader)
	m.check(err)
	return pixels
}

// Levels returns each level that an output pin has gone to since the machine was switched on: "1010".
func (m *Machine) Levels(pin int) (levels string) {
	trace, err := os.ReadFile(m.path("pins"))
	m.check(err)
	for _, match := range regexp.MustCompile(fmt.Sprintf(`setting output %d to (\d)`, pin)).FindAllSubmatch(trace, -1) {
		levels += string(match[1])
	}
	return levels
}

// Plug plugs in a disk image as a USB stick.
func (m *Machine) Plug(path string) {
	m.tb.Helper()
	m.QMP("human-monitor-command", map[string]any{"command-line": "drive_add 0 if=none,id=stick,format=raw,file=" + path})
	m.QMP("device_add", map[string]any{"driver": "usb-storage", "id": "usb", "drive": "stick", "removable": true})
}

// Pull pulls the stick out, with no warning.
func (m *Machine) Pull() { m.QMP("device_del", map[string]any{"id": "usb"}) }
