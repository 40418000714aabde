package upgrade_test

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/dominoes"
	"headtable/internal/play/euchre"
	"headtable/internal/play/hearts"
	"headtable/internal/play/upgrade"
)

func TestHeartsEuchreAndDominoesOpenAsTheyStood(t *testing.T) {
	for _, kind := range []play.Kind{hearts.Kind, euchre.Kind, dominoes.Kind} {
		data, err := os.ReadFile("testdata/" + kind.ID + ".jsonl")
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(data) {
			var was struct {
				Saved  upgrade.Old
				Pieces []string
				Totals []int
				Turn   int
			}
			if err := json.Unmarshal(line, &was); err != nil {
				t.Fatal(err)
			}
			game, err := upgrade.Game(kind, was.Saved, []string{"Ann", "Ben", "Cora", "Dan"}[:kind.Seats])
			if err != nil {
				t.Fatalf("%s, seed %d: %v", kind.ID, was.Saved.Seed, err)
			}
			if !slices.Equal(game.Score().Totals, was.Totals) {
				t.Errorf("%s, seed %d: totals are %v, want %v", kind.ID, was.Saved.Seed, game.Score().Totals, was.Totals)
			}
			// The person had the turn whenever the game waited for Next.
			if was.Turn != 0 && !game.IsOver() && game.Turn() != was.Turn {
				t.Errorf("%s, seed %d: the turn is %d, want %d", kind.ID, was.Saved.Seed, game.Turn(), was.Turn)
			}
			held := game.View(0).Pieces()
			for i, code := range held {
				if card, err := piece.ParseCard(code); err == nil {
					held[i] = card.String()
				}
			}
			// The hand of one who sat out was not shown.
			if len(was.Pieces) > 0 && !slices.Equal(held, was.Pieces) {
				t.Errorf("%s, seed %d: the hand is %v, want %v", kind.ID, was.Saved.Seed, held, was.Pieces)
			}
		}
	}
}
