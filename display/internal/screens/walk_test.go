package screens_test

import (
	"errors"
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"image"
	"io/fs"
	"math"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"headtable/catalog/trivia"
	"headtable/display/internal/app"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/home"
	"headtable/display/internal/screens/shared/look"
	"headtable/display/internal/screens/shared/pieceinput"
	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
	"headtable/internal/event/tournament"
	"headtable/internal/files/gamelog"
	"headtable/internal/machine/device"
	"headtable/internal/machine/printqueue"
	"headtable/internal/play/daily"
	"headtable/internal/room"
	"headtable/internal/room/calendar"
	"headtable/internal/testing/must"
	"headtable/internal/testing/spelling"
	"headtable/internal/testing/testgames"
	"headtable/internal/testing/testsize"
	"headtable/scorers"
	"headtable/scorers/all"
)

func toTrial(r *rig.Rig, title string) []string {
	if r.Find("Contents") < 0 {
		return []string{title}
	}
	return []string{"Contents", title}
}

const awkwardGame = `WWWWWWWWWWWW MMMMMMMMMMMM WWWWWWWWWWWWWW
Players: 2-6
Supercalifragilisticexpialidocious Heading
A word that no line can hold: Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogogoch, and 漢字.
WWWWWWWWWWWW MMMMMMMMMMMM
| | Points | Note |
| One | | A cell that goes on for long enough to need several lines on any panel at all. |
100. An item with a large number.
Two
x
Three
x
Four
x
Five
x
Six
x
Seven
x
Eight
x
Nine
x
Ten
x
`

// tourStaff visits the staff's screens with awkward contents, for the audit.
func tourStaff(r *rig.Rig) {
	r.PutOnStick("Games/A very long name for a file of rules, final version (2).txt", awkwardGame)
	r.PutOnStick("names.csv", "Name\n"+strings.Join(rig.AwkwardNames, "\n")+"\nZed\nzed\n")
	r.PutOnStick("bare.csv", "Featherstonehaugh,Wilhelmina\n")
	r.Machine.Waiting = printqueue.Queue{Name: "Desk", State: printqueue.Jammed, Jobs: []printqueue.Waiting{{ID: "1", Title: strings.Repeat("Wide ", 20)}}}
	r.Tap("Staff", "Status", "Storage", "All right", "Test buttons", "Back", "Print queue", "Wide…", "Cancel it", "Home")
	r.Tap("Staff", "People", "Home", "Staff", "USB stick", "Add people", "bare.csv", "Wilhelmina…", "See the people", "A person", "Add 1", "All right", "Add people", "names.csv", "See the people")
	r.ReadAll()
	r.Tap("Add…", "All right", "Keep them all", "Add a game", "A very long…")
	r.ReadAll()
	r.Tap("Add it", "That is right", "All right", "Save a backup", "All right", "Restore a backup", "Backup…", "Not now", "Back", "Guide")
	r.ReadAll()
	r.Tap("Back", "Screen", "Screen size", "It fits", "Back", "PIN", "Change the PIN", "1", "Done", "Back", "Games", "Change a game", "Www…", "On Home", "Home")
	r.ChangeRoom(func(k room.Keeper) error {
		return k.Arrange(func(s *room.Shelf) { s.Featured = append(s.Featured, "ship-captain-and-crew", "kings-in-the-corner") })
	})
	r.TapToday("Www…")
	r.ReadAll()
	r.GoHome()
	r.Tap("Keep score", "Www…", "No names", "2", "Home")
	r.TapToday("Go on with…")
	r.Tap("Past games", "Records", "Home")
	r.Tap("Staff", "Delete a game", "Www…", "Keep it", "Home")
	size := r.Look.Size
	r.TapTarget(max(r.Find("Bigger text"), r.Find("Text size")))
	r.Tap(look.SizeNames[size], "Keep for me", "Back", "Keep for me", "Zed", "All right", "Done")
	r.Plugged()
	r.Settle()
	r.Tap("Not now")
}

