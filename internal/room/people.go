package room

import (
	"errors"
	"slices"
	"strings"

	"headtable/internal/files/namelist"
	"headtable/internal/room/person"
	"headtable/internal/room/records"
	"headtable/internal/slice"
	"headtable/internal/text/typeset"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// People returns the room's list, from A to Z.
func (k Keeper) People() ([]string, error) {
	everyone, err := k.Store.Everyone()
	return person.NewRoster(records.NamesOf(everyone, records.Listed)).Names(), err
}

// An Update is what a list of names means for the room's own.
type Update struct {
	// New are the names to add. One that is taken has been given a tag, until staff choose a better.
	New []string
	// Back are those who had moved away or were guests, and Gone those whom the list does not have.
	Back, Gone []string
	// Untold are those of New and Back whose tags are made up.
	Untold []string
	// Known counts those who are on the room's list already.
	Known int
}

// Compare works out an update, unless there is no room for it.
func (k Keeper) Compare(names []string) (Update, error) {
	everyone, err := k.Store.Everyone()
	if err != nil {
		return Update{}, err
	}
	if len(names) > namelist.Most {
		return Update{}, namelist.ErrTooMany
	}
	m := newMatcher(everyone)
	var u Update
	for i, known := range m.match(slices.DeleteFunc(slices.Clone(names), person.ReadsAsStandIn)) {
		switch {
		case known == nil:
			name := m.freeName(m.names[i])
			u.New = append(u.New, name)
			if name != m.names[i] {
				u.Untold = append(u.Untold, name)
			}
		case known.Standing == records.Listed:
			u.Known++
		default:
			u.Back = append(u.Back, known.Name)
			if known.NeedsTelling {
				u.Untold = append(u.Untold, known.Name)
			}
		}
	}
	unmatched := slice.Pick(everyone, scorers.IndexesOf(m.used, false))
	u.Gone = person.NewRoster(records.NamesOf(unmatched, records.Listed)).Names()
	added := len(u.New) + len(u.Back)
	if added > 0 && u.Known+len(u.Gone)+added > namelist.Most {
		return Update{}, namelist.ErrTooMany
	}
	return u, nil
}

// IsWholeRoster reports whether the list had most of the room on it, so that those it lacks may have left.
func (u Update) IsWholeRoster() bool { return u.Known > len(u.Gone) }

// Added returns those who join the list.
func (u Update) Added() []string { return slices.Concat(u.New, u.Back) }

// A matcher pairs the names in a list with the people whom the room knows, each at most once.
type matcher struct {
	everyone []records.Person
	names    []string
	// middles holds everyone's middle name, folded.
	middles []string
	used    []bool
	taken   map[string]bool
}

func newMatcher(everyone []records.Person) *matcher {
	m := &matcher{everyone: everyone, used: make([]bool, len(everyone)), taken: map[string]bool{}}
	for _, p := range everyone {
		m.taken[strings.ToLower(p.Name)] = true
		m.middles = append(m.middles, person.Fold(person.Parse(p.Name).Middle))
	}
	return m
}

// match returns, for each name, the person who has it, or nil. A middle name may have come or gone since.
func (m *matcher) match(names []string) []*records.Person {
	m.names = names
	matched := make([]*records.Person, len(names))
	withoutMiddle := func(n person.Name) string {
		n.Middle = ""
		return n.Key()
	}
	for _, keyOf := range []func(person.Name) string{person.Name.String, person.Name.Key, withoutMiddle} {
		byKey := map[string][]int{}
		for i, p := range m.everyone {
			key := keyOf(person.Parse(p.Name))
			byKey[key] = append(byKey[key], i)
		}
		for i, name := range names {
			if matched[i] == nil {
				n := person.Parse(name)
				matched[i] = m.take(byKey[keyOf(n)], n)
			}
		}
	}
	return matched
}

func (m *matcher) take(candidates []int, n person.Name) *records.Person {
	own := person.Fold(n.Middle)
	for _, i := range candidates {
		if m.used[i] {
			continue
		}
		theirs := m.middles[i]
		if strings.HasPrefix(theirs, own) || strings.HasPrefix(own, theirs) {
			m.used[i] = true
			return &m.everyone[i]
		}
	}
	return nil
}

func (m *matcher) freeName(name string) string {
	isTaken := func(name string) bool { return m.taken[strings.ToLower(name)] }
	if isTaken(name) {
		name = person.Another(name, isTaken)
	}
	m.taken[strings.ToLower(name)] = true
	return name
}

// FontTrouble says which fonts some names need and the kiosk lacks, or nothing.
func FontTrouble(names []string) string {
	missing := typeset.MissingFonts(names...)
	if missing == nil {
		return ""
	}
	return "Some names show as □, since their letters need a font that is missing. Have someone install " + words.And(missing) + "."
}

// AddPeople puts names on the room's list.
func (k Keeper) AddPeople(names ...string) error { return k.Store.AddPeople(names...) }

// MarkMovedAway takes people off the list, and leaves them in the history.
func (k Keeper) MarkMovedAway(names ...string) error {
	return k.Store.SetStanding(records.MovedAway, names...)
}

// Rename changes a name wherever it stands.
func (k Keeper) Rename(from, to string) error { return k.Store.Rename(from, to) }

// Merge makes one person of two names.
func (k Keeper) Merge(from, into string) error {
	together, err := k.Store.PlayedTogether(from, into)
	if err != nil {
		return err
	}
	if together {
		return errors.New("they have played in the same game, so they are two people")
	}
	return k.Rename(from, into)
}

// Forget removes a person, and takes their name out of the texts that staff agreed to change.
func (k Keeper) Forget(name string, agreed ...records.Rewording) error {
	return k.Store.Forget(name, agreed...)
}

// KeepLook keeps someone's text size, colors and voice.
func (k Keeper) KeepLook(look records.Look) error { return k.Store.KeepLook(look) }

// DropLook forgets those.
func (k Keeper) DropLook(name string) error { return k.Store.DropLook(name) }
