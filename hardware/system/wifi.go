package system

import (
	"cmp"
	"errors"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/godbus/dbus/v5"

	"headtable/internal/machine/device"
	"headtable/internal/text/words"
)

const (
	networkManager = "org.freedesktop.NetworkManager"
	managerPath    = "/org/freedesktop/NetworkManager"
	anyDevice      = networkManager + ".Device"
	radioDevice    = anyDevice + ".Wireless"
	accessPoint    = networkManager + ".AccessPoint"
	savedProfile   = networkManager + ".Settings.Connection"
)

// These are NetworkManager's numbers.
const (
	kindWiFi = 2

	stateDisconnected = 30
	stateConnected    = 100
	stateFailed       = 120

	reasonNoAddress = 5
	reasonPassword  = 7

	flagPrivate    = 0x1
	flagPassword   = 0x100
	flagEnterprise = 0x200
	flagWPA3       = 0x400
)

// WiFi implements [device.WiFi] through NetworkManager. The zero WiFi is ready.
type WiFi struct {
	countryIsSet atomic.Bool
}

// get returns a property of one of NetworkManager's objects.
func get[T any](path dbus.ObjectPath, kind, name string) (value T, err error) {
	err = call{networkManager, path, properties + ".Get"}.do(&value, kind, name)
	return value, err
}

func findRadio() (dbus.ObjectPath, error) {
	devices, err := get[[]dbus.ObjectPath](managerPath, networkManager, "Devices")
	if err != nil {
		return "", err
	}
	for _, path := range devices {
		kind, kindErr := get[uint32](path, anyDevice, "DeviceType")
		isManaged, managedErr := get[bool](path, anyDevice, "Managed")
		if kindErr == nil && managedErr == nil && kind == kindWiFi && isManaged {
			return path, nil
		}
	}
	return "", errors.New("this kiosk has no Wi-Fi")
}

// Check implements [device.WiFi].
func (*WiFi) Check() error {
	_, err := findRadio()
	return err
}

// NeedsCountry implements [device.WiFi]. Raspberry Pi OS keeps the radio off until it has one.
func (w *WiFi) NeedsCountry() bool {
	_, err := os.Stat("/usr/bin/raspi-config")
	isPi := err == nil
	code, _ := os.ReadFile("/sys/module/cfg80211/parameters/ieee80211_regdom") // with no radio, there is none to set
	return isPi && strings.TrimSpace(string(code)) == "00" && !w.countryIsSet.Load()
}

// SetCountry implements [device.WiFi].
func (w *WiFi) SetCountry(code string) error {
	if err := runAsRoot("headtable-country@" + code + ".service"); err != nil {
		return words.Plainly("the country could not be set; check its letters", err)
	}
	w.countryIsSet.Store(true)
	return nil
}

// Networks implements [device.WiFi].
func (*WiFi) Networks() ([]device.Network, error) {
	radio, err := findRadio()
	if err != nil {
		return nil, err
	}
	err = call{networkManager, managerPath, properties + ".Set"}.do(nil, networkManager, "WirelessEnabled", dbus.MakeVariant(true))
	if err != nil {
		return nil, err
	}
	scan(radio)
	points, err := pointsInReach(radio)
	if err != nil {
		return nil, err
	}
	joined := joinedName(radio)
	var networks []device.Network
	for _, p := range points {
		isListed := slices.ContainsFunc(networks, func(n device.Network) bool { return n.Name == p.name })
		if p.name != "" && !isListed {
			networks = append(networks, device.Network{Name: p.name, Locked: p.isLocked(), Joined: p.name == joined})
		}
	}
	return networks, nil
}

// scan looks for networks afresh. If it cannot, those that were last seen will do.
func scan(radio dbus.ObjectPath) {
	awhile(15*time.Second, func() bool {
		state, _ := get[uint32](radio, anyDevice, "State")
		return state >= stateDisconnected
	})
	before, _ := get[int64](radio, radioDevice, "LastScan")
	err := call{networkManager, radio, radioDevice + ".RequestScan"}.do(nil, map[string]dbus.Variant{})
	if err != nil {
		return
	}
	awhile(15*time.Second, func() bool {
		latest, _ := get[int64](radio, radioDevice, "LastScan")
		return latest != before
	})
}

// A point is one of a network's transmitters.
type point struct {
	path     dbus.ObjectPath
	name     string
	strength byte
	// security holds the flags for every kind of WPA that it offers.
	security  uint32
	isPrivate bool
}

func (p point) isLocked() bool { return p.isPrivate || p.security&(flagPassword|flagWPA3) != 0 }

func readPoint(path dbus.ObjectPath) (point, error) {
	var all map[string]dbus.Variant
	if err := (call{networkManager, path, properties + ".GetAll"}).do(&all, accessPoint); err != nil {
		return point{}, err
	}
	name, _ := all["Ssid"].Value().([]byte)
	strength, _ := all["Strength"].Value().(byte)
	flags, _ := all["Flags"].Value().(uint32)
	wpa, _ := all["WpaFlags"].Value().(uint32)
	rsn, _ := all["RsnFlags"].Value().(uint32)
	return point{path: path, name: string(name), strength: strength, security: wpa | rsn, isPrivate: flags&flagPrivate != 0}, nil
}

// pointsInReach returns the strongest first.
func pointsInReach(radio dbus.ObjectPath) (points []point, err error) {
	var paths []dbus.ObjectPath
	err = call{networkManager, radio, radioDevice + ".GetAllAccessPoints"}.do(&paths)
	for _, path := range paths {
		if p, err := readPoint(path); err == nil { // it may have gone since
			points = append(points, p)
		}
	}
	slices.SortFunc(points, func(a, b point) int { return cmp.Compare(b.strength, a.strength) })
	return points, err
}

func joinedName(radio dbus.ObjectPath) string {
	state, _ := get[uint32](radio, anyDevice, "State")
	path, err := get[dbus.ObjectPath](radio, radioDevice, "ActiveAccessPoint")
	if err != nil || state != stateConnected {
		return ""
	}
	p, _ := readPoint(path) // with none, there is no name
	return p.name
}
