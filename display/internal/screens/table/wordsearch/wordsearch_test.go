package wordsearch_test

import (
	"fmt"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/testing/rig"
	"headtable/internal/play/wordsearch"
	"headtable/internal/testing/must"
)

const game = "Word search"

func seen(r *rig.Rig) wordsearch.View { return r.Nav.Top().(*table.Table).Seen().(wordsearch.View) }

func label(r *rig.Rig, at wordsearch.Square) string {
	return fmt.Sprintf("%c, row %d, column %d", seen(r).Rows[at.Row][at.Column], at.Row+1, at.Column+1)
}

func tap(r *rig.Rig, squares ...wordsearch.Square) {
	for _, at := range squares {
		r.Tap(label(r, at))
	}
}

func drag(r *rig.Rig, from, to wordsearch.Square) {
	r.Drag(label(r, from), r.Frame.Scene.Targets[r.Find(label(r, to))].Rect.Center())
}

func solve(r *rig.Rig, level string, words int) {
	r.Begin(game, "Ways to play")
	r.Tap("How hard…", level, "Done", "New game")
	r.PlayOut()
	r.See("You found every word!", fmt.Sprintf("all %d words", words))
}

func TestTheLargestPuzzleFitsEverywhere(t *testing.T) {
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) { solve(r, "Hard…", 10) })
}

func TestEachWayToMarkAWord(t *testing.T) {
	ways := map[string]func(*rig.Rig, []wordsearch.Square, wordsearch.Word){
		"first and last":   func(r *rig.Rig, _ []wordsearch.Square, w wordsearch.Word) { tap(r, w.From, w.To) },
		"last and first":   func(r *rig.Rig, _ []wordsearch.Square, w wordsearch.Word) { tap(r, w.To, w.From) },
		"a double tap":     func(r *rig.Rig, _ []wordsearch.Square, w wordsearch.Word) { tap(r, w.From, w.From, w.To) },
		"letter by letter": func(r *rig.Rig, all []wordsearch.Square, _ wordsearch.Word) { tap(r, all...) },
		"a slip at first":  func(r *rig.Rig, all []wordsearch.Square, w wordsearch.Word) { tap(r, all[1], w.From, w.To) },
		"a slip at last":   func(r *rig.Rig, all []wordsearch.Square, w wordsearch.Word) { tap(r, w.From, all[len(all)-2], w.To) },
		"a drag":           func(r *rig.Rig, _ []wordsearch.Square, w wordsearch.Word) { drag(r, w.To, w.From) },
		"a tap that slides": func(r *rig.Rig, all []wordsearch.Square, w wordsearch.Word) {
			drag(r, w.From, all[1])
			tap(r, w.To)
		},
	}
	r := rig.New(t, rig.Small, 0)
	r.Begin(game, "New game")
	w := seen(r).Words[2]
	for name, mark := range ways {
		mark(r, w.Squares(), w)
		must.Equal(t, "what is found by "+name, seen(r).Found, []wordsearch.Word{w})
		r.See("Tap a word’s first letter.")
		r.Tap("Undo")
	}
}

func TestAWrongTryIsExplained(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Begin(game, "New game")
	w := seen(r).Words[0]
	tap(r, w.From, w.Squares()[2])
	r.See("That is not one of the words.")
	tap(r, w.To, w.From, w.To)
	r.See("You have already found " + w.Name())
}

func TestAHintLightsTheFirstLetterAndThenTheLast(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Begin(game, "New game")
	w := seen(r).Words[0]
	must.Equal(t, "the first tap", r.Step(), label(r, w.From))
	r.See("Now tap the last letter of " + w.Name())
	must.Equal(t, "the second tap", r.Step(), label(r, w.To))
}

// The rig checks the contrast of each letter with the loop that it is in.
func TestLettersAreLegibleInTheDarkThemes(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.Look.Theme = scene.Dark
	solve(r, "Medium…", 8)
}
