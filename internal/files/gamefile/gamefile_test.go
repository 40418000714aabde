package gamefile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"headtable/catalog"
	"headtable/internal/slice"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testsave"
	"headtable/scorers"
)

var beanbags = Game{
	Name: "Beanbag Bowls", Section: "pencil", Equipment: []catalog.Equipment{"paper"}, Players: [2]int{2, 6}, Minutes: 15,
	Scoring: catalog.OwnScoring{Target: 21, Items: []scorers.Item{{Name: "In the hoop", Points: 3}, {Name: "On the rim", Points: 1}}},
	Parts: []Part{
		{"About the game", []Block{{Text: "Players: 2-6"}, {Text: "Time: 15 minutes"}}},
		{"Set-up", []Block{
			{Text: "Put the hoop three steps away.", Bullet: true},
			{Text: "Give everyone two bags, and a pencil for the café’s score sheet.", Bullet: true},
		}},
		{"Play", []Block{
			{Text: "Throw one bag, sitting or standing.", Number: 1},
			{Text: "Pass the turn to the left, and go on round the circle until every bag has been thrown by its owner.", Number: 2},
		}},
		{"Scoring", []Block{{Rows: [][]string{{"Where it lands", "Points"}, {"In the hoop", "3"}, {"On the rim", "1"}}}, {Text: "The first to 21 wins."}}},
	},
}

const typed = `BEANBAG BOWLS - RULES
Players: 2-6
Time: 15 minutes

SET-UP
• Put the hoop three steps away.
• Give everyone two bags, and a pencil for the café’s score sheet.

Play:
1) Throw one bag, sitting or standing.
2) Pass the turn to the left, and go on round the circle until
   every bag has been thrown by its owner.

Scoring
Where it lands	Points
In the hoop		3
On the rim		1
The first to 21 wins.
`

func sample(tb testing.TB, name string) string {
	return string(must.Read(tb, "testdata/"+name))
}

func TestOneGameHoweverItIsSaved(t *testing.T) {
	// LibreOffice saved the Word files: one with heading styles, and one with bold in their place.
	files := map[string]string{"Word": sample(t, "beanbags.docx"), "Word, bold": sample(t, "beanbags-bold.docx")}
	for kind, text := range map[string]string{"Markdown": sample(t, "beanbags.md"), "text": typed} {
		for way, saved := range testsave.Encodings(text) {
			files[kind+", "+way] = saved
		}
	}
	for name, file := range files {
		games, notes, err := Read(strings.NewReader(file))
		if diff := cmp.Diff([]Game{beanbags}, games); diff != "" || notes != nil || err != nil {
			t.Errorf("%s: %v, %v\n%s", name, notes, err, diff)
		}
	}
}

const pasted = `Our Games
Skittles
Shove Penny
Ask at the desk for the skittles.
🎳 SKITTLES — Full Directions
🙋‍♂️ Players
2 or more (best with 4)
Taking a Turn
Taking a TurnRoll the ball twice 🔥
Count what falls, and stand it all up again for the next person
Nobody rolls until the lane is clear
SHOVE PENNY
🎯 Objective
Land a penny in every bed of the board.
Players
2 to 4 players
`

func TestPagePastedFromTheWeb(t *testing.T) {
	games, notes, err := Read(strings.NewReader(pasted))
	want := []Game{
		{Name: "Skittles", Section: "party", Players: [2]int{2, 0}, Parts: []Part{
			{"About the game", []Block{{Text: "Players", Heading: true}, {Text: "2 or more (best with 4)"}}},
			{"Taking a Turn", []Block{
				{Text: "Roll the ball twice"}, {Text: "Count what falls, and stand it all up again for the next person"}, {Text: "Nobody rolls until the lane is clear"},
			}},
		}},
		{Name: "Shove Penny", Section: "board", Equipment: []catalog.Equipment{"board"}, Players: [2]int{2, 4}, Parts: []Part{
			{"How to play", []Block{
				{Text: "Objective", Heading: true}, {Text: "Land a penny in every bed of the board."}, {Text: "Players", Heading: true}, {Text: "2 to 4 players"},
			}},
		}},
	}
	if diff := cmp.Diff(want, games); diff != "" || len(notes) != 1 || err != nil {
		t.Errorf("%v, %v\n%s", notes, err, diff)
	}
}

