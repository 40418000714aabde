package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"headtable/display/internal/testing/rig"
	"headtable/internal/machine/printqueue"
)

var (
	machineDir = flag.String("machine", "", "the virtual machine's folder")
	arch       = flag.String("arch", "arm64", "its architecture")
	megabytes  = flag.Int("megabytes", 1024, "its memory")
	oldPackage = flag.String("old", "", "the package to install")
	newPackage = flag.String("new", "", "the one to upgrade it to")
	onlySteps  = flag.String("steps", "", "a pattern for the appliance's steps to take, after the first two")
)

// Each step starts and ends on Home, with the television plugged in.
var steps = []struct {
	name      string
	take      func(*appliance)
	needsPins bool
}{
	{name: "swapped screens", take: swappedScreens},
	{name: "panel drops out", take: panelDropsOut},
	{name: "touch scores", take: touchScores},
	{name: "no key leaves", take: noKeyLeaves},
	{name: "mouse", take: mousePointsAndClicks},
	{name: "dimming", take: dimming},
	{name: "commands", take: commandsShareTheData},
	{name: "button rings", take: buttonRings, needsPins: true},
	{name: "active-low bell", take: activeLowBellIsRefused, needsPins: true},
	{name: "rpio setting", take: rpioNeedsARaspberry, needsPins: true},
	{name: "kill and freeze", take: killAndFreeze, needsPins: true},
	{name: "prints", take: prints},
	{name: "certificate", take: certificateIsForgotten},
	{name: "Wi-Fi", take: staffJoinWiFi},
	{name: "speaks", take: speaks},
	{name: "speaker pulled", take: speakerPulled},
	{name: "USB stick", take: usbStick},
	{name: "upgrade", take: upgradeKeepsTheGame},
	{name: "damage", take: damageIsMended},
	{name: "clock and restart", take: staffSetTheClockAndRestart},
	{name: "bad configuration", take: badConfiguration},
	{name: "late panel", take: latePanel},
	{name: "replaced panel", take: replacedPanel},
	{name: "upright panel", take: uprightPanel},
	{name: "television and Bingo", take: bingoOnTheTelevision},
	{name: "power cuts", take: powerCuts},
}

// TestAppliance takes one machine through its life.
func TestAppliance(t *testing.T) {
	if *machineDir == "" {
		t.Skip("./build.sh test-appliance runs this")
	}
	a := newAppliance(t, *machineDir, map[string]string{"old.deb": *oldPackage, "new.deb": *newPackage})
	defer a.logIfFailed()
	take := func(name string, step func(*appliance)) {
		began := time.Now()
		step(a)
		t.Logf("%s: passed in %v", name, time.Since(began).Round(time.Second))
	}
	take("boots to Home", bootsToHome)
	take("television arrives", televisionArrives)
	wanted := regexp.MustCompile(*onlySteps)
	for _, step := range steps {
		switch {
		case !wanted.MatchString(step.name):
		case step.needsPins && !a.HasPins():
			t.Logf("%s: left out, since this machine has no pins", step.name)
		default:
			take(step.name, step.take)
			a.expectSomeBoard()
		}
	}
	if wanted.MatchString("removal") {
		take("removal", removal)
	}
}

const install = "DEBIAN_FRONTEND=noninteractive apt-get install -y -qq -o Dpkg::Options::=--force-confold /root/%s.deb"

func bootsToHome(a *appliance) {
	a.Boot()
	// Raspberry Pi OS 13 has such a file.
	const settings = "/usr/lib/systemd/journald.conf.d"
	a.Shell(`mkdir -p %[1]s; printf '[Journal]\nStorage=volatile\n' >%[1]s/40-volatile.conf`, settings)
	a.Shell(install+"; sync", "old")
	a.CutPower()
	a.Boot()
	pid := a.started("")
	a.follow(rig.First(a.t, small, 0, a.t.TempDir()))
	a.expect(&a.twin.Frame.Scene)
	a.Expect("ps -o user:20=,tty= -p "+pid, "headtable            tty1")
	a.Expect("systemctl is-active getty@tty1 || true", "inactive")
	a.Expect("systemctl list-dependencies --after --all --plain headtable | grep -c network-online || true", "0")
	a.Expect("cat /proc/net/tcp* /proc/net/udp* | awk -v u=$(id -u headtable) '$8 == u' | wc -l", "0")
	if a.isDirect() {
		a.Expect("dpkg-query -W | grep -c -i -E 'mesa|libegl|libgbm' || true", "0")
	}
	a.PlugTouch()
	a.tap("Skip")
	a.twin.See("Big games")
	a.t.Log(a.Shell("cat /etc/debian_version; systemd-analyze security headtable | tail -n 1; grep Pss: /proc/%s/smaps_rollup; kiosk doctor", pid))
}

