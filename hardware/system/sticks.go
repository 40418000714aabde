package system

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/godbus/dbus/v5"

	"headtable/internal/machine/device"
	"headtable/internal/slice"
	"headtable/internal/text/words"
)

const (
	udisks     = "org.freedesktop.UDisks2"
	udisksPath = "/org/freedesktop/UDisks2"
	manager    = "org.freedesktop.DBus.ObjectManager"
	filesystem = udisks + ".Filesystem"
)

// An object is the properties of each of its interfaces.
type object map[string]map[string]dbus.Variant

func property[T any](o object, kind, name string) T {
	value, _ := o[udisks+"."+kind][name].Value().(T)
	return value
}

func (o object) mountPoints() []string {
	points := property[[][]byte](o, "Filesystem", "MountPoints")
	return slice.Map(points, func(point []byte) string { return strings.TrimRight(string(point), "\x00") })
}

// volumes returns the file systems on USB drives, less any drive that the system itself is running from.
func volumes() (map[dbus.ObjectPath]object, error) {
	var objects map[dbus.ObjectPath]object
	if err := (call{udisks, udisksPath, manager + ".GetManagedObjects"}).do(&objects); err != nil {
		return nil, words.Plainly("USB sticks cannot be used just now; restart the kiosk", err)
	}
	driveOf := func(o object) dbus.ObjectPath { return property[dbus.ObjectPath](o, "Block", "Drive") }
	systems := map[dbus.ObjectPath]bool{}
	for _, o := range objects {
		if slices.ContainsFunc(o.mountPoints(), func(point string) bool { return !strings.Contains(point, "/media/") }) {
			systems[driveOf(o)] = true
		}
	}
	found := maps.Clone(objects)
	maps.DeleteFunc(found, func(_ dbus.ObjectPath, o object) bool {
		return o[filesystem] == nil || systems[driveOf(o)] || property[bool](o, "Block", "HintIgnore") ||
			property[string](objects[driveOf(o)], "Drive", "ConnectionBus") != "usb"
	})
	return found, nil
}

// Sticks implements [device.Sticks].
func Sticks() (sticks []device.Stick, err error) {
	found, err := volumes()
	for _, path := range slices.Sorted(maps.Keys(found)) {
		if kind := property[string](found[path], "Block", "IdType"); kind == "vfat" || kind == "exfat" {
			sticks = append(sticks, device.Stick{
				Name:   cmp.Or(property[string](found[path], "Block", "IdLabel"), "USB stick"),
				Volume: kind + " " + property[string](found[path], "Block", "IdUUID"),
				Use:    func(work func(string) error) error { return use(path, work) },
			})
		}
	}
	if len(sticks) == 0 && len(found) > 0 {
		return nil, errors.New("this stick is of a kind that the kiosk cannot read; use one formatted as FAT32 or exFAT")
	}
	return sticks, err
}

// turns holds a mutex for each volume, so that a backup never unmounts a stick that staff are reading.
var turns sync.Map

func use(volume dbus.ObjectPath, work func(dir string) error) error {
	turn, _ := turns.LoadOrStore(volume, &sync.Mutex{})
	turn.(*sync.Mutex).Lock()
	defer turn.(*sync.Mutex).Unlock()
	dir, err := mount(volume)
	if err != nil {
		return err
	}
	workErr := work(dir)
	unmountErr := call{udisks, volume, filesystem + ".Unmount"}.do(nil, map[string]dbus.Variant{})
	err = errors.Join(workErr, unmountErr)
	if err != nil && hasGone(volume) {
		return device.ErrPulled
	}
	return err
}

func mount(volume dbus.ObjectPath) (dir string, err error) {
	found, err := volumes()
	if err != nil {
		return "", err
	}
	if found[volume] == nil {
		return "", device.ErrPulled
	}
	// It is mounted already if the kiosk was killed while using it.
	if points := found[volume].mountPoints(); len(points) > 0 {
		return points[0], nil
	}
	options := map[string]dbus.Variant{"options": dbus.MakeVariant("noexec,nosuid,nodev")}
	err = call{udisks, volume, filesystem + ".Mount"}.do(&dir, options)
	if err != nil {
		return "", words.Plainly("the stick cannot be opened; try another", err)
	}
	return dir, nil
}

// hasGone asks the kernel, which knows at once that a drive has been pulled. udisks knows only later.
func hasGone(volume dbus.ObjectPath) bool {
	_, err := os.Stat(filepath.Join("/sys/class/block", filepath.Base(string(volume))))
	return err != nil
}

// WatchSticks calls plugged for each stick that arrives, until the context ends.
func WatchSticks(ctx context.Context, plugged func()) error {
	bus, err := dbus.ConnectSystemBus(dbus.WithContext(ctx))
	if err != nil {
		return err
	}
	defer bus.Close()
	signals := make(chan *dbus.Signal, 16)
	bus.Signal(signals)
	if err := bus.AddMatchSignal(dbus.WithMatchObjectPath(udisksPath), dbus.WithMatchInterface(manager)); err != nil {
		return err
	}
	// Asking also starts udisks. A stick that was left in overnight is not news.
	known, _ := volumes() // if udisks is slow to start, its first signal makes up for that
	for range signals {
		if now, err := volumes(); err == nil {
			if slices.ContainsFunc(slices.Collect(maps.Keys(now)), func(path dbus.ObjectPath) bool { return known[path] == nil }) {
				plugged()
			}
			known = now
		}
	}
	return nil
}

// Folder returns a folder that stands in for a stick, on a desktop.
func Folder(dir string) device.Sticks {
	use := func(work func(string) error) error {
		if err := os.MkdirAll(dir, 0o750); err != nil {
			return err
		}
		return work(dir)
	}
	return func() ([]device.Stick, error) {
		return []device.Stick{{Name: dir, Volume: dir, Fixed: true, Use: use}}, nil
	}
}
