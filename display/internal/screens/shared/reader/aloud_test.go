package reader_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
	"headtable/internal/testing/must"
)

func readToMe(r *rig.Rig) {
	if r.Find("Read to me") < 0 {
		r.Tap("Contents")
	}
	r.Tap("Read to me")
}

var notWords = regexp.MustCompile(`[^\pL\d]+`)

func marked(r *rig.Rig) (text string) {
	for _, item := range r.Frame.Scene.Items {
		if item.Kind == scene.Text && item.Ink == scene.OnPressed {
			text += item.Text
		}
	}
	return notWords.ReplaceAllString(text, "")
}

func TestReadToMeReadsItAllAndMarksEachSentence(t *testing.T) {
	rig.Everywhere(t, func(t *testing.T, r *rig.Rig) {
		r.WithSpeaker().Tap("Learn a game", "Dice", "Farkle", "Full rules")
		readToMe(r)
		var heard []string
		for r.Voice.Speaking() {
			mark := marked(r)
			said := r.Listen()
			heard = append(heard, said)
			if !strings.HasSuffix(notWords.ReplaceAllString(said, ""), mark) {
				t.Fatalf("it marked %q while saying %q", mark, said)
			}
		}
		all := notWords.ReplaceAllString(strings.Join(heard, ""), "")
		rules, _ := r.Room.Catalog.ByID("farkle").PlainText()
		for line := range strings.Lines(rules) {
			if !strings.HasPrefix(line, "  ") && !strings.Contains(line, "; then") && !strings.Contains(all, notWords.ReplaceAllString(line, "")) {
				t.Errorf("it never said %q", line)
			}
		}
		if r.Find("Next") >= 0 || marked(r) != "" || !slices.ContainsFunc(heard, func(s string) bool { return strings.Contains(s, "Dice: 1, 2, 3, 4, 5, 6") }) {
			t.Errorf("it ended on: %s", r.Text())
		}
	})
}

func TestReadingPausesChangesSpeedAndStops(t *testing.T) {
	r := rig.New(t, rig.Small, 0).WithSpeaker()
	r.Tap("Learn a game", "Dice", "Pig", "Full rules", "Read to me")
	r.Listen()
	const first = "1: Roll one die again and again, adding up the numbers as you go."
	r.Tap("Pause")
	if r.Voice.Speaking() || r.Listen() != "" {
		t.Error("Pause did not stop it")
	}
	r.Tap("Read to me", "Speed: Steady", "Speed: Brisk")
	if said := r.Listen(); said != first || r.Look.Pace != -1 {
		t.Errorf("%q at pace %d", said, r.Look.Pace)
	}
	for range 12 { // listening is not being idle
		r.Wait(time.Minute)
		r.Listen()
	}
	r.See("Pause")
	if r.Find("Previous") < 0 {
		t.Error("it turned no page")
	}
	r.Tap("Back")
	if r.Listen() != "" || r.Voice.Speaking() {
		t.Error("it went on after the page was left")
	}
}

func TestNoSpeakerNoButtons(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	for _, label := range []string{"Learn a game", "Dice", "Pig", "Full rules", "Text size"} {
		r.Tap(label)
		if r.Find("Read to me") >= 0 || r.Find("Voice") >= 0 {
			t.Error(r.Text())
		}
	}
}

func TestContentsAreReadInOrder(t *testing.T) {
	r := rig.New(t, rig.Small, 0).WithSpeaker()
	r.Tap("Learn a game", "Cards", "Cribbage", "Full rules", "Contents")
	parts, err := r.Room.Catalog.ByID("cribbage").Rules(nil)
	must.Succeed(t, err)
	said := r.Frame.Scene.Prose(nil)
	must.Say(t, said, "items in the list.")
	for i, part := range parts {
		must.Equal(t, "the order of "+part.Title, r.Frame.Scene.Targets[r.Find(part.Title)].Order, i+1)
	}
}

func TestResidentsSetTheVolume(t *testing.T) {
	r := rig.New(t, rig.Small, 0).WithSpeaker()
	r.Tap("Bigger text", "Voice", "Loud")
	if said := r.Listen(); said != "This is how loud I will speak." || r.Look.Volume != 1 {
		t.Errorf("%q at volume %d", said, r.Look.Volume)
	}
}

func TestScoresAndCallsAreAnnounced(t *testing.T) {
	r := rig.New(t, rig.Small, 0).WithSpeaker()
	hear := func(want string, taps ...string) {
		t.Helper()
		r.Tap(taps...)
		must.Equal(t, taps, r.Listen(), want)
	}
	hear("", "Keep score", "Plain score pad", "No names", "2", "Score round 1", "5", "Save", "7", "Save")
	r.Tap("More", "Text size", "Voice", "Say the scores", "Done", "Done")
	hear("Player 1’s 9 points in round 2.", "Score round 2", "9", "Save")
	hear("Player 2’s 1 point in round 2. Player 1: 14. Player 2: 8.", "1", "Save")
	hear("Player 1: 14. Player 2: 8.", "More", "Say the scores")
	hear("Player 1 wins with 14 points! Player 1: 14. Player 2: 8.", "More", "End the game", "End it")

	r.Tap("Home", "Big games", "Bunco night", "New evening", "No names", "8", "Ring the bell")
	r.Wait(10 * time.Second)
	hear("Roll for ones! Round 1 has begun.")
	r.Tap("Ring the bell")
	r.Wait(10 * time.Second)
	hear("Stop rolling! Round 1 is over.")
	hear("Who moves. To the head table: Player 5 and Player 7. To table 2: Player 2 and Player 4.", "Player 1 & Player 3", "Player 5 & Player 7")
}

func TestLookIsKeptWithANameAndComesBack(t *testing.T) {
	r := rig.New(t, rig.Small, 0).WithSpeaker()
	r.Tap("Bigger text", "Largest", "Yellow on black", "Voice", "Say the scores", "Slow", "Done", "Keep for me", "Type a name")
	r.Type("ruth")
	r.Tap("Done", "All right")
	r = rig.At(t, r.Panel, 0, r.Dir).WithSpeaker()
	r.Tap("I’m…", "Ruth")
	if want := (ui.Look{Person: "Ruth", Size: 3, Theme: scene.Yellow, Voice: ui.Announcing, Pace: -1}); *r.Look != want || r.Listen() != "Hello, Ruth." {
		t.Errorf("%+v", r.Look)
	}
	r.Wait(5 * time.Minute)
	r.Wait(30 * time.Second)
	must.Equal(t, "the look, when left alone", *r.Look, (ui.Look{}))
}
