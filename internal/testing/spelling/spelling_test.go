package spelling

import (
	"go/ast"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// ourWords are spelled right, though the dictionary lacks them.
const ourWords = `
beano boneyard bunco buncos bunko canastas canoga chooser clickety declarer draughts dudo en euchre farkle farkles gammon giver halma hider
kalah klackers mancala matchpoint mens merrills misère muggins nobs nullo outscore overtrick overtricks passant pelmanism pinocle presser
rummikub scorekeeper shh shoebox slapjack sternhalma superghost tabletop undertrick unguessed unshuffled whiteboard wipeout yahtzees yoo
cun deece euchred fluss ics inkles ker nuckle pagat reseat stadt upcard`

// onScreen are the folders whose strings residents may read or hear.
var onScreen = []string{
	"catalog", "scorers", "display/internal/screens", "display/internal/ui", "display/internal/app", "display/internal/session", "display/internal/board",
	"internal/play", "internal/practice", "internal/bingo", "internal/paper", "internal/words",
}

var (
	word = regexp.MustCompile(`[\pL\d]+(?:['’]\pL+)?`)
	// unread is what a game's file holds for the search, the tests and its credits.
	unread = regexp.MustCompile(`(?m)^(sources|search_only) = \[[^\]]*\]|^check: .*`)
	// prose tells a string that is for people from a key, a pattern or a path.
	prose = regexp.MustCompile(`^\p{Lu}\p{Ll}+$|\pL[,.]? \pL`)
	verb  = regexp.MustCompile(`%[-+#.\d\[\]*]*[a-zA-Z]`)
)

type dictionary map[string]bool

func readDictionary(t *testing.T) dictionary {
	text, err := os.ReadFile("/usr/share/dict/american-english")
	if err != nil {
		t.Fatalf("install wamerican, as ./build.sh test does: %v", err)
	}
	known := dictionary{}
	for _, w := range strings.Fields(strings.ToLower(string(text)) + ourWords) {
		known[w] = true
	}
	return known
}

// misspelled leaves out the notation of pieces, which is short, or has figures or capitals within it.
func (d dictionary) misspelled(text string) (wrong []string) {
	for _, w := range word.FindAllString(strings.ReplaceAll(text, "’", "'"), -1) {
		letters := []rune(w)
		rest := string(letters[1:])
		isNotation := len(letters) <= 2 || rest != strings.ToLower(rest) || strings.ContainsAny(w, "0123456789")
		if !isNotation && !d[strings.ToLower(w)] && !d[strings.TrimSuffix(strings.ToLower(w), "'s")] {
			wrong = append(wrong, w)
		}
	}
	return wrong
}

func TestMisspellingsAreFound(t *testing.T) {
	got := readDictionary(t).misspelled("Score 10 forevery card in Ann’s meld: QS JK, but not the colour. Teh end.")
	if !slices.Equal(got, []string{"forevery", "colour", "Teh"}) {
		t.Errorf("got %q", got)
	}
}

func TestRulesAndLessonsAreSpelledRight(t *testing.T) {
	known := readDictionary(t)
	files, err := filepath.Glob(filepath.Join(projectRoot, "catalog/games/*.md"))
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d games: %v", len(files), err)
	}
	for _, file := range append(files, filepath.Join(projectRoot, "catalog/guide.md")) {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if wrong := known.misspelled(unread.ReplaceAllString(string(text), "")); wrong != nil {
			t.Errorf("%s: %q", filepath.Base(file), wrong)
		}
	}
}

func TestScreensAreSpelledRight(t *testing.T) {
	known := readDictionary(t)
	for name, file := range sources(t) {
		if strings.HasSuffix(name, "_test.go") || !isWithin(path.Dir(name), onScreen) {
			continue
		}
		for node := range ast.Preorder(file) {
			if wrong := known.misspelled(proseIn(node)); wrong != nil {
				t.Errorf("%s:%d: %q; mend it, or add it to ourWords", name, positions.Position(node.Pos()).Line, wrong)
			}
		}
	}
}

// proseIn returns a string's text if it is for people. Raw strings hold patterns, tags and drawings.
func proseIn(node ast.Node) string {
	literal, isLiteral := node.(*ast.BasicLit)
	if !isLiteral || literal.Kind != token.STRING || strings.HasPrefix(literal.Value, "`") {
		return ""
	}
	text, err := strconv.Unquote(literal.Value)
	if err != nil || !prose.MatchString(verb.ReplaceAllString(text, "x")) {
		return ""
	}
	return verb.ReplaceAllString(text, " ")
}
