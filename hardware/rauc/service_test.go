package rauc

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"headtable/internal/machine/device"
	"headtable/internal/testing/must"
)

// A card is RAUC's real service on a private bus, with files for slots and a script for a boot loader. It has started from slot A.
type card struct {
	t      *testing.T
	dir    string
	system []byte
}

const cardConf = `[system]
compatible=headtable-pi
bootloader=custom
mountprefix=%[1]s/mnt
statusfile=%[1]s/status
[keyring]
path=ours.pem
use-bundle-signing-time=true
[handlers]
bootloader-custom-backend=%[1]s/loader
pre-install=%[1]s/check
[slot.rootfs.0]
device=%[1]s/a
type=raw
bootname=A
[slot.rootfs.1]
device=%[1]s/b
type=raw
bootname=B
`

const loader = `#!/bin/sh
case $1 in
get-primary) echo A ;;
get-state) echo good ;;
*) echo "$*" >>"$0.log" ;;
esac
`

func newCard(t *testing.T) *card {
	for _, tool := range []string{"rauc", "dbus-daemon", "mksquashfs", "openssl"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skip(err)
		}
	}
	c := &card{t: t, dir: t.TempDir(), system: make([]byte, 1<<18)}
	_, _ = rand.NewChaCha8([32]byte{}).Read(c.system) // it never fails
	for name, text := range map[string]string{
		"system.conf": fmt.Sprintf(cardConf, c.dir), "loader": loader, "loader.log": "", "check": "#!/bin/sh\n", "a": "", "b": "",
	} {
		c.write(name, text)
	}
	c.makeKey("ours")

	daemon := exec.Command("dbus-daemon", "--session", "--print-address", "--address=unix:tmpdir="+os.TempDir())
	output, err := daemon.StdoutPipe()
	must.Succeed(t, err)
	c.start(daemon)
	address, err := bufio.NewReader(output).ReadString('\n')
	must.Succeed(t, err)
	t.Setenv("DBUS_SYSTEM_BUS_ADDRESS", strings.TrimSpace(address))
	t.Setenv("DBUS_STARTER_BUS_TYPE", "system")

	c.start(exec.Command("rauc", "service", "--conf", c.path("system.conf"), "--override-boot-slot=A"))
	c.awaitService()
	return c
}

func (c *card) awaitService() {
	bus, err := connect()
	must.Succeed(c.t, err)
	defer bus.Close()
	for end := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		var isUp bool
		must.Succeed(c.t, bus.BusObject().Call("org.freedesktop.DBus.NameHasOwner", 0, service).Store(&isUp))
		if isUp {
			return
		}
		if time.Now().After(end) {
			c.t.Fatal("RAUC did not start")
		}
	}
}

func (c *card) path(name string) string { return filepath.Join(c.dir, name) }

func (c *card) write(name, text string) string {
	must.Succeed(c.t, os.WriteFile(c.path(name), []byte(text), 0o700))
	return c.path(name)
}

func (c *card) start(command *exec.Cmd) {
	must.Succeed(c.t, command.Start())
	c.t.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	})
}

func (c *card) run(name string, args ...string) {
	command := exec.Command(name, args...)
	command.Dir = c.dir
	if output, err := command.CombinedOutput(); err != nil {
		c.t.Fatalf("%s: %v\n%s", name, err, output)
	}
}

// makeKey gives every key the same name, as the build does.
func (c *card) makeKey(name string) {
	c.run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-noenc", "-subj", "/CN=Updates", "-keyout", name+".key", "-out", name+".pem")
}

// bundle returns the contents of an update to version 1.0.8.
func (c *card) bundle(machine, key, format string) string {
	const manifest = "[update]\ncompatible=%s\nversion=1.0.8\n[bundle]\nformat=%s\n[meta.headtable]\ndata-format=5\n[image.rootfs]\nfilename=system.img\n"
	must.Succeed(c.t, os.MkdirAll(c.path("stage"), 0o700))
	c.write("stage/manifest.raucm", fmt.Sprintf(manifest, machine, format))
	c.write("stage/system.img", string(c.system))
	c.run("rauc", "bundle", "--key", key+".key", "--cert", key+".pem", "stage", "made.raucb")
	defer os.Remove(c.path("made.raucb"))
	return string(must.Read(c.t, c.path("made.raucb")))
}

// toldLoader returns the changes that the boot loader was asked for.
func (c *card) toldLoader() string { return string(must.Read(c.t, c.path("loader.log"))) }

// kiosk returns the updater of some version, in some start of the computer.
func (c *card) kiosk(running device.Bundle, boot string) *Updater {
	return &Updater{Running: running, Dir: c.dir, Boot: boot}
}
