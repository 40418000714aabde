package person

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"headtable/internal/slice"
)

// Shorten returns each name in full if it fits, and else in the shortest form that fits and could
// not be anyone else: neither another of the names nor, where there is space to show it, anyone on the roster.
func (r *Roster) Shorten(names []string, fits func(string) bool) []string {
	return r.ShortenFirst(len(names), names, fits)
}

// ShortenFirst is [Roster.Shorten] for no more than count of the names.
func (r *Roster) ShortenFirst(count int, names []string, fits func(string) bool) []string {
	first := names[:min(count, len(names))]
	short := slice.Map(first, func(name string) string { return r.Among(name, names, fits) })
	return withSeats(names, short, fits)
}

// Among is [Roster.Shorten] for one name beside some others.
func (r *Roster) Among(name string, others []string, fits func(string) bool) string {
	if fits(name) {
		return name
	}
	return r.briefly(name, slice.Map(others, analyze), fits)
}

// Briefest is [Roster.Shorten] for names that stand together, as partners' do. Each is short even if it would fit in full.
func (r *Roster) Briefest(names []string, fits func(string) bool) []string {
	return r.BriefestFirst(len(names), names, fits)
}

// BriefestFirst is [Roster.Briefest] for no more than count of the names.
func (r *Roster) BriefestFirst(count int, names []string, fits func(string) bool) []string {
	first := names[:min(count, len(names))]
	table := slice.Map(names, analyze)
	short := slice.Map(first, func(name string) string { return r.briefly(name, table, fits) })
	return withSeats(names, short, fits)
}

func (r *Roster) briefly(name string, table []*analysis, fits func(string) bool) string {
	n := analyze(name)
	atTable := n.apartFrom(table)
	neighbors := r.sharingAWordWith(n)
	enoughHere := ""
	for i, form := range n.short {
		goesByIt := func(other *analysis) bool { return slices.Contains(other.folded, n.folded[i]) }
		neighborGoesByIt := func(other string) bool { return other != name && goesByIt(analyze(other)) }
		switch {
		case !fits(form), slices.ContainsFunc(atTable, goesByIt), n.misleads(form, atTable):
		case !slices.ContainsFunc(neighbors, neighborGoesByIt):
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
	return n.squeezed(atTable, fits)
}

// misleads reports whether a form clips the first name to what starts another's, as "B. Cohen" does beside Betty.
// Those at a table know each other's first names, and often not their surnames.
func (n *analysis) misleads(form string, others []*analysis) bool {
	clipped, isClipped := strings.CutSuffix(form, ". "+n.Family)
	if !isClipped {
		return false
	}
	start := Fold(clipped)
	return start != n.foldedFirst && slices.ContainsFunc(others, func(other *analysis) bool {
		return other.foldedFirst != n.foldedFirst && strings.HasPrefix(other.foldedFirst, start)
	})
}

// first returns the name that they go by.
func (n Name) first() string { return cmp.Or(n.Called, n.Given) }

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

// squeezed keeps as much of a name's start as fits, and then each letter at which it first differs from one of the others.
func (n *analysis) squeezed(others []*analysis, fits func(string) bool) string {
	own := n.letters
	var partings []int
	for _, other := range others {
		theirs := other.letters
		same := 0
		for same < min(len(own), len(theirs)) && own[same] == theirs[same] {
			same++
		}
		if !slices.Contains(partings, same) {
			partings = append(partings, same)
		}
	}
	slices.Sort(partings)

	keeping := func(kept int) string {
		form := strings.TrimSpace(strings.Join(own[:kept], "")) + "…"
		for _, at := range partings {
			if kept <= at && at < len(own) {
				form += strings.ReplaceAll(own[at], " ", "·")
			}
		}
		return form
	}
	if len(own) <= 1 {
		return keeping(0)
	}
	return keeping(1 + sort.Search(len(own)-2, func(i int) bool { return !fits(keeping(i + 2)) }))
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
