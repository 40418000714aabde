package spelling

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"testing"
)

func TestOneThingAStatement(t *testing.T) {
	for name, file := range sources(t) {
		for node := range ast.Preorder(file) {
			if fault := crowding(node); fault != "" {
				t.Errorf("%s:%d: %s", name, positions.Position(node.Pos()).Line, fault)
			}
		}
	}
}

func TestCrowdingIsToldFromIdiom(t *testing.T) {
	for statement, isCrowded := range map[string]bool{
		"if err := save(); err != nil {}":    false,
		"if err = save(); err != nil {}":     false,
		"if v, ok := m[k]; ok {}":            false,
		"switch n := f(); { case n > 0: }":   false,
		"a, b = b, a":                        false,
		"if a.Close(door); a.Holds(s) {}":    true,
		"if s.busy = true; s.busy {}":        true,
		"if do := b.Do; size > 0 {}":         true,
		"if done = len(s) == 0; done {}":     true,
		"switch looked++; { case deep(): }":  true,
		"const least, most = 1, 9":           true,
		"name, count := player.Name, len(s)": true,
	} {
		function, err := parser.ParseExpr("func() {" + statement + "}")
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for node := range ast.Preorder(function) {
			got += crowding(node)
		}
		if (got != "") != isCrowded {
			t.Errorf("%s: got %q", statement, got)
		}
	}
}

// crowding says how a statement does more than one thing, or nothing.
func crowding(node ast.Node) string {
	const hidden = "the header may only get a value for the test; give the rest a line of its own"
	switch n := node.(type) {
	case *ast.IfStmt:
		if n.Init != nil && !onlyFeeds(n.Init, n.Cond) {
			return hidden
		}
	case *ast.SwitchStmt:
		if n.Init != nil && !onlyFeeds(n.Init, testsOf(n)...) {
			return hidden
		}
	case *ast.ValueSpec:
		if len(n.Values) > 1 {
			return "name one value at a time"
		}
	case *ast.AssignStmt:
		if len(n.Rhs) > 1 && !isSwap(n) {
			return "assign one value at a time"
		}
	}
	return ""
}

func testsOf(s *ast.SwitchStmt) (tests []ast.Expr) {
	if s.Tag != nil {
		return []ast.Expr{s.Tag}
	}
	for _, clause := range s.Body.List {
		tests = append(tests, clause.(*ast.CaseClause).List...)
	}
	return tests
}

// onlyFeeds reports whether a header sets nothing but new variables or err, and a test reads one of them.
func onlyFeeds(header ast.Stmt, tests ...ast.Expr) bool {
	assignment, assigns := header.(*ast.AssignStmt)
	if !assigns {
		return false
	}
	var names []string
	for _, target := range assignment.Lhs {
		name := types.ExprString(target)
		if assignment.Tok != token.DEFINE && name != "err" && name != "_" {
			return false
		}
		names = append(names, name)
	}
	for _, test := range tests {
		for node := range ast.Preorder(test) {
			if name, isName := node.(*ast.Ident); isName && slices.Contains(names, name.Name) {
				return true
			}
		}
	}
	return false
}

func isSwap(a *ast.AssignStmt) bool {
	same := func(x, y ast.Expr) bool { return types.ExprString(x) == types.ExprString(y) }
	return len(a.Rhs) == 2 && same(a.Lhs[0], a.Rhs[1]) && same(a.Lhs[1], a.Rhs[0])
}
