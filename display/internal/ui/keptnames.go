package ui

import (
	"slices"

	"headtable/internal/room/person"
)

// KeptNames holds short names with what they were made from, since a roomful takes longer to shorten than a tap may.
type KeptNames struct {
	short, whole []string
	roster       *person.Roster
}

// Of returns what shorten makes of the names. It calls shorten again only when they or the roster have changed.
func (k *KeptNames) Of(names []string, roster *person.Roster, shorten func([]string, *person.Roster) []string) []string {
	if roster != k.roster || !slices.Equal(names, k.whole) {
		k.short = shorten(names, roster)
		k.whole = slices.Clone(names)
		k.roster = roster
	}
	return k.short
}
