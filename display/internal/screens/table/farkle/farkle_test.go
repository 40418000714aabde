package farkle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/testing/rig"
	"headtable/input"
	"headtable/internal/play/farkle"
	"headtable/internal/slice"
	"headtable/internal/testing/testsize"
	"headtable/internal/text/words"
	"headtable/scorers/dice"
)

const game = "Farkle"

func seen(r *rig.Rig) farkle.View { return r.Nav.Top().(*table.Table).Seen().(farkle.View) }

func TestTheHintsWinTheFirstGame(t *testing.T) {
	testsize.Long(t, "it plays a whole game")
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) {
		r.Begin(game, "My first game")
		r.PlayOut()
		r.See("You win!")
	})
}

func TestFourFriendsTakeTurns(t *testing.T) {
	testsize.Long(t, "it plays a whole game")
	names := []string{"Wilhelmina", "Maximilian", "Gwendolyn", "Bartholomew"}
	rig.AtTheCorners(t, func(t *testing.T, r *rig.Rig) {
		r.Enroll(names...)
		r.Begin(game, "With friends")
		r.Tap("4 players", "Choose names")
		r.Tap(names...)
		for len(seen(r).Score.Lines) < len(names) {
			r.Step()
		}
		if got := seen(r).Turn; got != 0 {
			t.Errorf("after a round the turn is seat %d's", got)
		}
	})
}

func TestASecondTapOnRollMakesNoMove(t *testing.T) {
	rig.AtTheCorners(t, func(t *testing.T, r *rig.Rig) {
		r.Begin(game, "My first game")
		finger := r.Frame.Scene.Targets[r.Find("Roll the dice")].Rect.Center()
		r.Tap("Roll the dice")
		r.TapTarget(r.Frame.Scene.Hit(finger))
		if view := seen(r); view.Rolls != 1 || view.Run.Stage != farkle.Choosing {
			t.Errorf("after %d rolls the run is %+v", view.Rolls, view.Run)
		}
	})
}

func TestTheMainButtonKeepsTheDiceThatScoreMost(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.Begin(game, "New game")
	for view := seen(r); view.Turn != 0 || len(view.Offers()) < 2; view = seen(r) {
		r.Step()
	}
	best := slices.MaxFunc(seen(r).Offers(), func(a, b farkle.Offer) int { return a.Points - b.Points })
	r.Tap(fmt.Sprintf("Keep %d dice for %s", len(best.Dice), words.Number(best.Points)))
	for _, die := range best.Dice {
		r.See(fmt.Sprint("Kept ", die.Face))
	}
}

func TestTheCardAndTheRingsShowWhatTheMainButtonKeeps(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.Begin(game, "New game")
	want := []int{1, 6, 6, 6}
	for !r.IsPlayedOut() {
		view := seen(r)
		scoring, _ := dice.Scoring(view.Score.Rules, view.Run.Dice.Loose().Faces())
		slices.Sort(scoring)
		if view.Turn != 0 || view.Run.Stage != farkle.Choosing || !slices.Equal(scoring, want) {
			r.Step()
			continue
		}
		earlier := view.Run.Points()
		r.See(fmt.Sprintf("Kept so far %s One 1 100 Three 6s 600 In all %s", words.Number(earlier), words.Number(earlier+700)))
		if rings := slice.Count(r.Frame.Scene.Items, func(item scene.Item) bool { return item.Ring == scene.LitRing }); rings != len(want) {
			t.Errorf("%d dice are ringed, want %d", rings, len(want))
		}
		return
	}
	t.Fatalf("%v was never rolled", want)
}

func TestTheWholeChartIsUnderMore(t *testing.T) {
	rig.AtTheCorners(t, func(t *testing.T, r *rig.Rig) {
		r.Begin(game, "New game")
		r.Tap("More", "What scores")
		chart := r.ReadAll()
		for _, name := range []string{"Each 1", "Three 4s", "Six alike", "Three pairs"} {
			if !strings.Contains(chart, name) {
				t.Errorf("%q is not in %q", name, chart)
			}
		}
	})
}

func TestOneTapKeepsAWholeSet(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Begin(game, "My first game")
	for !r.IsPlayedOut() {
		view := seen(r)
		for _, offer := range view.Offers() {
			faces := offer.Dice.Faces()
			isPlainSet := len(faces) == 3 && faces[0] == faces[2] && view.Worth(faces[:1]) == 0
			if view.Turn == 0 && isPlainSet {
				r.Tap(fmt.Sprint("Rolled ", faces[0]))
				r.See(words.Number(offer.Total))
				r.Tap(fmt.Sprint("Kept ", faces[0]))
				r.SeeNo(fmt.Sprint("Kept ", faces[0]))
				return
			}
		}
		r.Step()
	}
	t.Fatal("no set was ever rolled")
}

func TestTheHintMovesOnOnceItsDiceAreKept(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Begin(game, "My first game")
	r.Tap("Roll the dice")
	r.See(", then ")
	for strings.HasPrefix(r.Frame.Scene.Targets[r.WithKey(input.KeyEnter)].Label, "Rolled") {
		r.Step()
	}
	r.SeeNo(", then ")
	r.See("That adds")
}
