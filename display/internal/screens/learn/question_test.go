package learn_test

import (
	"slices"
	"strings"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/testing/must"
)

func openSolitaireLesson(r *rig.Rig) { r.Tap("Learn a game", "Cards", "Solitaire", "Show me how") }

func goToQuestion(r *rig.Rig) {
	for r.Find("Show me") < 0 {
		r.Tap("Next")
	}
}

// expectMark fails the test unless the mark is showing, at twice the size of the smallest text.
func expectMark(t *testing.T, r *rig.Rig, mark *picture.Drawing) {
	t.Helper()
	isMark := func(item scene.Item) bool { return item.Drawing == mark && item.Rect.H >= 2*r.Panel.Cap }
	if !slices.ContainsFunc(r.Frame.Scene.Items, isMark) {
		t.Errorf("the mark is missing from: %s", r.Text())
	}
}

func TestAnswersGetATickOrACross(t *testing.T) {
	rig.Everywhere(t, func(t *testing.T, r *rig.Rig) {
		openSolitaireLesson(r.WithSpeaker())
		goToQuestion(r)
		r.Tap("5 of spades")
		expectMark(t, r, picture.Cross)
		r.Tap("5 of hearts")
		expectMark(t, r, picture.Tick)
		r.See("Yes.")
	})
}

func TestNextTryNeedsNoExtraTap(t *testing.T) {
	for _, panel := range rig.Panels {
		r := rig.New(t, panel, 0)
		openSolitaireLesson(r)
		goToQuestion(r)
		right := r.Frame.Scene.Targets[r.Find("5 of hearts")].Rect
		r.Tap("5 of spades")
		r.See("it is a spade", "Tap the card that goes next.")
		at := r.Find("5 of hearts")
		if at < 0 || r.Frame.Scene.Targets[at].Rect != right {
			t.Errorf("on %s the right card has moved or gone", panel)
		}
	}
}

func TestLessonIsReadAloud(t *testing.T) {
	rig.AtTheCorners(t, func(t *testing.T, r *rig.Rig) {
		expectSaid := func(want string) {
			t.Helper()
			var said []string
			for r.Voice.Speaking() {
				said = append(said, r.Listen())
			}
			must.Say(t, strings.Join(said, " "), want)
		}
		openSolitaireLesson(r.WithSpeaker())
		r.Tap("Read to me")
		expectSaid("Solitaire is for one. Sort the whole deck into four piles. Each goes from ace up to king.")
		r.Tap("Next")
		expectSaid("Shuffle, and deal seven face-down piles")
		goToQuestion(r)
		r.Tap("5 of spades")
		expectSaid("Not that one. The number is good")
		r.Tap("Quiet", "5 of hearts")
		if r.Voice.Speaking() {
			t.Error("it went on reading")
		}
	})
}

// This lesson's board leaves no room beside a reason, so its mark goes in the bar that holds Repeat.
func TestAMarkKeepsItsRoomWhileTheKioskTalks(t *testing.T) {
	rig.Everywhere(t, func(t *testing.T, r *rig.Rig) {
		r.WithSpeaker().Look.Voice = ui.Talking
		r.Tap("Learn a game", "Board", "Nine Men’s Morris", "Show me how")
		for r.Find("empty A3") < 0 {
			r.TapTarget(r.WithKey(input.KeyPageOn))
		}
		r.Tap("empty A3")
		expectMark(t, r, picture.Cross)
		r.Tap("Repeat")
	})
}
