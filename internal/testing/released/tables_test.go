package released

import (
	"encoding/json"
	"slices"
	"testing"

	"headtable/internal/practice"
)

// A table is how a game on the screen stood when it was saved.
type table struct {
	Game   string
	Totals []int
	// Pieces are those that the player had.
	Pieces []string
}

func TestGamesOnTheScreenResumeAsTheyStood(t *testing.T) {
	drafts, err := formatThree.openFolder(t).Store.Drafts()
	check(t, err)
	kinds := practice.Kinds()
	for _, want := range readLines[table](t, formatThree.folder+"/tables.jsonl", 9) {
		var saved practice.Saved
		check(t, json.Unmarshal([]byte(drafts["play "+want.Game]), &saved))
		kind := slices.IndexFunc(kinds, func(k practice.Kind) bool { return k.ID == want.Game })
		session, err := practice.Resume(kinds[kind], saved)
		check(t, err)
		got := table{Game: want.Game, Totals: session.Score().Totals}
		for _, spot := range session.Showing(0).Hand {
			for _, piece := range spot.Pieces {
				got.Pieces = append(got.Pieces, piece.String())
			}
		}
		expect(t, want.Game, got, want)
	}
}
