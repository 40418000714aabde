package pad_test

import (
	"testing"

	"headtable/internal/testing/must"
	"headtable/internal/testing/testscore"
	"headtable/scorers"
	"headtable/scorers/pad"
)

func TestItemized(t *testing.T) {
	setup := scorers.Setup{Scorer: pad.Itemized, Players: testscore.Names[:2], Items: []scorers.Item{{Name: "Clean book", Points: 500}, {Name: "Red 3", Points: -100}, {Name: "Going out", Points: 50}}}
	m, err := scorers.Replay(setup, testscore.Entries(t, pad.Itemized.ID, testscore.Counted(0, `"Clean Book":2,"red 3":1,"other points":-15`)))
	if err != nil || m.Lines[0].Working() != "Ann scores 1,000 − 100 − 15 = 885." {
		t.Fatal(testscore.Outcome(m), err)
	}
	for i, want := range []string{"How many clean books?", "How many red 3s?", "How many for “Going out”?"} {
		must.Equal(t, "the question", setup.Counters()[i].Question, want)
	}
	for _, items := range [][]scorers.Item{nil, {{Name: "A", Points: 0}}, {{Name: "A", Points: 1}, {Name: "a", Points: 2}}, {{Name: " ", Points: 1}}, make([]scorers.Item, scorers.MaxItems+1)} {
		setup.Items = items
		if _, err := setup.Resolve(); err == nil {
			t.Errorf("%v was taken", items)
		}
	}
}
