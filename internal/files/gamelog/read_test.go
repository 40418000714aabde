package gamelog

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"headtable/internal/testing/must"
	"headtable/internal/testing/testgames"
	"headtable/scorers"
	"headtable/scorers/all"
)

// sameScorer compares scorers by identity, since they hold functions.
var sameScorer = cmp.Comparer(func(a, b *scorers.Scorer) bool { return a == b })

const (
	head  = `{"game":"score-pad","players":["José","B"],"rules":{"target":50}}` + "\n"
	clean = head + `{"points":[5,null]}` + "\n" + `{"points":[-60,7]}` + "\n"
)

func read(tb testing.TB, text string) Log {
	tb.Helper()
	log, err := Read(strings.NewReader(text))
	if err != nil {
		tb.Fatalf("%v in:\n%s", err, text)
	}
	return log
}

func TestLogAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	in := func(e encoding.Encoding) string {
		text, _ := e.NewEncoder().String(clean)
		return text
	}
	for name, text := range map[string]string{
		"BOM":          "\ufeff" + clean,
		"CRLF":         strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":           strings.ReplaceAll(clean, "\n", "\r"),
		"blank lines":  "\n \n" + strings.ReplaceAll(clean, "\n", "\n\t\n"),
		"no last end":  strings.TrimSpace(clean),
		"title":        "Tuesday's game\n\n" + clean,
		"case":         strings.NewReplacer("game", "Game", "score-pad", "Score-Pad", "points", "POINTS", "target", "Target").Replace(clean),
		"indented":     strings.ReplaceAll(clean, ",", ",\n  "),
		"decimals":     strings.NewReplacer("5,", "5.0,", "50", "50.0").Replace(clean),
		"UTF-16":       in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16, bare": in(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"Windows-1252": in(charmap.Windows1252),
	} {
		if diff := cmp.Diff(read(t, clean), read(t, text), sameScorer); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestRefusalNamesTheLineAndTheCause(t *testing.T) {
	players := func(list string) string { return `{"game":"score-pad","players":` + list + "}" }
	for text, want := range map[string]string{
		"":                  "line 1: the file is empty",
		"hello":             "line 1: each line must be a JSON object",
		"\x00\x00\x01":      "not a text file",
		`{"points":[1]}`:    "line 1: the first line must name the game",
		`{"game":"darts"}`:  `no scorer for "darts"`,
		players("[]"):       "1 to 12 players, not 0",
		players(`[" "]`):    "a name cannot be blank",
		players(`["a\nb"]`): "line break",
		players(`["` + strings.Repeat("é", 41) + `"]`):        "at most 40 characters",
		players(`["A"],"date":1`):                             `unknown key "date"`,
		players(`["A"],"rules":{"goal":1}`):                   `unknown house rule "goal"`,
		players(`["A"],"rules":{"target":"far"}`):             `"target" must be a whole number`,
		players(`["A"],"rules":{"low_wins":1}`):               `"low_wins" must be false or true`,
		head + "\n" + `{"pts":[1,2]}`:                         `line 3: unknown key "pts"`,
		head + `{"points":[1]}` + "\nnonsense":                "line 2: the points must be one for each player: 2, not 1",
		head + `{"points":[1,2.5]}`:                           `line 2: "points" must be a list, with a whole number`,
		head + `{"points":[1,10000000]}`:                      "line 2: a score can have at most 7 digits",
		head + `{"points":[1,1e30]}`:                          "at most 7 digits",
		head + `{"points":[1,2],"points":[3,4]}`:              `"points" is given twice`,
		head + `{"points":[1,`:                                "line 2: the file ends in the middle",
		head + `{"points":[[[[[[[[[1]]]]]]]]]}`:               "nested more than 8 deep",
		head + "{}":                                           `line 2: "points" must be a list`,
		head + head:                                           "line 2: a second game starts here",
		head + strings.Repeat(`{"points":[50,0]}`+"\n", 2):    "line 3: the game is already over",
		head + strings.Repeat(`{"points":[0,0]}`+"\n", 10001): "line 10002: a game can have at most 10000 entries",
		head + strings.Repeat(" ", MaxSize):                   "larger than the limit of 5 MB",
	} {
		_, err := Read(strings.NewReader(text))
		must.Refuse(t, err, want)
	}
}

func rewrite(tb testing.TB, log Log) Log {
	tb.Helper()
	var text bytes.Buffer
	must.Succeed(tb, log.Write(&text))
	return read(tb, text.String())
}

func TestImpossibleEntrySurvivesExport(t *testing.T) {
	log := read(t, clean)
	log.Rules["target"] = 5 // so the game ends before its second round
	if diff := cmp.Diff(log, rewrite(t, log), sameScorer); diff != "" {
		t.Error(diff)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(clean)
	for seed, scorer := range all.Scorers() {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		log := Log{Setup: testgames.Setup(random, scorer)}
		log.Entries = testgames.Play(random, log.Setup, 3)
		var text strings.Builder
		must.Succeed(f, log.Write(&text))
		f.Add(text.String())
	}
	f.Add(head + `{"points":[1,2],"open":true}{"end":true}{"skipped":true}`)
	f.Fuzz(func(t *testing.T, text string) {
		log, err := Read(strings.NewReader(text))
		if err != nil {
			return
		}
		must.Equal(t, "the state", state(t, rewrite(t, log)), state(t, log))
	})
}