func TestFactsAsPeopleWriteThem(t *testing.T) {
	for line, want := range map[string]string{
		"Players: 2, 3 or 4": "[2 4] 0", "Players: at least 3": "[3 0] 0", "Players: two to twelve": "[2 12] 0", "Players: up to 6": "[1 6] 0",
		"Players: Any number, best with 4": "[0 0] 0", "Players: 2 teams of 4": "[0 0] 0", "Players: anyone": "[0 0] 0", "2-4 players": "[2 4] 0",
		"Time: 1 hr": "[0 0] 60", "Time: 1 hour 30 minutes": "[0 0] 90", "Time: 1.5 hours": "[0 0] 90", "Time: 20-30 min": "[0 0] 30", "Time: 30 seconds": "[0 0] 0",
	} {
		if games, _, err := Read(strings.NewReader("Zip\n" + line)); err != nil || fmt.Sprint(games[0].Players, games[0].Minutes) != want {
			t.Errorf("%s: %+v, %v", line, games, err)
		}
	}
}

func TestNamesAndWordsSurvive(t *testing.T) {
	for file, want := range map[string]string{
		"Zip\n2.\u00a0Roll\u00a0it":                                           "Zip: Roll it; ",
		"Zip\nClear 2㎡ 🎲 at 20℃.":                                             "Zip: Clear 2m2 at 20°C.; ",
		"Bunco (House Rules)\n+ 10 for a win":                                 "Bunco: + 10 for a win; ",
		"Rummy - House Rules\nEach ❤️ = 1. Fill in ____ and __this__.":        "Rummy: Each ♥ = 1. Fill in ____ and this.; ",
		"Elm Court Games\n\nZip\nPlayers: 2\n\nZap\n2-4 players":              "Zip: Players: 2; Zap: 2-4 players; ",
		"# Zip\nPlayers: 2\n# Zap\nA fast game.\nPlayers: 3":                  "Zip: Players: 2; Zap: A fast game.; ",
		"1. Zip\nPlayers: 2\n\n2. Zap\nPlayers: 3":                            "Zip: Players: 2; Zap: Players: 3; ",
		"Zip\nPlayers: 4\nDeal them all.\n\nTwo-Handed Variation\nPlayers: 2": "Zip: Players: 4; ",
	} {
		games, _, err := Read(strings.NewReader(file))
		got := slice.Text(games, func(game Game) string { return game.Name + ": " + game.Parts[0].Blocks[0].Text + "; " })
		if err != nil || got != want {
			t.Errorf("got %q, want %q, %v", got, want, err)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	var many strings.Builder
	for n := range Most + 1 {
		fmt.Fprintf(&many, "# Game %d\nPlayers: 2\n", n)
	}
	_, _, err := Read(strings.NewReader(many.String()))
	must.Fail(t, err, ErrTooMany)
	for file, want := range map[string]string{
		" \n🎲\n":   "no words",
		"Skittles": "no rules under the name “Skittles”",
		"Everyone sits in a circle and takes a turn to throw.\nThen stop.": "the first line must be the game’s name",
	} {
		_, _, err := Read(strings.NewReader(file))
		must.Refuse(t, err, want)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(typed)
	f.Add(pasted)
	f.Add(sample(f, "beanbags.md"))
	f.Fuzz(func(t *testing.T, file string) {
		games, _, err := Read(strings.NewReader(file))
		if (err == nil) == (len(games) == 0) {
			t.Fatalf("%d games with %v", len(games), err)
		}
		for _, game := range games {
			if parts := game.Rules(); Key(game.Name) == "" || len(parts) == 0 || len(parts) > maxParts || len(parts[0].Blocks) == 0 {
				t.Fatalf("%+v", game)
			}
		}
	})
}
