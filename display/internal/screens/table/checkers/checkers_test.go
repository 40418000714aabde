package checkers_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
	"headtable/internal/play"
	"headtable/internal/play/checkers"
	"headtable/internal/room"
	"headtable/internal/testing/testsize"
)

const game = "Checkers"

// toADoubleJump lets red play 8x15x22.
const toADoubleJump = "11-16 22-18 16-20 23-19 9-13 19-15 10x19 24x15 5-9 15-11"

func beginWithAFriend(r *rig.Rig) {
	r.Begin(game, "With friends")
	r.Tap("2 players", "No names")
}

func target(t *testing.T, r *rig.Rig, square checkers.Square) int {
	t.Helper()
	place := fmt.Sprintf("row\u00a0%d, column\u00a0%d", square.Row()+1, square.Column()+1)
	at := slices.IndexFunc(r.Frame.Scene.Targets, func(target scene.Target) bool { return strings.HasSuffix(target.Label, place) })
	if at < 0 {
		t.Fatalf("square %d cannot be tapped: %s", square, r.Text())
	}
	return at
}

func tap(t *testing.T, r *rig.Rig, squares ...checkers.Square) {
	t.Helper()
	for _, square := range squares {
		r.TapTarget(target(t, r, square))
	}
}

func tapMoves(t *testing.T, r *rig.Rig, moves string) {
	t.Helper()
	for move := range strings.FieldsSeq(moves) {
		tap(t, r, checkers.PathOf(play.Move(move))...)
	}
}

func TestTheHintsWinTheFirstGame(t *testing.T) {
	testsize.Long(t, "it plays a whole game")
	for _, panel := range testsize.Sample([]rig.Panel{rig.Small, rig.Panels[2], rig.Large}, 3) {
		r := rig.New(t, panel, ui.TextSizes-1)
		r.Begin(game, "My first game")
		r.PlayOut()
		r.See("You win!", "Walter has no pieces left.")
	}
}

func TestTheBoardStaysPutForTwoPeople(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	beginWithAFriend(r)
	corner := r.Frame.Scene.Targets[target(t, r, 4)].Rect
	tapMoves(t, r, "11-15")
	r.See("Player 2, tap a white piece.", "Red piece, row 4, column 4")
	if now := r.Frame.Scene.Targets[target(t, r, 4)].Rect; now != corner {
		t.Errorf("square 4 went from %v to %v", corner, now)
	}
}

func TestAWrongTapSaysWhy(t *testing.T) {
	r := rig.New(t, rig.Small, 3)
	beginWithAFriend(r)
	for _, c := range []struct {
		taps checkers.Path
		want string
	}{
		{checkers.Path{15}, "First tap the piece"},
		{checkers.Path{22}, "Your pieces are the red ones."},
		{checkers.Path{1}, "That piece is blocked."},
		{checkers.Path{11, 13}, "just one square"},
		{checkers.Path{11, 11, 15, 22, 18}, "Player 1 must jump."},
		{checkers.Path{9}, "You have a jump, so you must take it."},
		{checkers.Path{19}, "you must take the jump."},
		{checkers.Path{11}, "Only a king may move backward."},
		{checkers.Path{18}, "tap the gold arrow behind it."},
		{checkers.Path{22}, "Player 2 must jump. Tap a lit piece."},
	} {
		tap(t, r, c.taps...)
		r.See(c.want)
	}
}

func TestSeveralJumpsGoSquareBySquareOrAllAtOnce(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	beginWithAFriend(r)
	tapMoves(t, r, toADoubleJump)
	const done = "Player 1 took 2 pieces."

	tap(t, r, 8, 15, 15)
	r.See("jump again!", "Red piece, row 4, column 4")
	tap(t, r, 8)
	r.See("Red piece, row 2, column 2")
	tap(t, r, 15, 22)
	r.See(done)

	r.Tap("Undo")
	tap(t, r, 8, 22)
	r.See(done)

	r.Tap("Undo")
	r.Drag("Red piece, row 2, column 2", r.Frame.Scene.Targets[target(t, r, 22)].Rect.Center())
	r.See(done)
}

func TestAHintLeadsBackFromAnotherPiece(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Begin(game, "My first game")
	hinted := r.Step()
	r.Tap("Undo")
	tap(t, r, 12)
	if first := r.Step(); first != hinted && r.Step() != hinted {
		t.Errorf("the hint no longer leads to %q", hinted)
	}
}

func TestADrawSaysWhy(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Begin(game, "New game")
	r.Tap("More", "Offer a draw", "It is a draw")
	r.PlayOut()
	r.See("It is a draw.", "You both agreed to a draw.")
}

func TestHouseRulesMakeAMatch(t *testing.T) {
	rig.AtTheCorners(t, func(_ *testing.T, r *rig.Rig) {
		r.ChangeRoom(func(k room.Keeper) error {
			return k.Arrange(func(s *room.Shelf) { s.House["checkers"] = room.House{"target": 3} })
		})
		r.Begin(game, "New game")
		for wins := 1; wins < 3; wins++ {
			r.Tap("More", "Give up", "Give up")
			r.See("You gave up this game.", fmt.Sprintf("Wins: red 0, white %d", wins))
			r.Tap("Next game")
		}
		r.Tap("More", "Give up", "Give up")
		r.PlayOut()
		r.See("Walter won this time.")
	})
}
