package staff_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"headtable/display/internal/app"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
	"headtable/input"
	"headtable/internal/machine/printqueue"
	"headtable/internal/room"
	"headtable/internal/room/config"
	"headtable/internal/testing/testsize"
)

func TestFirstStartAsksOnce(t *testing.T) {
	rig.Everywhere(t, func(t *testing.T, r *rig.Rig) {
		r = rig.First(t, r.Panel, r.Look.Size, r.Dir)
		r.See("Welcome", "Skip")
		r.Tap("Room name")
		r.Type("maple room")
		r.Tap("Done", "Real bell", "Yes", "Printer", "Brother…", "All right", "Staff PIN")
		r.EnterPIN("0420")
		r.EnterPIN("0420")
		r.Tap("I have kept it", "Done")
		r = rig.First(t, r.Panel, r.Look.Size, r.Dir)
		if applied := r.Machine.Applied(); !r.Nav.AtHome() || applied.Room.Name != "Maple Room" || applied.Bell.Pin == nil || !r.Room.PIN.IsSet() {
			t.Errorf("after a restart: %s, %+v", r.Text(), applied)
		}
	})
}

func TestSkipLeavesEverythingAsItWas(t *testing.T) {
	r := rig.First(t, rig.Panels[0], 0, t.TempDir())
	r = rig.First(t, r.Panel, 0, r.Dir) // the power went before anyone answered
	r.Tap("Skip")
	r = rig.First(t, r.Panel, 0, r.Dir)
	if !r.Nav.AtHome() || len(r.Machine.Applied().Pins()) > 0 {
		t.Error(r.Text())
	}
}

func TestPINKeepsResidentsOutOfTheStaffAreaOnly(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.LockOut()
	r.Tap("Learn a game", "Dice", "Pig", "Full rules", "Contents", "Print", "One-minute card", "Print…", "Home", "Big games", "Just the bell", "Ring the bell", "Home", "Staff")
	for range 3 {
		r.EnterPIN("4200")
		r.See("That is not the PIN.")
	}
	r = r.Restart()
	r.Tap("Staff")
	r.EnterPIN("0420")
	r.See("Too many wrong tries. Wait 1 minute.")
	r.Wait(30 * time.Second)
	for name, leave := range map[string]func(){
		"going Home": func() { r.Tap("Home") },
		"idling":     func() { r.Wait(5 * time.Minute); r.Wait(30 * time.Second) },
		"the bell":   func() { r.Bell.Press(); r.Wait(time.Minute); r.Tap("Back") },
	} {
		r.EnterPIN("0420")
		r.Tap("People")
		leave()
		if !r.Nav.AtHome() {
			t.Fatalf("after %s: %s", name, r.Text())
		}
		r.Tap("Staff")
		r.See("Tap the staff PIN.")
	}
}

func TestSettingsTakeEffectAndLast(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Tap("Staff", "Name and notice", "Notice on Home", "Clear")
	r.Type("tea at 3. all welcome!")
	r.Tap("Done", "Back", "Screen", "Usual colors", "White on dark", "Brightness", "70%", "Ignore a second tap", "For 1 sec", "Go back to Home", "After 10 minutes",
		"Dim the screen", "Never", "Dark at night", "9 pm", "7 am", "One switch", "1 second a step", "Which way up", "Screen size", "Box is too long", "It fits", "Back",
		"Sound and bell", "Volume", "60%", "Real buttons", "Yes", "How the bell rings", "Gentle", "Bell is quiet", "1 pm", "3 pm", "Back",
		"Printer", "Paper", "A4", "Residents’ limit", "No limit", "Where to collect", "Clear")
	r.Type("from pat")
	r.Tap("Done", "Back", "Screen", "Usual text size", "Large", "Home")
	want := config.Default()
	want.Room.Notice = "Tea at 3. All welcome!"
	want.Screen = config.Screen{Diagonal: 8, TextSize: 2, Theme: "dark", IdleMinutes: 10, BounceMS: 1000, UpsideDown: true, Brightness: 70, ScanSeconds: 1, NightFrom: 21, NightUntil: 7}
	want.Sound.Volume = 60
	want.Buttons = config.UsualButtons()
	want.Bell = config.Bell{Pattern: "gentle", QuietFrom: 13, QuietUntil: 15}
	want.Printer = config.Printer{Paper: "a4", Collect: "from pat"}
	for _, r := range []*rig.Rig{r, rig.At(t, r.Panel, 0, r.Dir)} {
		if differences := r.Machine.Applied().Since(want); len(differences) > 0 || r.Look.Theme != scene.Dark || r.Look.Size != 1 {
			t.Errorf("%v, %+v", differences, r.Look)
		}
	}
}

