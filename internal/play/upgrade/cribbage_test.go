package upgrade_test

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/concentration"
	"headtable/internal/play/cribbage"
	"headtable/internal/play/gin"
	"headtable/internal/play/upgrade"
)

// compareCards converts each old game of a kind, and compares its totals, its turn and the cards that it shows.
func compareCards(t *testing.T, kind play.Kind, shown func(old []string, now play.View) []piece.Card) {
	t.Helper()
	data, err := os.ReadFile("testdata/" + kind.ID + ".jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		var want struct {
			Saved  upgrade.Old
			Pieces []string
			Totals []int
			Turn   int
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		game, err := upgrade.Game(kind, want.Saved, []string{"Ann", "Ben"}[:kind.Seats])
		if err != nil {
			t.Fatalf("seed %d: %v", want.Saved.Seed, err)
		}
		if !slices.Equal(game.Score().Totals, want.Totals) || game.Turn() >= 0 && game.Turn() != want.Turn {
			t.Errorf("seed %d: totals %v and turn %d, want %v and %d", want.Saved.Seed, game.Score().Totals, game.Turn(), want.Totals, want.Turn)
		}
		var got []string
		for _, card := range shown(want.Pieces, game.View(0)) {
			got = append(got, card.String())
		}
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want.Pieces))) {
			t.Errorf("seed %d: cards %q, want %q", want.Saved.Seed, got, want.Pieces)
		}
	}
}

func TestOldCribbageOpens(t *testing.T) {
	compareCards(t, cribbage.Kind, func(_ []string, now play.View) []piece.Card { return now.(cribbage.View).Hand })
}

func TestOldGinOpens(t *testing.T) {
	compareCards(t, gin.Kind, func(_ []string, now play.View) []piece.Card { return now.(gin.View).Cards() })
}

func TestOldConcentrationOpens(t *testing.T) {
	compareCards(t, concentration.Kind, func(old []string, now play.View) []piece.Card {
		v := now.(concentration.View)
		for place, was := range old {
			isMiss := len(v.Up) == 2 && !v.IsWon(place)
			wasTurnedBack := isMiss && was == piece.Card{}.String()
			if wasTurnedBack || !v.IsWon(place) && !slices.Contains(v.Up, place) {
				v.Places[place] = piece.Card{}
			}
		}
		return v.Places
	})
}
