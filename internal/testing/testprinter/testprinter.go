// Package testprinter runs a private CUPS server and a real IPP printer for a
// test, on a socket and on loopback only.
package testprinter

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"headtable/internal/testing/must"
	"headtable/internal/testing/testsize"
)

// Name is the printer's queue.
const Name = "desk"

// A Desk is the server and its one printer.
type Desk struct {
	// Socket is where the server listens.
	Socket string

	t              *testing.T
	dir            string
	port           int
	server, device *exec.Cmd
}

// Start starts both, until the test ends.
func Start(t *testing.T) *Desk {
	t.Helper()
	testsize.Long(t, "it waits on a real print server")
	dir, err := os.MkdirTemp("", "cups") //nolint:usetesting // a socket needs a short path, and lp must be able to enter it
	d := &Desk{Socket: dir + "/cups.sock", t: t, dir: dir}
	must.Succeed(d.t, err)
	t.Cleanup(func() { must.Succeed(d.t, os.RemoveAll(dir)) })
	must.Succeed(d.t, os.Chmod(dir, 0o755)) // under root, CUPS runs its filters as lp
	for _, folder := range []string{"etc", "spool", "cache", "state", "out", "keys"} {
		must.Succeed(d.t, os.Mkdir(filepath.Join(dir, folder), 0o755))
	}
	d.write("etc/cupsd.conf", "Listen %[1]s/cups.sock\nBrowsing Off\nWebInterface No\nDirtyCleanInterval 0\n"+
		"<Policy default>\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n")
	d.write("etc/cups-files.conf", "ServerRoot %[1]s/etc\nRequestRoot %[1]s/spool\nCacheDir %[1]s/cache\nStateDir %[1]s/state\n"+
		"ErrorLog %[1]s/errors\nAccessLog %[1]s/access\nPageLog %[1]s/pages\nPrintcap %[1]s/printcap\n")
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must.Succeed(d.t, err)
	d.port = free.Addr().(*net.TCPAddr).Port
	must.Succeed(d.t, free.Close())

	d.start("dbus-daemon", "--session", "--nofork", "--address=unix:path="+dir+"/bus") // ippeveprinter will not start without one
	d.await("unix", dir+"/bus")
	d.SwitchOn()
	d.StartServer()
	d.Run("lpadmin", "-p", Name, "-E", "-v", fmt.Sprintf("ipp://localhost:%d/ipp/print", d.port), "-m", "everywhere")
	d.Until("the queue has its driver", func() bool { _, err := os.Stat(dir + "/etc/ppd/" + Name + ".ppd"); return err == nil })
	return d
}

func (d *Desk) write(name, format string) {
	must.Succeed(d.t, os.WriteFile(filepath.Join(d.dir, name), fmt.Appendf(nil, format, d.dir), 0o644))
}

func (d *Desk) command(name string, args ...string) *exec.Cmd {
	if _, err := exec.LookPath(name); err != nil {
		name = "/usr/sbin/" + name
	}
	cmd := exec.Command(name, args...)
	cmd.Env = append(os.Environ(), "CUPS_SERVER="+d.Socket, "DBUS_SYSTEM_BUS_ADDRESS=unix:path="+d.dir+"/bus")
	return cmd
}

func (d *Desk) start(name string, args ...string) *exec.Cmd {
	cmd := d.command(name, args...)
	must.Succeed(d.t, cmd.Start())
	d.t.Cleanup(func() { stop(cmd) })
	return cmd
}

func stop(cmd *exec.Cmd) {
	if cmd.ProcessState == nil {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	}
}

// Until waits for something to be true. The limit only turns a hang into a failure.
func (d *Desk) Until(what string, holds func() bool) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			log, _ := os.ReadFile(d.dir + "/errors")
			d.t.Fatalf("waited in vain until %s\n%s", what, log)
		}
	}
}

func (d *Desk) await(network, address string) {
	d.Until(address+" listens", func() bool {
		conn, err := net.Dial(network, address)
		return err == nil && conn.Close() == nil
	})
}

// Run runs one of CUPS's commands against the server, and returns what it prints.
func (d *Desk) Run(name string, args ...string) string {
	d.t.Helper()
	out, err := d.command(name, args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s: %v: %s", name, err, out)
	}
	return string(out)
}

// StartServer starts CUPS.
func (d *Desk) StartServer() {
	d.server = d.start("cupsd", "-f", "-c", d.dir+"/etc/cupsd.conf", "-s", d.dir+"/etc/cups-files.conf")
	d.await("unix", d.Socket)
}

// StopServer stops CUPS.
func (d *Desk) StopServer() { stop(d.server) }

// SwitchOn starts the printer.
func (d *Desk) SwitchOn() {
	d.device = d.start("ippeveprinter", "-r", "off", "-n", "localhost", "-p", fmt.Sprint(d.port), "-k", "-d", d.dir+"/out",
		"-K", d.dir+"/keys", "-c", "/bin/true", "-f", "application/pdf,image/pwg-raster", "Desk")
	d.await("tcp", fmt.Sprint("127.0.0.1:", d.port))
}

// SwitchOff stops the printer.
func (d *Desk) SwitchOff() { stop(d.device) }

// Load puts that many sheets in the tray.
func (d *Desk) Load(sheets int) {
	trays := ""
	for tray := range 5 { // it counts as empty if any of them is
		trays += fmt.Sprintf("size%d=na_letter_8.5x11in&level%d=%d&", tray, tray, sheets)
	}
	reply, err := http.Get(fmt.Sprintf("http://localhost:%d/media?%s", d.port, trays))
	must.Succeed(d.t, err)
	must.Succeed(d.t, reply.Body.Close())
}

// Printed returns the paths of the documents that have reached the printer.
func (d *Desk) Printed() []string {
	paths, _ := filepath.Glob(d.dir + "/out/*.pdf")
	return paths
}
