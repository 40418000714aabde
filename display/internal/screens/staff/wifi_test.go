package staff_test

import (
	"io/fs"
	"net/url"
	"os"
	"strings"
	"syscall"
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/internal/machine/device"
	"headtable/internal/testing/must"
)

const password = "Maple (Court) ~9 "

func withWiFi(r *rig.Rig) {
	r.Machine.Networks = []device.Network{{Name: "Maple", Locked: true}, {Name: "Guests", Joined: true}, {Name: strings.Repeat("W", 32)}}
	r.Machine.Password = password
	r.GoHome()
}

// typeSecret uses the keys on the screen, looking through their layers.
func typeSecret(r *rig.Rig, text string) {
	for _, key := range text {
		label := strings.NewReplacer(" ", "Space").Replace(strings.ToUpper(string(key)))
		for r.Find(label) < 0 {
			r.TapTarget(max(r.Find("123"), r.Find("( )"), r.Find("abc")))
		}
		if 'A' <= key && key <= 'Z' {
			r.Tap("Capital")
		}
		r.Tap(label)
	}
}

func TestStaffJoinWiFi(t *testing.T) {
	rig.Everywhere(t, func(t *testing.T, r *rig.Rig) {
		r.Tap("Staff")
		if strings.Contains(r.ReadAll(), "Wi-Fi") {
			t.Error("the button is there with no Wi-Fi")
		}
		withWiFi(r)
		r.Machine.NeedsCountry = true
		r.Tap("Staff", "Wi-Fi", "United States", "Maple", "A", "Done")
		r.See("at least 8")
		typeSecret(r, "1234567")
		r.Tap("Done")
		r.See("wrong password")
		r.Tap("Try again")
		r.Shown = func() {
			if strings.Contains(r.Text(), "Court") {
				t.Errorf("the password shows: %s", r.Text())
			}
		}
		typeSecret(r, password)
		r.Tap("Done")
		r.See("The kiosk is on Maple")
		must.Equal(t, "what the machine did", r.Machine.Did(), []string{"country US", "join Maple"})
		files, _ := fs.Glob(os.DirFS(r.Dir), "*.*")
		for _, name := range files {
			if content, _ := fs.ReadFile(os.DirFS(r.Dir), name); strings.Contains(string(content), "Court") {
				t.Errorf("%s holds the password", name)
			}
		}
	})
}

// The rig's audit fails the test if any of these screens shows the error as it came.
func TestTheSystemsOwnErrorsReachNoScreen(t *testing.T) {
	for _, fault := range []error{
		&url.Error{Op: "Post", URL: "http://localhost/", Err: syscall.ECONNREFUSED},
		&fs.PathError{Op: "open", Path: "/media/stick", Err: syscall.EACCES},
	} {
		r := rig.New(t, rig.Large, 0)
		withWiFi(r)
		r.Machine.Fault = fault
		for _, path := range []string{
			"Printer|Which printer", "Printer|Print queue", "Wi-Fi", "USB stick|Save a backup", "Switch off|Restart", "Clock|Use the network’s time",
		} {
			r.TapAll("Staff|" + path)
			r.See("Something went wrong")
			r.GoHome()
		}
	}
}

func TestRefusalByAWPA3NetworkNamesBothCauses(t *testing.T) {
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) {
		withWiFi(r)
		r.Machine.IsWPA3 = true
		r.Tap("Staff", "Wi-Fi", "Maple")
		typeSecret(r, "12345678")
		r.Tap("Done")
		r.See("Either the password is wrong", "WPA2")
	})
}