// tourBackups leaves a backup stick chosen, for the rest of the walk.
func tourBackups(r *rig.Rig) {
	r.Tap("Staff", "Backups", "Choose a backup stick", "Use it", "All right", "Last backup", "All right", "Erase everything")
	r.Tap("Go on", "Back up", "All right", "Keep it all", "Home")
}

// TestAuditEveryScreen taps its way through the kiosk, always towards what it
// has seen least. The rig audits every scene on the way. A screen that the walk
// cannot reach fails the test, so a new one joins without being listed.
// A short run takes only the paths that are written out.
func TestAuditEveryScreen(t *testing.T) {
	var (
		mu      sync.Mutex
		reached = map[string]bool{}
	)
	t.Run("walk", func(t *testing.T) {
		rig.Everywhere(t, func(t *testing.T, r *rig.Rig) {
			r.Machine.HasSpeaker = r.Look.Size%2 == 1 || r.Panel == rig.Panels[0]
			if r.Panel == rig.Small && r.Look.Size == ui.TextSizes-1 {
				r.Look.Voice = ui.Talking // Repeat takes room from the top bar
			}
			if r.Look.Size == 0 {
				r.PlugTV(r.Panel.Pixels) // the board does not follow the text size
			}
			w := newWalker(t, r)
			visitByHand(w)
			if testing.Short() {
				return
			}
			w.roam()
			mu.Lock()
			defer mu.Unlock()
			for screen := range w.shown {
				reached[screen] = true
			}
		})
	})
	if testing.Short() {
		return
	}
	for _, screen := range declaredScreens(t) {
		if !reached[screen] {
			t.Errorf("the walk never reached %s", screen)
		}
	}
}

// TestAuditTheSmallestPanelOfEachClass takes the paths that are written out, where the measures have the least room.
func TestAuditTheSmallestPanelOfEachClass(t *testing.T) {
	testsize.Long(t, "it tours the kiosk twice more")
	medium := rig.Panels[2]
	medium.Panel = scene.NewPanel(image.Pt(1366, 768), 10.1)
	large := rig.Large
	large.Panel = scene.NewPanel(image.Pt(1600, 900), 15.3)
	for class, panel := range map[ui.Class]rig.Panel{ui.Medium: medium, ui.Large: large} {
		r := rig.New(t, panel, 0)
		must.Equal(t, "the class", r.Frame.Class, class)
		visitByHand(newWalker(t, r))
	}
}

const (
	walkLength = 1500
	gameLength = 50
)

func newWalker(tb testing.TB, r *rig.Rig) *walker {
	r.Import(awkwardGames()...)
	w := &walker{
		t: tb, Rig: r, size: r.Look.Size, random: rand.New(rand.NewPCG(uint64(r.Panel.Pixels.Y), uint64(r.Look.Size))),
		tried: map[string]int{}, leadsTo: map[string]string{}, visits: map[string]int{}, shown: map[string][]string{},
		dictionary: spelling.Read(tb), checked: map[string]bool{},
		typed: strings.ToLower(strings.Join(rig.AwkwardNames, " ") + awkwardGame + fmt.Sprint(trivia.Rounds(), trivia.TieBreakers())),
	}
	r.Shown = w.noteScene
	return w
}

// roam goes wherever the paths that are written out have not.
func (w *walker) roam() {
	w.walk(walkLength, nil)
	for _, scorer := range all.Scorers() {
		w.walkGame(scorer)
	}
}

type walker struct {
	*rig.Rig
	t      testing.TB
	size   int
	random *rand.Rand
	// tried and leadsTo are by kind of target, and visits by type of screen.
	tried, visits map[string]int
	leadsTo       map[string]string
	// shown holds, by type of screen, the first few sets of buttons that it had.
	shown map[string][]string
	back  scene.Rect
	// typed holds the names and the nonsense that the walk itself has put in, which need not be in the dictionary.
	// The quiz checks its own spelling, so its questions are here too.
	typed      string
	dictionary spelling.Dictionary
	checked    map[string]bool
}

var (
	figures = regexp.MustCompile(`[0-9,−]+`)
	cutWord = regexp.MustCompile(`\pL*…\pL*`)
	leaves  = regexp.MustCompile(`^(Back|Rules|More|Go to.*|Other tables?|Play again)$`)
)

