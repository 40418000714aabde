// Package testdisk gives a test a small file system of its own, which the
// kernel really does fill or lock.
package testdisk

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"headtable/internal/testing/must"
)

const inside = "HEADTABLE_TEST_HAS_OWN_MOUNTS"

// A Disk is a file system of a few megabytes.
type Disk struct {
	Dir string
	t   *testing.T
}

// Run calls test with a disk. It runs the calling test again in a process with
// private mounts, which needs no privilege, and skips it where that is barred.
func Run(t *testing.T, test func(*Disk)) {
	t.Helper()
	if os.Getenv(inside) != "" {
		disk := &Disk{t.TempDir(), t}
		if err := syscall.Mount("tmpfs", disk.Dir, "tmpfs", 0, "size=4m"); err != nil {
			cannotMount(t, err, nil)
		}
		t.Cleanup(func() { must.Succeed(t, syscall.Unmount(disk.Dir, syscall.MNT_DETACH)) })
		test(disk)
		return
	}
	child := exec.Command(os.Args[0], "-test.v", "-test.timeout=0", "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), inside+"=1")
	child.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	out, err := child.CombinedOutput()
	if _, ran := errors.AsType[*exec.ExitError](err); ran {
		t.Fatalf("%s", out)
	}
	if err != nil || bytes.Contains(out, []byte("--- SKIP")) {
		cannotMount(t, err, out)
	}
	t.Logf("%s", out)
}

// cannotMount skips the test. Under CI it fails, since nobody would see a skip.
func cannotMount(t *testing.T, err error, output []byte) {
	t.Helper()
	const why = "this system allows no private mounts: %v\n%s"
	if os.Getenv("CI") == "true" {
		t.Fatalf(why, err, output)
	}
	t.Skipf(why, err, output)
}

func (d *Disk) ballast() string { return filepath.Join(d.Dir, "ballast") }

// Cover hides a folder behind an empty one, for this test alone.
func (d *Disk) Cover(dir string) {
	must.Succeed(d.t, syscall.Mount("tmpfs", dir, "tmpfs", 0, "size=4m"))
}

// Overlay returns a folder on an overlay file system, which keeps its changes on the disk.
func (d *Disk) Overlay() string {
	for _, name := range []string{"lower", "upper", "work", "merged"} {
		must.Succeed(d.t, os.Mkdir(filepath.Join(d.Dir, name), 0o700))
	}
	merged := filepath.Join(d.Dir, "merged")
	layers := fmt.Sprintf("lowerdir=%[1]s/lower,upperdir=%[1]s/upper,workdir=%[1]s/work", d.Dir)
	if err := syscall.Mount("overlay", merged, "overlay", 0, layers); err != nil {
		cannotMount(d.t, err, nil)
	}
	return merged
}

// Fill takes all the room that is left.
func (d *Disk) Fill() {
	file, err := os.OpenFile(d.ballast(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	must.Succeed(d.t, err)
	for err == nil {
		_, err = file.Write(make([]byte, 4096))
	}
	must.Succeed(d.t, file.Close())
}

// Free gives back what Fill took.
func (d *Disk) Free() { must.Succeed(d.t, os.Remove(d.ballast())) }

// SetReadOnly locks or unlocks the disk. No file may be open for writing.
func (d *Disk) SetReadOnly(on bool) {
	flags := uintptr(syscall.MS_REMOUNT)
	if on {
		flags |= syscall.MS_RDONLY
	}
	must.Succeed(d.t, syscall.Mount("", d.Dir, "", flags, ""))
}
