package testvm

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A Debian machine has an ordinary system, with the agent installed. QEMU loads its kernel.
type Debian struct {
	*Machine
	folder string
	board  board
}

// A board is how QEMU emulates one architecture for a [Debian] machine.
type board struct {
	console string
	options []string
	hasPins bool
}

var boards = map[string]board{
	"arm64": {
		console: "ttyAMA0", hasPins: true,
		options: []string{"-M", "virt,acpi=off", "-cpu", "cortex-a72", "-trace", "pl061_set_output", "-D", "pins"},
	},
	"amd64": {console: "ttyS0", options: []string{"-M", "q35"}},
}

const installedAgent = `[Unit]
DefaultDependencies=no
After=sysinit.target
[Service]
ExecStart=/root/agent
Restart=always
`

// NewDebian copies the machine that make-machine.sh left in a folder. Each file goes into /root, under its key.
func NewDebian(tb testing.TB, spec Spec, folder string, files map[string]string) *Debian {
	d := &Debian{Machine: newMachine(tb, spec), folder: folder, board: boards[spec.Arch]}
	d.check(os.WriteFile(d.path("agent.service"), []byte(installedAgent), 0o644))
	d.Host("cp", "--sparse=always", filepath.Join(folder, "disk"), d.path("disk"))

	script := []string{
		"cd /etc/systemd/system",
		"write " + d.path("agent.service") + " agent.service",
		"cd multi-user.target.wants",
		"symlink agent.service ../agent.service",
		"cd /root",
		"write " + d.buildAgent() + " agent",
	}
	for name, path := range files {
		script = append(script, "write "+path+" "+name)
	}
	write := exec.Command("/sbin/debugfs", "-w", "-f", "-", d.path("disk"))
	write.Stdin = strings.NewReader(strings.Join(script, "\n") + "\n")
	run(tb, write)
	return d
}

// Boot switches the machine on without some kernel modules, and waits for its agent.
func (d *Debian) Boot(blacklist ...string) {
	d.tb.Helper()
	// Without gpio_keys, QEMU's power button is a plain GPIO line.
	kernel := "quiet module_blacklist=gpio_keys console=" + d.board.console + " modprobe.blacklist=" + strings.Join(blacklist, ",")
	if d.hasTelevision {
		kernel += " video=Virtual-2:e"
	}
	d.start(d.board.options, d.peripherals("virtio-gpu-pci"), []string{
		"-kernel", filepath.Join(d.folder, "kernel"), "-append", kernel,
		"-initrd", filepath.Join(d.folder, "initramfs"),
		"-drive", "file=disk,format=raw,if=none,id=card",
	})
	d.AwaitAgent()
}

// HasPins reports whether the machine has GPIO.
func (d *Debian) HasPins() bool { return d.board.hasPins }
