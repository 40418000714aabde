package spelling

import (
	"path"
	"slices"
	"strings"
	"testing"
)

// A ban keeps some packages from importing others, directly or through any of ours.
// A name stands for that package and all below it.
type ban struct {
	from, to []string
	// except are the packages within from that may.
	except []string
	why    string
}

var bans = []ban{
	{
		from: []string{"scorers"},
		to:   []string{"os", "time", "net", "math/rand", "catalog", "input", "internal/store", "internal/files"},
		why:  "scorers are pure arithmetic",
	},
	{
		from: []string{"internal/play"},
		to:   []string{"time", "net", "input", "internal/store", "internal/practice", "internal/room"},
		why:  "a seed and the moves decide a game on the screen",
	},
	{
		from: []string{"catalog"},
		to:   []string{"input", "internal/store", "internal/room", "internal/paper"},
		why:  "the catalog is only the games",
	},
	{
		from: []string{"catalog", "hardware", "input", "internal", "scorers", "systemd"},
		to:   []string{"display"},
		why:  "only the program wires the display up",
	},
	{
		from: []string{"catalog", "display", "input", "internal", "scorers", "systemd"},
		to:   []string{"hardware"},
		why:  "devices are reached through the interfaces in internal/device",
	},
	{
		from:   []string{"catalog", "display", "internal", "scorers"},
		except: []string{"display/window"},
		to:     []string{"C", "display/window"},
		why:    "the loop and the screens must be tested without cgo",
	},
	{
		from: []string{"display/internal/app", "display/internal/archive", "display/internal/session", "display/internal/ui"},
		to:   []string{"display/internal/screens"},
		why:  "what screens stand on knows no screen",
	},
	{
		from: []string{"display/internal/session"},
		to:   []string{"display/internal/app", "display/internal/archive"},
		why:  "an open game saves through an interface, so that practice needs no store",
	},
	{
		from: []string{"display/internal/screens/edit", "display/internal/screens/form"},
		to:   []string{"display/internal/screens/games", "display/internal/screens/score"},
		why:  "forms know no game",
	},
	{
		from: []string{"display/internal/screens/browse", "display/internal/screens/score", "display/internal/screens/staff"},
		to:   []string{"display/internal/screens/bunco"},
		why:  "an activity is reached through its interface",
	},
	{
		from: []string{"cmd"},
		to:   []string{"testing", "internal/testing", "display/internal/rig", "display/internal/audit"},
		why:  "what is for tests stays out of the program",
	},
}

func TestImportsRunOneWay(t *testing.T) {
	imports := importsByPackage(t)
	for _, b := range bans {
		checked := 0
		for pkg := range imports {
			if !isWithin(pkg, b.from) || isWithin(pkg, b.except) {
				continue
			}
			checked++
			if chain := chainTo(b.to, pkg, imports, map[string]bool{}); chain != nil {
				t.Errorf("%s, but %s", strings.Join(chain, " imports "), b.why)
			}
		}
		if checked == 0 {
			t.Errorf("there is no package in %v", b.from)
		}
	}
}

// importsByPackage returns what each package imports in any build, leaving out its tests.
func importsByPackage(t *testing.T) map[string][]string {
	imports := map[string][]string{}
	for name, file := range sources(t) {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		pkg := path.Dir(name)
		for _, spec := range file.Imports {
			imported := strings.Trim(spec.Path.Value, `"`)
			imports[pkg] = append(imports[pkg], strings.TrimPrefix(imported, "headtable/"))
		}
	}
	return imports
}

func isWithin(pkg string, folders []string) bool {
	return slices.ContainsFunc(folders, func(folder string) bool { return pkg == folder || strings.HasPrefix(pkg, folder+"/") })
}

// chainTo returns the imports that lead from pkg to one of the banned, or nil if none do.
func chainTo(banned []string, pkg string, imports map[string][]string, seen map[string]bool) []string {
	seen[pkg] = true
	for _, next := range imports[pkg] {
		if isWithin(next, banned) {
			return []string{pkg, next}
		}
		if seen[next] {
			continue
		}
		if rest := chainTo(banned, next, imports, seen); rest != nil {
			return append([]string{pkg}, rest...)
		}
	}
	return nil
}
