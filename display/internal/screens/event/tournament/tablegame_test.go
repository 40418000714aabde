package tournament_test

import (
	"slices"
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/internal/event/tournament"
)

// playAtTable has the first table of a tournament keep its score on the kiosk, and returns a player there and one at the next table.
func playAtTable(t *testing.T, r *rig.Rig) (player, elsewhere string) {
	t.Helper()
	r.OpenTournament("checkers", 4, `{"format":"singles"}`)
	r.RingBell()
	tables := tournament.ContestOf(r.SavedMatch(1)).Tables
	r.Tap("Table 1", "Keep score here", "Home")
	return rig.Club[tables[0][1]], rig.Club[tables[1][0]]
}

func TestTableKeepsItsGameWhenSomeoneElseIsRemoved(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	player, elsewhere := playAtTable(t, r)
	r.Tap("Staff", "People", elsewhere, "Remove", "Remove", "Home")
	r.Tap("Now: Tournament", "Table 1", "Open their score", "Score game 1", player[:3]+"…", "More", "End the game", "End it")
	if outcomes := tournament.ContestOf(r.SavedMatch(1)).Outcomes; len(outcomes) != 1 || !slices.Equal(outcomes[0].Winners, []int{1}) {
		t.Errorf("the outcomes are %v", outcomes)
	}
}

func TestTableWhoseGameIsDeletedCanStartAnother(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	playAtTable(t, r)
	r.Tap("Staff", "Delete a game", "Checkers:…", "Delete it", "All right", "Home", "Now: Tournament", "Table 1")
	r.See("Keep score here")
}
