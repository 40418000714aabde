package person

import (
	"strings"
	"sync"

	"headtable/internal/slice"
)

// An analysis is all that shortening needs to know of a name.
type analysis struct {
	Name
	// short are its short forms, and folded those and then the whole name, for comparing.
	short, folded             []string
	foldedFirst, foldedFamily string
	// letters leave out its title.
	letters []string
}

// analyses spares a list of names from taking each apart once for every other, in every frame.
var analyses sync.Map

func analyze(name string) *analysis {
	if known, isKnown := analyses.Load(name); isKnown {
		return known.(*analysis)
	}
	a := &analysis{Name: Parse(name)}
	a.short = slice.Distinct(a.forms())
	a.folded = append(slice.Map(a.short, Fold), Fold(name))
	a.foldedFirst = Fold(a.first())
	a.foldedFamily = Fold(a.Family)
	a.letters = letters(strings.TrimSpace(strings.TrimPrefix(name, a.Title)))
	known, _ := analyses.LoadOrStore(name, a)
	return known.(*analysis)
}

// apartFrom returns the others.
func (n *analysis) apartFrom(all []*analysis) []*analysis {
	return slice.Filter(all, func(other *analysis) bool { return other != n })
}