func (w *walker) screen() string { return fmt.Sprintf("%T", w.Nav.Top()) }

var pictures = flag.String("pictures", "", "write some pictures of every screen, in every theme, to this folder")

func (w *walker) noteScene() {
	// A title that ends in a mark is a name which has been shortened once already.
	if title := w.Frame.CutTitle; title != "" && title != w.Room.Config.Room.Name && !strings.HasSuffix(title, "…") {
		w.t.Errorf("%s has no room for its title, %q", w.screen(), title)
	}
	for _, item := range w.Frame.Scene.Items {
		w.checkSpelling(item.Text)
	}
	const few = 4
	look := fmt.Sprint(len(w.Frame.Scene.Targets))
	if seen := w.shown[w.screen()]; len(seen) < few && !slices.Contains(seen, look) {
		w.shown[w.screen()] = append(seen, look)
		for theme := range scene.Yellow + 1 {
			if *pictures != "" {
				w.Frame.Scene.Theme = theme
				w.Picture(filepath.Join(*pictures, fmt.Sprintf("%s-size%d-%s-%s-%d.png", w.Panel, w.size+1, theme, w.screen()[1:], len(seen))))
			}
		}
	}
}

func (w *walker) checkSpelling(text string) {
	// Larger text breaks long words, and the catalog checks its own pages.
	if w.size > 0 || w.checked[text] || w.screen() == "*reader.reader" {
		return
	}
	w.checked[text] = true
	for _, word := range w.dictionary.Misspelled(cutWord.ReplaceAllString(text, "")) {
		word = strings.TrimSuffix(strings.ToLower(word), "'s")
		if w.Find("Space") >= 0 {
			w.typed += " " + word
		}
		// A file's name has no apostrophes.
		if bare := strings.NewReplacer("'", "", "’", ""); !strings.Contains(bare.Replace(w.typed), bare.Replace(word)) {
			w.t.Errorf("%s says %q; mend it, or add it to the spelling package: %s", w.screen(), word, w.Text())
		}
	}
}

func (w *walker) kind(target scene.Target) string {
	return w.screen() + " " + figures.ReplaceAllString(target.Label, "#")
}

