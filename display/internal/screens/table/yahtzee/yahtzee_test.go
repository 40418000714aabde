package yahtzee_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"headtable/display/internal/screens/table"
	"headtable/display/internal/testing/rig"
	"headtable/internal/play/yahtzee"
	"headtable/internal/testing/testsize"
)

const game = "Yahtzee"

func seen(r *rig.Rig) yahtzee.View { return r.Nav.Top().(*table.Table).Seen().(yahtzee.View) }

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
		const rounds = 6 // enough for totals of three digits
		for len(seen(r).Score.Lines) < rounds*len(names) {
			r.Step()
		}
		if got := seen(r).Turn; got != 0 {
			t.Errorf("after whole rounds the turn is seat %d's", got)
		}
	})
}

func TestASecondTapOnRollDoesNotThrowTheDiceAwayUnseen(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Begin(game, "New game")
	r.Tap("Roll the dice", "Roll again (2 left)")
	r.See("No dice are kept.")
	r.Tap("Roll again (2 left)")
	r.Wait(3 * time.Second)
	r.Tap("Roll again (1 left)")
	r.See("No rolls left")
}

func TestTheCardSaysWhoseItIs(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Begin(game, "New game")
	r.Tap("Dice cup")
	for seen(r).Turn == 0 {
		r.Step()
	}
	r.See("Your card")
	for seen(r).Rolls == 0 {
		r.Step()
	}
	r.See("Rosa’s card")
}

func TestADieGoesToTheTrayAndBack(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Begin(game, "My first game")
	r.Tap("Roll the dice")
	face := seen(r).Dice[0].Face
	r.Tap(fmt.Sprint("Rolled ", face), fmt.Sprint("Kept ", face))
	r.SeeNo("Kept")
	r.Tap(fmt.Sprint("Rolled ", face), "Roll again (2 left)")
	if got := seen(r).Dice.Kept().Faces(); !slices.Equal(got, []int{face}) {
		t.Errorf("%v are kept, want a %d", got, face)
	}
}

func TestAGentleGameHasSixTurnsEach(t *testing.T) {
	rig.AtTheCorners(t, func(t *testing.T, r *rig.Rig) {
		r.Begin(game, "Ways to play")
		r.TapAll("Gentle play|Play gently|Done|New game")
		r.PlayOut()
		if got := seen(r).Turns; got != 12 {
			t.Errorf("it took %d turns, want 12", got)
		}
	})
}
