package upgrade

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"headtable/internal/play"
	"headtable/internal/play/cup"
	"headtable/internal/play/farkle"
	"headtable/internal/play/yahtzee"
)

// A savedTable is a game that format 3 saved, with what it showed.
type savedTable struct {
	Saved  Old
	Pieces []string
	Totals []int
	Turn   int
}

func eachSavedTable(t *testing.T, kind play.Kind, check func(*play.Game, savedTable)) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", kind.ID+".jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var want savedTable
		if err := json.Unmarshal(line, &want); err != nil {
			t.Fatal(err)
		}
		game, err := Game(kind, want.Saved, []string{"You", "Nora"}[:kind.Seats])
		if err != nil {
			t.Fatalf("seed %d: %v", want.Saved.Seed, err)
		}
		if got := game.Score().Totals; !slices.Equal(got, want.Totals) {
			t.Errorf("seed %d has totals %v, want %v", want.Saved.Seed, got, want.Totals)
		}
		check(game, want)
	}
}

// checkDice compares the last of the pieces that were shown, since any before them were kept from earlier rolls.
func checkDice(t *testing.T, dice cup.Dice, want savedTable) {
	t.Helper()
	var got []string
	for _, face := range dice.Faces() {
		got = append(got, strconv.Itoa(face))
	}
	shown := want.Pieces[max(0, len(want.Pieces)-len(got)):]
	if !slices.Equal(got, slices.Sorted(slices.Values(shown))) {
		t.Errorf("seed %d shows %v, want %v", want.Saved.Seed, got, want.Pieces)
	}
}

func TestYahtzeeOpensAsItStood(t *testing.T) {
	eachSavedTable(t, yahtzee.Kind, func(game *play.Game, want savedTable) {
		if view := game.View(0).(yahtzee.View); view.Rolls > 0 {
			checkDice(t, view.Dice, want)
		}
		if !game.IsOver() && game.Turn() != want.Turn {
			t.Errorf("seed %d has turn %d, want %d", want.Saved.Seed, game.Turn(), want.Turn)
		}
	})
}

func TestFarkleOpensAsItStood(t *testing.T) {
	eachSavedTable(t, farkle.Kind, func(game *play.Game, want savedTable) {
		run := game.View(0).(farkle.View).Run
		if run.Stage == farkle.Choosing {
			checkDice(t, run.Dice.Loose(), want)
		}
		// After a Farkle, format 3 gave the person a turn in which to tap Next.
		if !game.IsOver() && run.Stage != farkle.Farkled && game.Turn() != want.Turn {
			t.Errorf("seed %d has turn %d, want %d", want.Saved.Seed, game.Turn(), want.Turn)
		}
	})
}
