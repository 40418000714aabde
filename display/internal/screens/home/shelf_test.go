package home_test

import (
	"slices"
	"testing"

	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
	"headtable/internal/testing/testsize"
	"headtable/internal/text/words"
)

// gamesShown returns the names of the games that can be tapped, in order.
func gamesShown(r *rig.Rig) (names []string) {
	for _, target := range r.Frame.Scene.Targets {
		if game, err := r.Room.Catalog.Lookup(target.Label); err == nil && game.Name == target.Label {
			names = append(names, game.Name)
		}
	}
	return names
}

func TestEveryGameIsFiveTapsAwayOnTheLargePanel(t *testing.T) {
	testsize.Long(t, "it opens every game at every size")
	const mostTaps = 5
	for size := range ui.TextSizes {
		r := rig.New(t, rig.Large, size)
		for _, game := range r.Room.Catalog.Games() {
			r.GoHome()
			r.Taps = 0
			r.Tap("Learn a game", words.Capital(string(game.Section)), game.Name)
			r.See(game.Name, "Show me how")
			if r.Taps > mostTaps {
				t.Errorf("at size %d, %s took %d taps", size, game.Name, r.Taps)
			}
		}
	}
}

func TestListsStartWithTheRoomsFavorites(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	four := []string{"Ann", "Bob", "Cy", "Di"}
	r.Import(rig.LogHeader("oh-hell", four, ""), rig.LogHeader("oh-hell", four[:3], ""), rig.LogHeader("spades", four, ""))
	for _, path := range []string{"Learn a game|Cards", "Learn a game|Find a game|4", "Keep score"} {
		r.TapAll(path)
		if shown := gamesShown(r); !slices.Equal(shown[:2], []string{"Oh Hell", "Spades"}) {
			t.Errorf("%s starts with %q", path, shown)
		}
		r.GoHome()
	}
}

func TestFourPlayersGetTwelveWellKnownGames(t *testing.T) {
	r := rig.New(t, rig.Large, 0)
	r.Tap("Learn a game", "Find a game", "4")
	r.See("Bridge", "Euchre", "Hearts", "1 of 5")
	if shown := gamesShown(r); len(shown) != 12 {
		t.Errorf("the first page has %q", shown)
	}
}

func TestKlondikeIsFoundAsSolitaire(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Tap("Search")
	r.Type("klondike")
	r.Tap("Solitaire")
	r.See("Show me how")
	r.SeeNo("Klondike")
}

// TestAuditEveryList turns every page of each.
func TestAuditEveryList(t *testing.T) {
	paths := []string{
		"Play here", "Keep score", "Learn a game|All games", "Learn a game|Find a game|4", "Learn a game|Find a game|1",
		"Learn a game|Cards", "Learn a game|Dice", "Learn a game|Dominoes", "Learn a game|Board", "Learn a game|Pencil", "Learn a game|Party",
		"Search|S", "Search|S|H|I|P", "Search|P|O|K|E|R", "Big games",
	}
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) {
		for _, path := range paths {
			r.TapAll(path)
			for r.Find("Next") >= 0 {
				r.Tap("Next")
			}
			r.Tap("Home")
		}
	})
}
