package e2e

import (
	"strings"
	"testing"

	"headtable/display/internal/testing/rig"
)

// TestWholeGames plays to the end through the real window, and checks every picture on the way.
func TestWholeGames(t *testing.T) {
	var yahtzee []string
	for _, turn := range []string{
		"1|1|1|2|3|Ones", "2|2|2|4|5|Twos", "3|3|3|1|6|Threes", "4|4|4|2|2|Fours", "5|5|5|1|2|Fives", "6|6|6|3|4|Sixes",
		"6|6|6|5|4|Three of", "5|5|5|5|2|Four of", "2|2|3|3|3|Full", "1|2|3|4|4|Small", "2|3|4|5|6|Large", "4|4|4|4|4|Yahtzee", "6|5|5|4|2|Chance",
	} {
		yahtzee = append(yahtzee, "Player 1’s turn|"+turn+"…")
	}
	books := "Score Player 1…|Clean books|2|Dirty books|2|Cards on the table|3|00|Plus|6|5|Done|Went out|Save 2,065|" +
		"Score Player 2…|Dirty books|1|Cards on the table|2|4|0|Done|Red 3s left|1|Save 40"
	games := map[string]struct{ taps, totals string }{
		"Yahtzee": {"1|" + strings.Join(yahtzee, "|"), "[314]"},
		"Farkle": {
			"2|Player 1’s turn|Tap the dice|4|4|4|2|3|6|Roll 3 more|1|5|2|Bank 550|Player 2’s turn|Farkle" +
				strings.Repeat("|Player 1’s turn|3|2|00|Bank|Player 2’s turn|6|50|Bank", 3), "[10150,1950]",
		},
		"Bridge": {
			"Score hand 1|Player 1…|2|Hearts|9|Score hand 2|Player 2…|4|Spades|Doubled|8|Score hand 3|Player 1…|1|No-trump|7|" +
				"Score hand 4|Player 2…|3|Clubs|9|Score hand 5|Player 1…|4|Spades|Honors|10|Player 3|Four honors", "[1350,60]",
		},
		"Hand and Foot": {"4" + strings.Repeat("|"+books, 4), "[8260,160]"},
	}
	for _, panel := range []int{0, len(rig.Panels) - 1} {
		for name, game := range games {
			t.Run(rig.Panels[panel].String()+"/"+name, func(t *testing.T) {
				t.Parallel()
				k := newKiosk(t, rig.Panels[panel], 0)
				k.start()
				k.tap("Keep score")
				for k.twin.Find(name) < 0 {
					k.tap("Next")
				}
				k.tap(name, "No names")
				k.tap(strings.Split(game.taps, "|")...)
				k.tap("Sheet")
				if got := k.output("", "history", "--json"); !strings.Contains(got, `"totals":`+game.totals+`,"finished":true`) {
					t.Error(got)
				}
			})
		}
	}
}
