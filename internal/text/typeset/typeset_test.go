package typeset

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"headtable/internal/slice"
	"headtable/internal/testing/must"
)

func TestSafe(t *testing.T) {
	for in, want := range map[string]string{
		"Jose\u0301": "José", "Nguyễn Ωμέγα Иван ♠": "Nguyễn Ωμέγα Иван ♠", "สม": "□□", "a\xffb": "a□b",
		"Ann 👩‍👩‍👧": "Ann □", "a\tb\r\nc": "a b c", "a\u202eb\u200bc": "abc", "a\x00b": "a□b", "♥\ufe0f": "♥",
	} {
		must.Equal(t, in, Safe(in), want)
	}
	if !Regular.Has(Missing) || !Bold.Has(Missing) {
		t.Error("the mark for a missing character is itself missing")
	}
}

func texts(lines []Line) (all []string) {
	for _, line := range lines {
		all = append(all, slice.Text(line.Runs, func(run Run) string { return run.Text }))
	}
	return all
}

func TestWrap(t *testing.T) {
	for _, test := range []struct{ text, widest, want string }{
		{"one two three", "one two", "one two|three"},
		{"a dry-erase board", "a dry-era", "a dry-|erase|board"},
		{"A\u00a0to Z", "A to", "A\u00a0to|Z"},
		{"nnnnnnn", "nnn-", "nnn-|nnn-|n"},
		{"  spaces   ", "spaces", "spaces"},
	} {
		lines := Wrap([]Run{{Text: test.text}}, Regular.Width(test.widest))
		must.Equal(t, test.text, strings.Join(texts(lines), "|"), test.want)
	}
}

func TestWrapLosesNothingAndFits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"i", "W", "é", " ", " ", "-", "dominoes", "10,000"}
	bare := strings.NewReplacer(" ", "", "-", "").Replace
	for range 3000 {
		runs := make([]Run, 1+random.IntN(3))
		whole := ""
		for i := range runs {
			for range random.IntN(40) {
				runs[i].Text += pieces[random.IntN(len(pieces))]
			}
			runs[i].Face = Face(i % 2)
			whole += runs[i].Text
		}
		width := 1.5 + random.Float64()*50
		lines := Wrap(runs, width)
		must.Equal(t, "the wrapped text", bare(strings.Join(texts(lines), "")), bare(whole))
		for i, line := range lines {
			if text := texts(lines)[i]; line.Width > width+1e-5 || utf8.RuneCountInString(text) > MaxLineLength {
				t.Fatalf("%q is too long for %.1f", text, width)
			}
		}
		count, intact := Count(whole, Regular, width)
		if split := slices.ContainsFunc(lines, func(l Line) bool { return l.Split }); len(runs) == 1 && (count != len(lines) || intact == split) {
			t.Fatalf("Count(%q) = %d, %t for %q", whole, count, intact, texts(lines))
		}
	}
}