func touchScores(a *appliance) {
	a.tap("Keep score", "Plain score pad", "No names", "1", "Score round 1", "4", "2", "Save", "Home")
	a.Expect("kiosk history --json", `"totals":[42]`)
	// Unplugged and plugged in again, it works with no restart.
	a.PullTouch()
	a.PlugTouch()
	a.tap("Learn a game", "Home")

	pid := a.pid()
	a.configure("screen.rotate = 180")
	a.started(pid)
	a.rotate = 180
	a.home()
	a.tap("Keep score", "Plain score pad", "No names", "1", "Score round 1", "7", "Save", "Home")
	a.Expect("kiosk history --json", `"totals":[7]`)
	// Staff turn it back.
	a.tap("Staff", "Screen", "Next")
	a.touch("Which way up")
	a.twin.Tap("Which way up")
	a.rotate = 0
	a.expect(&a.twin.Frame.Scene)
	a.Shell("rm /var/lib/headtable/machine.*")
	a.configure("")
	a.home()
}

func noKeyLeaves(a *appliance) {
	pid := a.pid()
	press := func(keys ...string) {
		a.Monitor("sendkey %s", strings.Join(keys, "-"))
		time.Sleep(time.Second)
	}
	press("ctrl", "alt", "delete")
	press("ctrl", "alt", "f3")
	press("alt", "sysrq", "u")
	press("ctrl", "q")
	press("ctrl", "c")
	a.tap("Search")
	for _, key := range "pig" {
		press(string(key))
	}
	a.twin.Type("pig")
	a.expect(&a.twin.Frame.Scene)
	a.tap("Home")
	a.Expect("cat /sys/class/tty/tty0/active; systemctl show headtable -P MainPID; touch /root/writable", "tty1\n"+pid)
}

func commandsShareTheData(a *appliance) {
	const log = `{"game":"score-pad","players":["Ann"]}`
	a.Shell("cd /root; umask 077; echo '%s' >game; kiosk import game; kiosk backup backup.zip; systemctl stop headtable; "+
		"kiosk restore backup.zip; kiosk pin reset; systemctl start headtable", log)
	a.twin.Import(log)
	a.home()
	a.Expect("find /var/lib/headtable ! -user headtable | wc -l", "0")
	a.Expect("setpriv --reuid nobody kiosk history 2>&1 || true", "run this with sudo")
	a.Expect("setpriv --reuid nobody kiosk rules pig", "Learn it in a minute")
}

const (
	bellPin = 1
	wiring  = "gpio.chip = \"9030000.pl061\"\nbell.pin = 1\n"
)

func buttonRings(a *appliance) {
	// On a slow computer, udev is late in letting the kiosk use the pins.
	const rules = "/etc/udev/rules.d/00-slow.rules"
	a.Shell(`echo 'KERNEL=="gpiochip*", PROGRAM="/bin/sleep 50"' >%s`, rules)
	a.Shell("echo '%sbuttons.bell = 3' >/etc/headtable/config.toml; sync", wiring)
	a.CutPower()
	a.Boot()
	a.started("")
	a.Shell("rm %s; sync", rules)
	time.Sleep(10 * time.Second)
	if levels := a.Levels(bellPin); strings.Contains(levels, "1") {
		a.t.Fatalf("at boot the pin went %s", levels)
	}
	// The line rests low, so a pulse is the button being let go and pressed again.
	a.until("the button rings", func() bool {
		a.QMP("system_powerdown", map[string]any{})
		time.Sleep(3 * time.Second)
		return strings.Contains(a.Levels(bellPin), "1")
	})
	if levels := strings.TrimLeft(a.Levels(bellPin), "0"); levels != "10" {
		a.t.Fatalf("one press took the pin %s", levels)
	}
	a.Expect("kiosk doctor", "The bell is on pin 1, with 1 button.")
	a.configure("")
	a.PlugTouch()
	a.home()
}

