package image

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"headtable/internal/testing/must"
)

func TestGRUBChoosesASlot(t *testing.T) {
	for _, c := range []struct {
		name, notes, damaged string
		// starts are the slots of four starts in a row, in none of which the kiosk shows.
		starts string
	}{
		{name: "a new card", notes: "ORDER=A B\nA_OK=1\nB_OK=0", damaged: "B", starts: "AAAA"},
		{name: "an update", notes: "ORDER=B A\nA_OK=1\nB_OK=1", starts: "BBBA"},
		{name: "the next update", notes: "ORDER=A B\nA_OK=1\nB_OK=1", starts: "AAAB"},
		{name: "a half-written slot", notes: "ORDER=B A\nA_OK=1\nB_OK=0", starts: "AAAA"},
		{name: "a slot that cannot be read", notes: "ORDER=B A\nA_OK=1\nB_OK=1", damaged: "B", starts: "AAAA"},
		{name: "no tries left", notes: "ORDER=B A\nA_OK=1\nA_TRY=3\nB_OK=1\nB_TRY=3", starts: "BBBB"},
		{name: "lost notes", damaged: "A", starts: "BBBB"},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := newDisk(t, c.notes, c.damaged)
			var starts strings.Builder
			for range c.starts {
				starts.WriteString(d.start())
			}
			must.Equal(t, "the slots that start", starts.String(), c.starts)
		})
	}
}

// A disk is laid out as a card is, with a mebibyte for each partition.
type disk struct {
	t   *testing.T
	dir string
}

const bootPartition = "disk@@1M"

func newDisk(t *testing.T, notes, damaged string) disk {
	d := disk{t, t.TempDir()}
	d.run("truncate", "--size", "4M", "disk")
	d.write("partitions", "1M,1M\n2M,1M\n3M,1M\n")
	d.run("sh", "-c", "/sbin/sfdisk disk <partitions")

	d.run("grub-editenv", "grubenv", "create")
	if notes != "" {
		d.run("grub-editenv", append([]string{"grubenv", "set"}, strings.Split(notes, "\n")...)...)
	}
	d.run("mformat", "-i", bootPartition, "-T", "2048", "::")
	d.run("mcopy", "-i", bootPartition, "grubenv", "::")

	d.write("root/boot/options.cfg", "set options=quiet\n")
	d.run("mksquashfs", "root", "system")
	for slot, mebibyte := range map[string]string{"A": "2", "B": "3"} {
		if slot != damaged {
			d.run("dd", "if=system", "of=disk", "bs=1M", "seek="+mebibyte, "conv=notrunc")
		}
	}

	// GRUB's emulator cannot start a kernel, so it notes what it would have started.
	const setUp = `set root=hd0,msdos1
		set prefix=($root)
		function note { set STARTED=$2; save_env STARTED; halt; }
	`
	script := string(must.Read(t, "boot/grub.cfg"))
	d.write("grub.cfg", setUp+strings.Replace(script, "if linux ", "if note ", 1))
	d.write("device.map", fmt.Sprintf("(hd0) %s/disk\n", d.dir))
	return d
}

// start returns the slot that GRUB chooses.
func (d disk) start() string {
	d.run("timeout", "60", "grub-emu", "--device-map", "device.map", "--root", "host", "--directory", d.dir)
	_, slot, _ := strings.Cut(d.run("mtype", "-i", bootPartition, "::grubenv"), "STARTED=rauc.slot=")
	slot, _, _ = strings.Cut(slot, "\n")
	return slot
}

func (d disk) write(name, text string) {
	path := filepath.Join(d.dir, name)
	must.Succeed(d.t, os.MkdirAll(filepath.Dir(path), 0o755))
	must.Succeed(d.t, os.WriteFile(path, []byte(text), 0o644))
}

func (d disk) run(program string, args ...string) string {
	d.t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Dir = d.dir
	cmd.Env = append(os.Environ(), "TERM=vt100")
	out, err := cmd.CombinedOutput()
	if err != nil {
		d.t.Fatalf("%v: %v: %q", cmd, err, out)
	}
	return string(out)
}
