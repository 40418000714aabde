package scorers

import (
	"fmt"
	"testing"

	"headtable/scorers/all"
)

func counted(seat int, counts string) string {
	return fmt.Sprintf(`{"player":%d,"counts":{%s}}`, seat, counts)
}

func laidOut(seat int, pieces string) string {
	return fmt.Sprintf(`{"player":%d,"pieces":[%s]}`, seat, pieces)
}

func TestCanastaAndHandAndFoot(t *testing.T) {
	out := `"mixed":1,"melded":100,"out":1`
	runAll(t, map[string]tableCase{
		"all four red 3s":    {"canasta", pairs, trial{4, nil, counted(0, `"red_threes":4,"melded":50`), "[850 0]"}},
		"red 3s and no meld": {"canasta", pairs, trial{4, nil, counted(3, `"red_threes":2,"held":100`), "[0 -300]"}},
		"concealed":          {"canasta", nil, trial{2, nil, counted(0, out+`,"concealed":1`) + counted(1, "") + counted(1, `"mixed":1,"melded":100,"concealed":1`), "[600 600]"}},
		"five red 3s":        {"canasta", nil, trial{2, nil, counted(0, `"red_threes":3`) + counted(1, `"red_threes":2`), "only 4"}},
		"both out":           {"canasta", nil, trial{2, nil, counted(0, out) + counted(1, out), "gone out already"}},
		"out with none":      {"canasta", nil, trial{2, nil, counted(0, `"melded":100,"out":1`), "without a canasta"}},
		"twice in a hand":    {"canasta", pairs, trial{4, nil, counted(0, "") + counted(2, ""), "Ann & Cy have a score for this hand already"}},
		"the hand is played": {"canasta", nil, trial{2, nil, adjust(4900, 4900) + counted(0, out), "[5400 4900]"}},
		"a misspelled count": {"hand-and-foot", nil, trial{2, nil, counted(0, `"claen":1`), `no count "claen"`}},
		"cards forgotten":    {"hand-and-foot", nil, trial{2, nil, counted(0, `"clean":2`), "cards in a book count too"}},
		"four rounds":        {"hand-and-foot", nil, trial{2, nil, times(counted(0, `"melded":50`)+counted(1, ""), 4), "[200 0] won [0]"}},
		"extra books":        {"hand-and-foot", nil, trial{2, Rules{"wild": 1500, "red_three": 100}, counted(0, `"wild":1,"red_threes":2,"melded":200`), "[1900 0]"}},
		"a tie plays on":     {"five-hundred-rummy", nil, trial{2, nil, adjust(450, 450) + counted(0, `"melded":50`) + counted(1, `"melded":50`), "[500 500]"}},
	})
}

func TestItemized(t *testing.T) {
	setup := Setup{Scorer: all.Lookup(Itemized), Players: names[:2], Items: []Item{{"Clean book", 500}, {"Red 3", -100}, {"Going out", 50}}}
	m, err := Replay(setup, parseEntries(t, Itemized, counted(0, `"Clean Book":2,"red 3":1,"other points":-15`)))
	if err != nil || m.Lines[0].Working() != "Ann scores 1,000 − 100 − 15 = 885." {
		t.Fatal(m.outcome(), err)
	}
	for i, want := range []string{"How many clean books?", "How many red 3s?", "How many for “Going out”?"} {
		if got := setup.Counters()[i].Question; got != want {
			t.Errorf("%q, not %q", got, want)
		}
	}
	for _, items := range [][]Item{nil, {{"A", 0}}, {{"A", 1}, {"a", 2}}, {{" ", 1}}, make([]Item, MaxItems+1)} {
		setup.Items = items
		if _, err := setup.Resolve(); err == nil {
			t.Errorf("%v was taken", items)
		}
	}
}

func TestLayoutsAndLives(t *testing.T) {
	runAll(t, map[string]tableCase{
		"a pair of 2s":      {"golf", nil, trial{2, nil, laidOut(0, "2,2,2,1,2,13"), "[-3 0]"}},
		"five cards":        {"golf", nil, trial{2, nil, laidOut(0, "2,2,2,1,2"), "six ranks"}},
		"nine holes":        {"golf", nil, trial{2, nil, times(turns(0, 3, 1, 2), 9), "[27 18] won [1]"}},
		"all home":          {"klondike", nil, trial{1, nil, turns(0, 52), "[52] won [0] Every card is home!"}},
		"53 cards":          {"klondike", nil, trial{1, nil, turns(0, 53), "from 0 to 52"}},
		"shut at once":      {"shut-the-box", nil, trial{3, nil, turns(0, 7) + laidOut(1, ""), "[7 0 0] won [1] The box is shut!"}},
		"no turn, no win":   {"shut-the-box", nil, trial{2, nil, turns(0, 7) + `{"end":true}`, "[7 0] won [0]"}},
		"a tile twice":      {"shut-the-box", nil, trial{1, nil, laidOut(0, "4,4"), "different tiles"}},
		"a round each":      {"tile-rummy", nil, trial{2, nil, times(`{"out":0,"left":[0,5]}`, 2), "[10 -10] won [0]"}},
		"a tied block":      {"tile-rummy", nil, trial{3, nil, `{"out":null,"left":[5,5,20]}`, "[15 15 -15]"}},
		"a low knocker":     {"thirty-one", nil, trial{3, nil, `{"losers":[0],"knocker":0}`, "[2 0 0]"}},
		"a level knocker":   {"thirty-one", nil, trial{3, nil, `{"losers":[0,1],"knocker":0}`, "[0 1 0]"}},
		"a blitz":           {"thirty-one", nil, trial{3, nil, `{"winner":1}`, "[1 0 1]"}},
		"a free ride":       {"thirty-one", nil, trial{2, nil, times(`{"losers":[1]}`, 3), "[0 3]"}},
		"and then out":      {"thirty-one", nil, trial{2, nil, times(`{"losers":[1]}`, 4), "[0 4] won [0]"}},
		"the last of chips": {"left-right-center", nil, trial{3, nil, `{"winner":2}`, "[0 0 1]"}},
	})
}
