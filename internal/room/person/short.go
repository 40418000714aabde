package person

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/rivo/uniseg"

	"headtable/internal/slice"
)

// Shorten returns each name in full if it fits, and else in the shortest form that fits and could
// not be anyone else: neither another of the names nor, where there is space to show it, anyone on the roster.
func (r *Roster) Shorten(names []string, fits func(string) bool) []string {
	short := slice.Map(names, func(name string) string { return r.Among(name, names, fits) })
	return withSeats(names, short, fits)
}

// Among is [Roster.Shorten] for one name beside some others.
func (r *Roster) Among(name string, others []string, fits func(string) bool) string {
	if fits(name) {
		return name
	}
	return r.briefly(name, others, fits)
}

// Briefest is [Roster.Shorten] for names that stand together, as partners' do. Each is short even if it would fit in full.
func (r *Roster) Briefest(names []string, fits func(string) bool) []string {
	short := slice.Map(names, func(name string) string { return r.briefly(name, names, fits) })
	return withSeats(names, short, fits)
}

func (r *Roster) briefly(name string, others []string, fits func(string) bool) string {
	n := Parse(name)
	isOthers := func(form string, people []string) bool {
		folded := Fold(form)
		return slices.ContainsFunc(people, func(other string) bool { return other != name && slices.Contains(foldedForms(other), folded) })
	}
	neighbors := r.sharingAWordWith(n)
	enoughHere := ""
	for _, form := range n.forms() {
		switch {
		case !fits(form), isOthers(form, others), n.misleads(form, others):
		case !isOthers(form, neighbors):
			return form
		case enoughHere == "":
			enoughHere = form
		}
	}
	switch {
	case fits(name):
		return name
	case enoughHere != "":
		return enoughHere
	}
	return squeezed(name, others, fits)
}

// misleads reports whether a form clips the first name to what starts another's, as "B. Cohen" does beside Betty.
// Those at a table know each other's first names, and often not their surnames.
func (n Name) misleads(form string, others []string) bool {
	clipped, isClipped := strings.CutSuffix(form, ". "+n.Family)
	if !isClipped {
		return false
	}
	start := Fold(clipped)
	own := Fold(n.first())
	return start != own && slices.ContainsFunc(others, func(other string) bool {
		theirs := Fold(Parse(other).first())
		return theirs != own && strings.HasPrefix(theirs, start)
	})
}

// first returns the name that they go by.
func (n Name) first() string { return cmp.Or(n.Called, n.Given) }

// knownForms spares a list of names from taking each apart once for every other, in every frame.
var knownForms sync.Map

// foldedForms returns every way that a name might be shown, for comparing.
func foldedForms(name string) []string {
	if known, isKnown := knownForms.Load(name); isKnown {
		return known.([]string)
	}
	folded := append([]string{Fold(name)}, slice.Map(Parse(name).forms(), Fold)...)
	knownForms.Store(name, folded)
	return folded
}

// forms returns the ways to write a name short, the best first.
func (n Name) forms() []string {
	first := n.first()
	if isNumbered := strings.ContainsFunc(n.Family, unicode.IsDigit); isNumbered {
		return []string{join(first, n.Family), initial(first) + n.Family} // "Player 12" is "P12"
	}
	tag := enclosed("(", n.Tag, ")")
	forms := []string{
		first,
		join(first, initial(n.Family)),
		join(first, n.Suffix),
		join(first, tag),
		join(first, n.Middle),
		join(first, n.Family),
		join(first, initial(n.Middle), n.Family),
		join(first, n.Family, n.Suffix, tag),
	}
	if n.Family == "" {
		return forms
	}
	const clippedTo = 4
	if given := letters(first); len(given) > clippedTo+1 {
		forms = append(forms, strings.Join(given[:clippedTo], "")+". "+n.Family)
	}
	forms = append(forms, initial(first)+". "+n.Family)
	family := letters(n.Family)
	for kept := 2; kept < len(family); kept++ {
		forms = append(forms, first+" "+strings.Join(family[:kept], "")+".")
	}
	return append(forms, n.Family)
}

func letters(text string) (all []string) {
	for clusters := uniseg.NewGraphemes(text); clusters.Next(); {
		all = append(all, clusters.Str())
	}
	return all
}

func initial(word string) string {
	first, _, _, _ := uniseg.FirstGraphemeClusterInString(word, -1)
	return first
}

func withoutTitle(name string) []string {
	return letters(strings.TrimSpace(strings.TrimPrefix(name, Parse(name).Title)))
}

// squeezed keeps as much of a name's start as fits, and then each letter at which it first differs from one of the others.
func squeezed(name string, others []string, fits func(string) bool) string {
	own := withoutTitle(name)
	var partings []int
	for _, other := range others {
		if other == name {
			continue
		}
		theirs := withoutTitle(other)
		same := 0
		for same < min(len(own), len(theirs)) && own[same] == theirs[same] {
			same++
		}
		partings = append(partings, same)
	}
	slices.Sort(partings)
	partings = slices.Compact(partings)

	for kept := len(own) - 1; ; kept-- {
		form := strings.TrimSpace(strings.Join(own[:max(0, kept)], "")) + "…"
		for _, at := range partings {
			if kept <= at && at < len(own) {
				form += strings.ReplaceAll(own[at], " ", "·")
			}
		}
		if kept <= 1 || fits(form) {
			return form
		}
	}
}

// withSeats is the last resort, for a game whose players were all given the very same name.
func withSeats(names, short []string, fits func(string) bool) []string {
	told := slices.Clone(short)
	for seat, form := range short {
		if slices.Index(short, form) == seat {
			continue
		}
		ending := fmt.Sprintf("\u00a0(%d)", seat+1)
		told[seat] = Nobody.Among(names[seat], nil, func(text string) bool { return fits(text + ending) }) + ending
	}
	return told
}