func activeLowBellIsRefused(a *appliance) {
	before := a.Levels(bellPin)
	pid := a.pid()
	a.configure(wiring + "bell.active_low = true")
	a.started(pid)
	a.Expect("kiosk bell ring 2>&1 || true", "would ring an active-low bell")
	a.Expect("kiosk doctor || true", "it is active-low")
	if after := a.Levels(bellPin); after != before {
		a.t.Fatalf("the pin went from %s to %s", before, after)
	}
	a.configure("")
	a.home()
}

func rpioNeedsARaspberry(a *appliance) {
	why := "only for a Raspberry Pi 4 or older"
	if a.isDirect() {
		why = "has no rpio driver"
	}
	before := a.Levels(bellPin)
	pid := a.pid()
	a.configure(wiring + `gpio.driver = "rpio"`)
	a.started(pid)
	a.Expect("kiosk doctor || true", why)
	a.Expect("kiosk bell ring 2>&1 || true", why)
	if after := a.Levels(bellPin); after != before {
		a.t.Fatalf("the pin went from %s to %s", before, after)
	}
	a.configure("")
	a.home()
}

func killAndFreeze(a *appliance) {
	a.configure(wiring)
	isOn := func() bool { return strings.HasSuffix(a.Levels(bellPin), "1") }
	freezeInMidRing := func() (pid string) {
		pid = a.pid()
		a.until("the kiosk is frozen with the bell on", func() bool {
			a.Shell("kill -CONT %s; sleep 3; kiosk bell ring >/dev/null 2>&1 &", pid)
			for deadline := time.Now().Add(20 * time.Second); !isOn() && time.Now().Before(deadline); {
				time.Sleep(5 * time.Millisecond)
			}
			a.Shell("kill -STOP %s; sleep 1", pid)
			return isOn()
		})
		return pid
	}
	pid := freezeInMidRing()
	a.Shell("kill -9 %s", pid)
	a.until("the pin goes off", func() bool { return !isOn() })
	a.started(pid)
	a.home()

	a.started(freezeInMidRing())
	a.Expect("journalctl -b -u headtable", "Watchdog timeout")
	if isOn() {
		a.t.Fatal("the bell is on after the watchdog")
	}
	a.configure("")
	a.home()
}

func prints(a *appliance) {
	// Printers are found only on an interface that multicasts. This one leads nowhere.
	a.Shell("modprobe dummy; busybox ip link add none type dummy || true; busybox ip link set none up multicast on; busybox ip addr add 192.0.2.1/24 dev none")
	a.Shell("mkdir -p /root/out; systemctl start avahi-daemon; systemd-run -q ippeveprinter -p 8631 -k -d /root/out -c /bin/true -f application/pdf,image/pwg-raster Desk")
	a.until("CUPS finds the printer", func() bool {
		return strings.Contains(a.Shell("lpinfo --include-schemes driverless --timeout 8 -v || true"), "Desk")
	})
	a.twin.Machine.Printers = []printqueue.Choice{{Label: "Desk"}}
	a.tap("Staff", "Printer", "Which printer", "Desk", "All right", "Home")
	a.Expect("lpstat -d", "HeadTable_Desk")
	a.t.Log(a.Shell("lpstat -v"))
	a.twin.Machine.Printers[0].InUse = true
	a.tap("Staff", "Printer", "Which printer", "Home") // it is listed once

	a.Shell("cupsdisable HeadTable_Desk")
	a.twin.Machine.Waiting = printqueue.Queue{Name: "Desk", State: printqueue.Paused}
	a.tap("Staff", "Printer", "Print queue", "Resume", "Home", "Learn a game", "Dice", "Pig", "Full rules", "Contents", "Print", "One-minute card")
	a.touch("Print 1 page")
	a.twin.Tap("Print 1 page")
	a.until("the card arrives", func() bool { return a.Shell("ls /root/out") != "" })
	a.twin.Printed[0].Is = printqueue.Printed
	a.twin.Wait(time.Second)
	a.expect(&a.twin.Frame.Scene)
	a.Expect("pdftotext /root/out/*.pdf -", "Roll one die again and again")
	a.tap("Home")
}