// visitByHand takes the paths that need the right cards, which chance would never tap.
func visitByHand(w *walker) {
	note := w.Tap
	w.GoHome()
	note("Learn a game", "Cards", "Cribbage", "Show me how", "Back", "Play here", "My first game", "Back", "Back", "Full rules")
	note(toTrial(w.Rig, pieceinput.TrialTitle)...)
	note(rig.CardTaps("5S 5C 5D JH 5H")...)
	w.GoHome()
	note("Learn a game", "Cards", "Poker", "Full rules")
	note(toTrial(w.Rig, pieceinput.ShowdownTitle)...)
	note("Hold ’em")
	note(rig.CardTaps("AS KD 7C 7H 2S AH QC AD JC")...)
	w.ReadAll()
	w.GoHome()
	w.TapAll("Keep score|Crossword Tiles|No names|2|Player 1’s turn|Spell it|W|W|W|W|W|W|W|W|W|W|W|W|W|W|W|Next|W|Triple word|Save…|No|Home")
	note("Learn a game", "Find a game", "2", "Narrow down", "In the drawer", "Done", "Home")
	note("Learn a game", "Dice", "Yahtzee", "Full rules")
	note(toTrial(w.Rig, pieceinput.TrialTitle)...)
	note("2", "3", "4", "5", "6", "Home", "Keep score", "Gin Rummy", "No names", "Score hand 1", "Player 1", "Tap the cards")
	note(append(rig.CardTaps(rig.KnockerCards), "Tap the cards")...)
	note(append(rig.CardTaps(rig.DefenderCards), "Save", "Home", "Keep score", "Rummy", "No names", "2", "Score hand 1", "Player 1", "Tap the cards")...)
	note(slices.Repeat([]string{"10"}, 27)...)
	note("Home", "Big games", "Just the bell", "Ring the bell", "Back", "Finish", "Finish", "Big games", "Bunco night", "New evening", "No names", "9")
	w.Wait(time.Minute)
	note("Ring the bell", "Back", "Count points", "Back", "More", "Who sits where", "Back", "Ring the bell")
	w.Wait(time.Minute)
	note("Ring the bell", "Back", "Player 1 & Player 3", "More", "Correct a result", "Round 1", "Done", "More", "End the evening", "End it")
	note("Print", "Honors, standard", "Print…", "Home")
	note("Big games", "Bingo", "We have a cage", "Draw one", "Row 1 under B", "Use this", "B", "12", "Bingo!", "7", "Done", "Back")
	note("Bingo!", "A bought card", "All were called", "Back", "Finish", "End it", "Home")
	w.TapAll("Big games|Bingo|The kiosk calls|Our program|Add a game|Top and bottom|Home")
	w.TapAll("Big games|Quiz|In teams|3 teams|Nature|Backyard birds|Show the answer|Team 2|More|Finish|End it|Home")
	w.TapAll("Play here|Quiz|Any round|Home|Staff|Games|Quiz rounds|Home")
	note("Big games", "Tournament", "New tournament", "Euchre", "Partners change", "By a schedule", "Games won", "Done", "No names", "9")
	w.Wait(time.Minute)
	note("Ring the bell", "Back", "Table 1", "Enter the points", "9", "Done", "4", "Done", "More", "Correct a result", "Round 1", "Done")
	note("More", "End the tournament", "End it", "Home")
	note("Keep score", "Hearts")
	w.SeatPlayers("Quentin", "Xavier", "Yolanda", "Ursula")
	note("Teams", "2 teams", "Done", "Start", "Other tables", "Home")
	note("Play here", "Concentration", "Ways to play", "Pace", "Back", "Done", "With friends", "2 players", "No names", "More", "Read the table")
	w.GoHome()
	puzzle := "Today’s puzzle is " + daily.On(w.Clock.Wall()).Name()
	if w.Find(puzzle) < 0 {
		note("More")
	}
	note(puzzle, "Start the puzzle")
	w.Begin("Euchre", "My first game")
	for w.Find("Next hand") < 0 {
		w.Step()
	}
	note("More", "Previous trick")
	w.GoHome()
	tourStaff(w.Rig)
	tourBackups(w.Rig)
	visitTheWeek(w.Rig)
	visitAnUpdate(w.Rig)
}

// walkGame explores from a game in progress, with awkward names and any house rules.
func (w *walker) walkGame(scorer *scorers.Scorer) {
	log := gamelog.Log{Setup: testgames.Setup(w.random, scorer)}
	for seat := range log.Players {
		log.Players[seat] = rig.AwkwardNames[seat%len(rig.AwkwardNames)]
	}
	log.Entries = testgames.Play(w.random, log.Setup, w.random.IntN(6))
	if scorer.ID == tournament.Scorer.ID {
		log.For = "euchre"
	}
	if m, _ := log.Replay(); m.Finished {
		log.Entries = nil
	}
	var text strings.Builder
	must.Succeed(w.t, log.Write(&text))
	w.Import(text.String())
	w.GoOn()
	clear(w.tried)
	w.walk(gameLength, w.Nav.Top())
}

// walk takes some steps, and never back from the screen within, if one is given.
func (w *walker) walk(steps int, within app.Screen) {
	random := w.random
	for step := range steps {
		if within != nil && !w.Nav.Holds(within) {
			return
		}
		if step%97 == 96 {
			w.Wait(10 * time.Minute)
		} else if step%5 == 4 {
			w.Wait(5 * time.Second)
		}
		w.visits[w.screen()]++
		w.checkWayOut()
		best := 0
		least := 0.0
		for i, target := range w.Frame.Scene.Targets {
			kind := w.kind(target)
			cost := (float64(w.tried[kind]) + 0.5) * float64(20+w.visits[w.leadsTo[kind]]) * (0.5 + random.Float64())
			switch {
			case within != nil && (target.Role == scene.Home || w.Nav.Top() == within && leaves.MatchString(target.Label)):
				cost = math.Inf(1)
			case target.Label == "Save the desk pack": // it takes seconds, and has a test of its own
				cost = math.Inf(1)
			case target.Label == "Erase it all": // it would take away the games that the walk needs
				cost = math.Inf(1)
			case target.Role == scene.Home, within != nil && target.Role == scene.Back:
				cost *= 20
			}
			if i == 0 || cost < least {
				best = i
				least = cost
			}
		}
		target := w.Frame.Scene.Targets[best]
		kind := w.kind(target)
		w.TapTarget(best)
		w.tried[kind]++
		w.leadsTo[kind] = w.screen()
		if w.Look.Size != w.size && w.Find("Largest") < 0 {
			w.Look.Size = w.size
			w.Settle()
		}
	}
}