func TestClockAndPower(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Tap("Staff", "Clock", "Time zone", "Somewhere else", "America", "Toronto")
	r.See("Sep 16, 2026, 10:30 am")
	r.Tap("Date and time", "Year", "2027", "Month", "February", "Day", "3", "0", "Done", "Set the clock")
	r.See("February does not have that many days.")
	r.Tap("All right", "Day", "3", "Done", "Hour", "4 pm", "Set the clock", "Back", "Switch off", "Shut down")
	if did := r.Machine.Did(); !slices.Equal(did, []string{"set 2027-02-03T16:30:00-05:00", "shut down"}) {
		t.Error(did)
	}
}

func TestANewCardShowsNoTimeUntilItHasAZone(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Machine.HasNoZone = true
	r.Wait(time.Minute)
	r.Tap("Staff: set the clock", "Hawaii")
	r.See("Date and time")
	r.Tap("Home")
	r.SeeNo("set the clock")
	r.See("4:31")
}

func TestRoomArrangesItsGames(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Tap("Staff", "Games", "In the drawer", "Dominoes", "Done", "Change a game", "Beetle", "Hidden", "Back",
		"Pig", "On Home", "House rules", "Play to what score?", "50", "Done", "House note")
	r.Type("use the big die")
	r.Tap("Done", "Home", "Learn a game", "Dice")
	if strings.Contains(r.ReadAll(), "Beetle") {
		t.Error("a hidden game is listed")
	}
	r.Tap("Home", "Learn a game", "Find a game", "2")
	if found := r.ReadAll(); !strings.Contains(found, "Muggins") || strings.Contains(found, "Cribbage") {
		t.Errorf("with only dominoes: %s", found)
	}
	r.Tap("Home", "Pig")
	r.See("House note: Use the big die")
	r.Tap("Full rules")
	r.See("House note: Use the big die", "Play to what score? 50")
	r.Tap("Contents", "Print", "Rules, standard", "Print…")
	if card := rig.PrintedText(t, r.Printed[0].Document); !strings.Contains(card, "Use the big die") || !strings.Contains(card, "Play to what score? 50") {
		t.Error(card)
	}
	r.Tap("Done", "Keep score", "No names", "2")
	r.See("ends at 50")

	testsize.Long(t, "the desk pack sets every game")
	r.Tap("Home", "Staff", "USB stick", "Save the desk pack")
	r.See("You may pull the stick out now.")
	pack := filepath.Join(r.Machine.Folder, "Desk pack 2026-09-16", "cards")
	card, err := exec.Command("pdftotext", filepath.Join(pack, "pig.pdf"), "-").Output()
	if _, hidden := os.Stat(filepath.Join(pack, "beetle.pdf")); err != nil || hidden == nil || !strings.Contains(string(card), "big die") {
		t.Errorf("%v, %v: %s", err, hidden, card)
	}
}

func TestRoomsOwnGameIsLikeAnyOther(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.PutOnStick("ours.txt", "Skittles\nPlayers: 2-6\nRoll the ball twice.\n\nFarkle\nPlayers: 2\nOur way with dice.\n")
	r.PutOnStick("old.doc", "\xd0\xcf\x11\xe0")
	r.Plugged()
	r.Settle()
	r.Tap("Use it", "Add a game", "old.doc")
	r.See("old Word or Excel file")
	r.Tap("All right", "ours.txt", "See the first")
	if text := r.ReadAll(); !strings.Contains(text, "Roll the ball twice.") {
		t.Error(text)
	}
	r.Tap("Add it", "That is right")
	r.See("Farkle (our rules)", "The kiosk’s own Farkle stays too.")
	r.Tap("Add it", "That is right", "Home", "Search")
	r.Type("skitl")
	r.Tap("Skittles", "Contents", "Print", "Rules, large print", "Print…", "Done", "Keep score", "No names", "2", "Score round 1", "7", "Save", "3", "Save", "Home")
	if card := rig.PrintedText(t, r.Printed[0].Document); !strings.Contains(card, "Roll the ball twice.") || r.Room.Catalog.ByID("farkle") == nil {
		t.Error(card)
	}
	r.PutOnStick("ours.txt", "SKITTLES\nRoll it three times.\n")
	r.Tap("Staff", "Games", "Change a game", "Skittles", "Replace it", "ours.txt")
	r.See("It replaces the one that was added before.")
	r.Tap("Add it", "That is right", "All right", "Remove it", "Remove it", "Home", "Go on with…")
	r.See("7")
}