func certificateIsForgotten(a *appliance) {
	a.Shell("mkdir -p /etc/cups/ssl; cd /etc/cups/ssl; touch printer.crt own.crt own.key")
	a.Shell("setpriv --reuid headtable systemctl start headtable-certificate.service")
	a.Expect("cd /etc/cups/ssl; test ! -e printer.crt && ls own.crt", "own.crt")
}

func usbStick(a *appliance) {
	newStick := func(mkfs string) string {
		path := filepath.Join(a.Dir, mkfs+".img")
		a.Host("truncate", "-s", "64M", path)
		a.Host("/sbin/mkfs."+mkfs, path)
		return path
	}
	plug := func(path string) {
		a.PlugStick(path)
		a.twin.Plugged()
		a.twin.Settle()
		a.expect(&a.twin.Frame.Scene)
		a.tap("Use it")
	}
	fat := newStick("vfat")
	names := filepath.Join(a.twin.Machine.Folder, "Residents.csv")
	must(a.t, os.WriteFile(names, []byte("Surname;First name;Room\r\nAdams;Ruth;12\r\n"), 0o600))
	a.Host("mcopy", "-i", fat, names, "::")
	plug(fat)
	a.tap("Add people", "Residents.csv", "See the people", "Add…", "All right")
	a.Expect("kiosk names list", "Ruth Adams")
	a.Expect("grep -c /media /proc/mounts || true", "0")

	a.touch("Save the desk pack")
	a.until("the stick is being written", func() bool { return a.Shell("ls /media/*/*/Desk*/cards 2>/dev/null || true") != "" })
	a.Expect("grep /media /proc/mounts", "nosuid,nodev,noexec")
	a.PullStick()
	a.until("the kiosk has noticed", func() bool { return strings.Contains(a.Shell("journalctl -b -u headtable"), "pulled out too soon") })
	a.tap("Home")

	for _, stick := range []string{fat, newStick("exfat")} {
		plug(stick)
		a.tapPast("Save a backup")
		a.PullStick()
		a.tap("Home")
		// What was written before the kiosk said so must be whole.
		plug(stick)
		a.Expect("mount -o ro /dev/sd? /mnt; kiosk restore --dry-run /mnt/Backup*.zip; umount /mnt", "added games")
		a.PullStick()
		a.tap("Home")
	}
}

// resume opens the latest game.
func (a *appliance) resume() {
	a.tapPast("Go on with…")
	// Home opens the only game at once, and lists several.
	if a.twin.Find("Score pad: Player 1") >= 0 {
		a.tap("Score pad: Player 1")
	}
}

func upgradeKeepsTheGame(a *appliance) {
	a.tap("Keep score", "Plain score pad", "No names", "1", "Score round 1", "9", "Save")
	pid := a.pid()
	a.Shell("echo '# ours' >>/etc/headtable/config.toml; "+install, "new")
	a.started(pid)
	a.home()
	a.resume()
	a.tap("Score round 2", "3", "Save", "Home")
	a.Expect("kiosk history --json", `"totals":[12]`)
	a.Expect("kiosk --version | grep -c old || cat /etc/headtable/config.toml", "# ours")
}

