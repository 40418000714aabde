package scorers

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"testing"

	"headtable/scorers/all"
)

var names = []string{"Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lee"}

func parseEntries(tb testing.TB, game, text string) (entries []Entry) {
	tb.Helper()
	for decoder := json.NewDecoder(strings.NewReader(text)); ; {
		var values map[string]json.RawMessage
		err := decoder.Decode(&values)
		if errors.Is(err, io.EOF) {
			return entries
		}
		var entry Entry
		if err == nil {
			entry, err = Lookup(game).ParseEntry(values)
		}
		if err != nil {
			tb.Fatalf("%v in %s", err, text)
		}
		entries = append(entries, entry)
	}
}

func replay(tb testing.TB, game string, players int, rules Rules, entries ...Entry) *Match {
	tb.Helper()
	m, err := Replay(Setup{Scorer: all.Lookup(game), Players: names[:players], Rules: rules}, entries)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// A trial plays entries, and checks the result. Want is the totals, then "won"
// and the winners if it is over; or else part of why the last entry is refused.
type trial struct {
	players int
	rules   Rules
	entries string
	want    string
}

func (m *Match) outcome() string {
	for i, line := range m.Lines {
		if line.Refused != nil && i == len(m.Lines)-1 {
			return "refused: " + line.Refused.Error()
		} else if line.Refused != nil {
			return fmt.Sprintf("entry %d of %d was skipped", i, len(m.Lines))
		}
	}
	outcome := fmt.Sprint(m.Totals)
	if m.Finished {
		outcome += fmt.Sprint(" won ", m.Winners)
	}
	return strings.TrimSpace(outcome + " " + m.Remark)
}

func try(t *testing.T, game string, trials map[string]trial) {
	t.Helper()
	for name, trial := range trials {
		got := replay(t, game, trial.players, trial.rules, parseEntries(t, game, trial.entries)...).outcome()
		if why, refused := strings.CutPrefix(got, "refused: "); got != trial.want && (!refused || !strings.Contains(why, trial.want)) {
			t.Errorf("%s, %s: got %s, want %s", game, name, got, trial.want)
		}
	}
}

func cards(tb testing.TB, text string) (hand []Card) {
	tb.Helper()
	for word := range strings.FieldsSeq(text) {
		card, err := ParseCard(word)
		if err != nil {
			tb.Fatal(err)
		}
		hand = append(hand, card)
	}
	return hand
}

func numbers(tb testing.TB, text string) (list []int) {
	tb.Helper()
	for word := range strings.FieldsSeq(text) {
		n, err := strconv.Atoi(word)
		if err != nil {
			tb.Fatal(err)
		}
		list = append(list, n)
	}
	return list
}

var times = strings.Repeat