func TestBackupAndRestoreOnTheScreen(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Import(`{"game":"score-pad","players":["Ruth"]}`)
	r.Tap("Staff", "USB stick", "Save a backup", "All right", "Save a backup")
	r.See("“Backup 2026-09-16 (2).zip” is on the stick.")
	r.Tap("All right", "Save past games", "All right")
	if csv, err := os.ReadFile(filepath.Join(r.Machine.Folder, "Past games 2026-09-16.csv")); err != nil || !strings.Contains(string(csv), "Score pad,Ruth,0") {
		t.Errorf("%s, %v", csv, err)
	}
	r.Import(`{"game":"pig","players":["Ann","Bo"]}`)
	r.PutOnStick("photos.zip", "PK")
	r.Tap("Staff", "USB stick", "Restore a backup", "photos.zip")
	r.See("This is not a Head Table backup.")
	r.Tap("All right", "Backup 2026-09-16.zip")
	r.See("holds 1 saved game, 1 name and 0 added games")
	r.Tap("Restore", "All right")
	r.See("Go on with")
	r.Tap("Staff", "USB stick", "Restore a backup", "Undo the last restore", "Restore")
	r.See("Ann Only in the backup", "Bo Only in the backup")
	r.Tap("Bring back 2", "All right")
	r.See("or 1 more")

	r.Machine.Folder = ""
	r.Tap("Staff", "USB stick", "Save a backup")
	r.See("Plug a USB stick")
}

func TestStatusAndTheQueue(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.SetFault("button", "The Next button is stuck down.")
	r.Machine.Waiting = printqueue.Queue{Name: "Desk", State: printqueue.Paused, Jobs: []printqueue.Waiting{{ID: "4", Title: "Pig"}, {ID: "5", Title: "Chess"}}}
	r.Tap("Staff", "Status", "Bell and buttons")
	r.See("Needs help", "stuck down")
	r.Tap("All right", "Test bell", "All right", "Test page", "Print…", "Done", "Print queue", "Pig", "Cancel it")
	r.See("The printer has been paused.", "Chess")
	r.Tap("Resume")
	if r.Find("Pig") >= 0 || r.Find("Resume") >= 0 || !slices.Equal(r.Machine.Did(), []string{"ring"}) || len(r.Printed) != 1 {
		t.Error(r.Text())
	}
	r.Tap("Back", "Test buttons")
	r.Nav.Top().(app.Listener).Heard(input.KeyNext)
	r.Settle()
	r.See("Previous Not yet Next Works")

	r.Tap("Home", "Staff", "Guide", "Print", "Print…")
	if guide := r.Printed[1].Document; guide.Pages() != 1 || !strings.Contains(rig.PrintedText(t, guide), "Our reset code") {
		t.Errorf("the guide has %d pages", guide.Pages())
	}
}

func TestStaffHaveNoLimitOnPages(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.ChangeRoom(func(k room.Keeper) error {
		return k.Configure(func(c *config.Config) { c.Printer.PagesPerHour = 1 })
	})
	r.LockOut()
	r.Tap("Learn a game", "Dice", "Pig", "Full rules", "Contents", "Print", "Rules, large print", "Print…", "I am staff")
	r.EnterPIN("0420")
	r.Tap("Done", "Contents", "Print", "One-minute card", "Print…") // the residents' own page is still theirs
	r.Tap("Done", "Contents", "Print", "Rules, standard", "Print…")
	if len(r.Printed) != 2 || r.Nav.HasStaff() {
		t.Errorf("%d printed: %s", len(r.Printed), r.Text())
	}
	r.See("The kiosk prints 1 page an hour.")
}