func damageIsMended(a *appliance) {
	a.tap("Keep score", "Plain score pad", "No names", "1", "Score round 1", "8", "8", "Save", "Home")
	a.configure("") // a start brings a snapshot within a minute
	a.home()
	time.Sleep(90 * time.Second)
	written := func() string { return a.Shell("grep ^write_bytes /proc/%s/io", a.pid()) }
	before := written()
	time.Sleep(time.Minute)
	if written() != before {
		a.t.Error("the idle kiosk wrote to the disk")
	}
	a.Shell("systemctl stop headtable; : >/var/lib/headtable/headtable.db; systemctl start headtable")
	a.Expect("kiosk history --json", `"totals":[88]`)
	a.Expect("kiosk doctor || true", "have been mended")
	a.Shell("kiosk backup /root/now.zip; kiosk restore /root/now.zip; systemctl restart headtable")
	a.home()
}

func staffSetTheClockAndRestart(a *appliance) {
	// The clock has run ahead, and systemd has noted that.
	nextYear := time.Now().Year() + 1
	a.Shell("date -s %d-06-01; systemctl restart systemd-timesyncd; touch /var/lib/systemd/timesync/clock", nextYear+1)
	a.tapPast("Staff", "Clock", "Time zone", "US Central")
	a.until("the zone is set", func() bool { return a.Shell("timedatectl show --value -p Timezone") == "America/Chicago" })
	a.expectTitle(&a.twin.Frame.Scene)
	a.tapPast("Date and time", "Year", strconv.Itoa(nextYear), "Month", "March", "Day", "9", "Done", "Hour", "Next", "Noon", "Set the clock")
	a.until("the clock is set", func() bool { return a.Shell("date +%%F") == strconv.Itoa(nextYear)+"-03-09" })
	a.expectTitle(&a.twin.Frame.Scene)
	a.tap("Home", "Staff", "Switch off")
	a.touch("Restart")
	a.AwaitOff()
	a.Boot()
	a.started("")
	a.Expect("date +%F", strconv.Itoa(nextYear)+"-03-09")
	a.Expect("journalctl -u headtable", "Stopped headtable.service") // from before the restart
	a.PlugTouch()
	a.home()
}

func badConfiguration(a *appliance) {
	a.configure("screen.rotate = 45")
	a.follow(a.twin.Restart())
	a.twin.Room.Faults = []string{"The configuration file is not in use: /etc/headtable/config.toml: line 1: rotate must be 0, 90, 180 or 270."}
	a.twin.Settle()
	a.expect(&a.twin.Frame.Scene)
	a.configure("")
	a.home()
}

func powerCuts(a *appliance) {
	random := rand.New(rand.NewPCG(6, 5))
	confirmed := 0
	a.tap("Keep score", "Plain score pad", "No names", "1")
	id := a.Shell("kiosk history | tail -n 1 | cut -d ' ' -f 1")
	round := func() string { return "Score round " + strconv.Itoa(confirmed+1) }
	for cut := range 10 {
		for range 1 + random.IntN(2) {
			a.tap(round(), "Erase", "5", "Save") // a 5 that a cut kept from being saved comes back in the pad
			confirmed++
		}
		// Half of the cuts come the moment that an entry shows, and half while one is being saved.
		if cut%2 == 0 {
			a.tap(round(), "5")
			a.touch("Save")
			time.Sleep(time.Duration(random.IntN(120)) * time.Millisecond)
		}
		a.CutPower()
		a.Boot()
		a.started("")
		found := strings.Count(a.Shell("kiosk export %s", id), `{"points":[5]}`)
		if found == confirmed+1 && cut%2 == 0 {
			a.twin.Tap("Save")
		} else if found != confirmed {
			a.t.Fatalf("cut %d: %d entries were confirmed, and %d found", cut, confirmed, found)
		}
		a.t.Logf("cut %d: %d entries confirmed, %d found", cut+1, confirmed, found)
		confirmed = found
		a.PlugTouch()
		a.home()
		a.resume()
	}
	a.tap("Home")
}

func removal(a *appliance) {
	before := a.Shell("kiosk history --json")
	a.Shell("apt-get purge -y -qq headtable")
	a.until("the console is back", func() bool { return a.Shell("systemctl is-active getty@tty1 || true") == "active" })
	a.until("the panel shows the console", a.showsConsole)
	a.Expect(fmt.Sprintf(install+" >/dev/null 2>&1; kiosk history --json", "new"), before)
}
