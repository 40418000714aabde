package screens_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/screens/home"
	"headtable/display/internal/screens/score/styles"
	"headtable/display/internal/testing/rig"
	"headtable/internal/event/bunco"
	"headtable/scorers/all"
	"headtable/scorers/pad"
)

func TestEveryScorerHasAStyleOrAnActivity(t *testing.T) {
	home := rig.New(t, small, 0).Nav.Top().(*home.Home)
	for _, scorer := range all.Scorers() {
		style, hasStyle := styles.StyleOf(scorer.ID)
		hasActivity := slices.ContainsFunc(home.Activities.All(), func(a activity.Activity) bool { return a.Scorer() == scorer.ID })
		switch {
		case hasStyle == hasActivity:
			t.Errorf("%s needs an entry in games/styles.go, or else an activity, but not both", scorer.ID)
		case hasStyle && scorer.Takes(pad.Round{}) && style.Moves == nil:
			t.Errorf("%s is a pad, so its style needs Moves", scorer.ID)
		case hasStyle && !scorer.Takes(pad.Round{}) && style.Ask == nil:
			t.Errorf("%s has a style with no Ask", scorer.ID)
		}
	}
}

func TestSharedScreensNameNoGame(t *testing.T) {
	for _, folder := range []string{"activity", "browse", "edit", "form", "hand", "history", "learn", "printout", "score", "../session"} {
		paths, err := filepath.Glob(folder + "/*.go")
		if err != nil || len(paths) == 0 {
			t.Fatalf("%s has no source: %v", folder, err)
		}
		for _, path := range paths {
			if strings.HasSuffix(path, "_test.go") {
				continue
			}
			for _, id := range gamesNamedIn(t, path) {
				t.Errorf("%s names %s; give its style the say instead", path, id)
			}
		}
	}
}

func gamesNamedIn(t *testing.T, path string) (ids []string) {
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		switch n := node.(type) {
		case *ast.BasicLit:
			// "dominoes" is a section and a piece of equipment too.
			if text, _ := strconv.Unquote(n.Value); text != "dominoes" && all.Lookup(text) != nil {
				ids = append(ids, text)
			}
		case *ast.SelectorExpr:
			if n.Sel.Name == "Bunco" {
				ids = append(ids, bunco.Scorer.ID)
			}
		}
	}
	return ids
}
