package system

import (
	"context"
	"errors"
	"slices"

	"github.com/godbus/dbus/v5"

	"headtable/internal/machine/device"
)

// A profile is NetworkManager's settings for one network, by section. Only it keeps the password.
type profile map[string]map[string]dbus.Variant

func (p point) profile(password string) (profile, error) {
	settings := profile{"802-11-wireless": {"ssid": dbus.MakeVariant([]byte(p.name))}}
	secure := func(method string) {
		settings["802-11-wireless-security"] = map[string]dbus.Variant{"key-mgmt": dbus.MakeVariant(method), "psk": dbus.MakeVariant(password)}
	}
	switch {
	case p.security&flagPassword != 0:
		secure("wpa-psk")
	case p.security&flagWPA3 != 0:
		secure("sae")
	case p.security&flagEnterprise != 0:
		return nil, errors.New("that network wants a user name too, which the kiosk cannot give; choose a guest network")
	case p.isPrivate && p.security == 0:
		return nil, errors.New("that network is of a kind that is too old to be safe; choose another")
	}
	return settings, nil
}

// Join implements [device.WiFi].
func (*WiFi) Join(name, password string) error {
	radio, err := findRadio()
	if err != nil {
		return err
	}
	points, err := pointsInReach(radio)
	if err != nil {
		return err
	}
	at := slices.IndexFunc(points, func(p point) bool { return p.name == name })
	if at < 0 {
		return errors.New("that network is no longer in reach")
	}
	settings, err := points[at].profile(password)
	if err != nil {
		return err
	}
	older := profilesOf(name)
	if err := connect(radio, points[at], settings); err != nil {
		return err
	}
	// These hold the old password. They go last, so that a failed try changes nothing.
	for _, path := range older {
		forget(path)
	}
	return nil
}

func profilesOf(name string) (paths []dbus.ObjectPath) {
	all, _ := get[[]dbus.ObjectPath](managerPath+"/Settings", networkManager+".Settings", "Connections")
	for _, path := range all {
		var settings profile
		err := call{networkManager, path, savedProfile + ".GetSettings"}.do(&settings)
		if ssid, _ := settings["802-11-wireless"]["ssid"].Value().([]byte); err == nil && string(ssid) == name {
			paths = append(paths, path)
		}
	}
	return paths
}

func forget(saved dbus.ObjectPath) {
	_ = call{networkManager, saved, savedProfile + ".Delete"}.do(nil) // one that stays only makes joining slower
}

// connect saves a profile and waits until it works. One that does not is deleted.
func connect(radio dbus.ObjectPath, p point, settings profile) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	bus, err := dbus.ConnectSystemBus(dbus.WithContext(ctx))
	if err != nil {
		return plainly(err)
	}
	defer bus.Close()
	changes := make(chan *dbus.Signal, 32)
	bus.Signal(changes)
	err = bus.AddMatchSignal(dbus.WithMatchObjectPath(radio), dbus.WithMatchInterface(anyDevice), dbus.WithMatchMember("StateChanged"))
	if err != nil {
		return plainly(err)
	}
	var saved, active dbus.ObjectPath
	err = bus.Object(networkManager, managerPath).
		CallWithContext(ctx, networkManager+".AddAndActivateConnection", 0, settings, radio, p.path).Store(&saved, &active)
	if err != nil {
		return plainly(err)
	}
	if err := outcome(changes, p); err != nil {
		forget(saved)
		return err
	}
	return nil
}

// outcome follows the radio's states until it has joined or failed.
func outcome(changes <-chan *dbus.Signal, p point) error {
	for change := range changes {
		var state, before, reason uint32
		switch err := dbus.Store(change.Body, &state, &before, &reason); {
		case err != nil: // the bus sends signals of its own too
		case state == stateConnected:
			return nil
		case state == stateFailed && reason == reasonPassword && p.security&flagWPA3 != 0:
			return device.ErrPasswordOrWPA3
		case state == stateFailed && reason == reasonPassword:
			return device.ErrWrongPassword
		case state == stateFailed && reason == reasonNoAddress:
			return errors.New("the network let the kiosk in but gave it no address; restart the router and try again")
		case state == stateFailed:
			return errors.New("the network would not let the kiosk join; try again, nearer the router if you can")
		}
	}
	return errors.New("the network did not answer in time; try again")
}
