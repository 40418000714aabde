package released

import (
	"context"
	"encoding/json"
	"slices"
	"testing"

	"headtable/internal/play"
	"headtable/internal/play/all"
	"headtable/internal/play/upgrade"
	"headtable/internal/room/records"
	"headtable/internal/testing/must"
)

// A table is how a game on the screen stood when it was saved.
type table struct {
	Game   string
	Totals []int
	// Pieces are those that the player had.
	Pieces []string
}

// dealtGames are those in which the player holds cards. The pieces of the others are compared in package upgrade.
var dealtGames = []string{"cribbage", "euchre", "hearts", "gin-rummy"}

func TestGamesOnTheScreenResumeAsTheyStood(t *testing.T) {
	drafts, err := formatThree.openFolder(t).Store.Drafts()
	must.Succeed(t, err)
	for _, want := range readLines[table](t, formatThree.folder+"/tables.jsonl", 9) {
		var old upgrade.Old
		must.Succeed(t, json.Unmarshal([]byte(drafts[records.DraftKey{Name: "play " + want.Game}]), &old))
		kind, _ := all.KindOf(want.Game)
		game, err := upgrade.Game(kind, old, []string{"Ann", "Ben", "Cal", "Dot"}[:kind.Seats])
		must.Succeed(t, err)
		expect(t, want.Game, game.Score().Totals, want.Totals)
		if slices.Contains(dealtGames, want.Game) {
			expect(t, want.Game, cardsHeld(game), slices.Sorted(slices.Values(want.Pieces)))
		}
		for !game.IsOver() {
			must.Succeed(t, game.Apply(game.Adviser()(context.Background()).Move))
		}
	}
}

func cardsHeld(game *play.Game) (names []string) {
	for _, code := range game.View(0).Pieces() {
		names = append(names, play.NewMove("hold", code).Card().String())
	}
	slices.Sort(names)
	return names
}