func (w *walker) withRole(role scene.Role) int {
	return slices.IndexFunc(w.Frame.Scene.Targets, func(t scene.Target) bool { return t.Role == role })
}

// checkWayOut fails at a dead end: Back must be in its place, and Home in reach.
func (w *walker) checkWayOut() {
	if w.Frame.Back == nil {
		return
	}
	back := w.withRole(scene.Back)
	if back < 0 {
		w.t.Fatalf("dead end: %s has no Back", w.screen())
	}
	place := w.Frame.Scene.Targets[back].Rect
	if w.back == (scene.Rect{}) {
		w.back = place
	}
	if place.X != w.back.X || place.Y != w.back.Y {
		w.t.Errorf("%s has Back at %v, not %v", w.screen(), place, w.back)
	}
	if w.withRole(scene.Home) < 0 {
		screen := w.screen()
		w.TapTarget(max(w.Find("Contents"), w.Find("More")))
		if w.withRole(scene.Home) < 0 {
			w.t.Errorf("dead end: Home is more than one further tap from %s", screen)
		}
		w.Tap("Back")
	}
}

// declaredScreens reads the source for every type that has a View method.
func declaredScreens(t *testing.T) (screens []string) {
	t.Helper()
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return err
		}
		for _, decl := range file.Decls {
			if method, ok := decl.(*ast.FuncDecl); ok && method.Recv != nil && method.Name.Name == "View" && method.Type.Results == nil {
				screens = append(screens, fmt.Sprintf("*%s.%s", file.Name, method.Recv.List[0].Type.(*ast.StarExpr).X))
			}
		}
		return nil
	})
	if err != nil || len(screens) < 10 {
		t.Fatalf("found %d screens: %v", len(screens), err)
	}
	return screens
}

// visitTheWeek is part of the walk.
func visitTheWeek(r *rig.Rig) {
	r.Enroll("Ann", rig.AwkwardNames[0])
	now := r.Clock.Wall()
	today := now.Format("Monday, January 2")
	for i, name := range []string{"Bingo", strings.Repeat("W", calendar.MaxName), "Cribbage with the volunteers from the high school down the road"} {
		r.PlanEvent(name, calendar.At(now.Add(time.Duration(i)*time.Hour)).Wall, "FREQ=DAILY;INTERVAL=3")
	}
	r.Tap("This week", "Looking for players", "Ask for players", "Mexican Train", "8", today, "Ann", "Home")
	r.TapAll("Staff|Who came|WW…|Ann|Done|Reports|This month|Came…|Ann|Home")
	r.TapAll("Staff|Calendar|" + today + "|WW…|Change it|How often…|On some weekdays|Home")
}

// visitAnUpdate is part of the walk. Its restart fails, or there would be no way on.
func visitAnUpdate(r *rig.Rig) {
	r.Machine.Updater = rig.Updater{IsOnImage: true}
	r.PutUpdateOnStick("update.raucb", "1.0.1234")
	r.Tap("Staff", "Update", "Update")
	r.Machine.Fault = errors.New("no restart")
	r.Wait(time.Minute)
	r.Machine.Fault = nil
	r.Tap("All right", "Home")

	r.Machine.Updater.News = device.Outcome{Ending: device.WentBack, Version: "1.0.1234"}
	r.Nav.Top().(*home.Home).Staff.FollowUpdates()
	r.Settle()
	r.Tap("All right")
	r.Machine.Updater.IsOnImage = false
}
