package monitors

import (
	"image"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"headtable/internal/testing/must"
)

func TestOnlyConnectedScreensAreListed(t *testing.T) {
	withSound := make([]byte, 256)
	copy(withSound[21:], []byte{121, 68})
	copy(withSound[128:], []byte{2, 3, 0, 0x70})
	folder := fstest.MapFS{}
	for name, text := range map[string]string{
		// A Pi keeps what an unplugged screen said of itself.
		"card0-HDMI-A-1/status": "disconnected\n", "card0-HDMI-A-1/edid": string(withSound),
		"card0-HDMI-A-2/status": "connected\n", "card0-HDMI-A-2/edid": string(withSound), "card0-HDMI-A-2/modes": "1920x1080\n640x480\n",
		"card0-Writeback-1/status": "unknown\n", "card0-Writeback-2/status": "connected\n",
		"card1-DSI-2/status": "connected\n", "card1-DSI-2/modes": "720x1280\n",
	} {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	got := Connected(folder)
	for i := range got {
		got[i].checksum = 0
	}
	want := []Monitor{
		{Card: "card0", Name: "HDMI-A-2", Pixels: image.Pt(1920, 1080), Millimeters: image.Pt(1210, 680), TakesSound: true},
		{Card: "card1", Name: "DSI-2", Pixels: image.Pt(720, 1280), BuiltIn: true},
	}
	must.Equal(t, "the screens", got, want)
}

func TestAShapeIsNoSize(t *testing.T) {
	for _, mm := range []image.Point{{}, {160, 90}, {160, 100}, {16, 9}, {16, 10}, {1600, 900}, {1600, 1000}, {90, 160}, {790, 0}} {
		if IsTrueSize(mm) {
			t.Errorf("%v is believed", mm)
		}
	}
	for _, mm := range []image.Point{{154, 86}, {344, 194}, {1210, 680}} {
		if !IsTrueSize(mm) {
			t.Errorf("%v is not believed", mm)
		}
	}
}

func screen(socket string, width, height int) Monitor {
	return Monitor{Card: "card0", Name: socket, Millimeters: image.Pt(width, height), checksum: uint32(width)}
}

var (
	none      Monitor
	ribbon    = Monitor{Card: "card1", Name: "DSI-1", BuiltIn: true}
	panel     = screen("HDMI-A-2", 340, 190)
	nameless  = screen("HDMI-A-2", 0, 0)
	boaster   = screen("HDMI-A-2", 700, 390)
	tv        = screen("HDMI-A-1", 1210, 680)
	shapeOnly = screen("HDMI-A-1", 160, 90)
	monitor   = screen("HDMI-A-1", 530, 300)
)

func sure(panel, tv Monitor) Arrangement { return Arrangement{Panel: panel, Television: tv} }
func guess(panel, tv Monitor) Arrangement {
	return Arrangement{Panel: panel, Television: tv, InDoubt: true}
}

func TestArrange(t *testing.T) {
	for name, c := range map[string]struct {
		plugged             []Monitor
		known, before, want Arrangement
	}{
		"nothing":                          {},
		"a panel":                          {plugged: []Monitor{panel}, want: sure(panel, none)},
		"a ribbon panel and a television":  {plugged: []Monitor{tv, ribbon}, want: sure(ribbon, tv)},
		"both at the first start":          {plugged: []Monitor{tv, panel}, want: guess(panel, tv)},
		"a panel that gives no size":       {plugged: []Monitor{tv, nameless}, want: guess(nameless, tv)},
		"a television that gives a shape":  {plugged: []Monitor{shapeOnly, panel}, want: guess(panel, shapeOnly)},
		"both give the wrong idea":         {plugged: []Monitor{monitor, boaster}, want: guess(monitor, boaster)},
		"both, once one has been touched":  {plugged: []Monitor{monitor, boaster}, known: sure(boaster, monitor), want: sure(boaster, monitor)},
		"a new television":                 {plugged: []Monitor{monitor, boaster}, known: sure(boaster, tv), want: sure(boaster, monitor)},
		"a panel that says nothing today":  {plugged: []Monitor{monitor, nameless}, known: sure(panel, monitor), want: sure(nameless, monitor)},
		"staff chose against the ribbon":   {plugged: []Monitor{ribbon, panel}, known: sure(panel, ribbon), want: sure(panel, ribbon)},
		"the cables have changed places":   {plugged: []Monitor{screen("HDMI-A-1", 340, 190), boaster}, known: sure(panel, tv), want: guess(screen("HDMI-A-1", 340, 190), boaster)},
		"the panel is slow to start":       {plugged: []Monitor{shapeOnly}, known: sure(panel, shapeOnly), want: guess(none, shapeOnly)},
		"the panel drops out":              {plugged: []Monitor{monitor}, before: guess(panel, monitor), want: guess(none, monitor)},
		"the television is pulled":         {plugged: []Monitor{boaster}, known: sure(boaster, tv), before: sure(boaster, tv), want: sure(boaster, none)},
		"a large screen, alone":            {plugged: []Monitor{tv}, want: guess(none, tv)},
		"that, once it has been touched":   {plugged: []Monitor{tv}, known: sure(tv, none), want: sure(tv, none)},
		"and then a real panel":            {plugged: []Monitor{tv, panel}, known: sure(tv, none), before: sure(tv, none), want: guess(panel, tv)},
		"news of nothing, in mid-question": {plugged: []Monitor{tv, panel}, before: guess(tv, panel), want: guess(tv, panel)},
	} {
		must.Equal(t, name, Arrange(c.plugged, c.known.Known(), c.before), c.want)
	}
}

func TestWhatIsKnownIsKept(t *testing.T) {
	dir := t.TempDir()
	known := sure(panel, tv).Known()
	must.Succeed(t, known.Save(dir))
	must.Equal(t, "what is known", Recall(dir), known)
}

func TestFileThatNamesOnlyTheTelevisionIsRead(t *testing.T) {
	dir := t.TempDir()
	must.Succeed(t, os.WriteFile(filepath.Join(dir, "television"), []byte("HDMI-A-1 00000212"), 0o600))
	must.Equal(t, "the arrangement", Arrange([]Monitor{monitor, boaster}, Recall(dir), Arrangement{}), guess(boaster, monitor))
}
