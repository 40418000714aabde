package bunco

import (
	"maps"
	"slices"

	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/reader"
	"headtable/display/internal/ui"
	"headtable/internal/event/bunco"
	"headtable/internal/room/person"
	"headtable/internal/room/records"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
	"headtable/scorers"
)

func (n *night) openSeason() {
	n.Archive.Season(records.Filter{Game: bunco.Scorer.ID}, dialog.IfRead(n.Nav, n.showSeason))
}

func (n *night) showSeason(evenings []*scorers.Match) {
	people := addUp(evenings, n.Archive.Everyone())
	names := slices.Sorted(maps.Keys(people))
	rankAs := func(shown []string) []rich.Part {
		all := make([]tally, len(names))
		for i, name := range names {
			all[i] = people[name]
			all[i].name = shown[i]
		}
		return ranking(words.Count(len(evenings), "evening")+" in the last year", all)
	}
	n.Reader.Open(reader.Text{
		Title: "The season", Parts: rankAs(ui.Shorten(names, n.Archive.People(), scorebook.NameEms)),
		Print: n.Prints.ReportButton("The Bunco season", rankAs(names)),
	})
}

func addUp(evenings []*scorers.Match, everyone *person.Roster) map[string]tally {
	people := map[string]tally{}
	for _, evening := range evenings {
		for _, t := range tallies(evening) {
			if !everyone.Has(t.name) {
				continue
			}
			sum := people[t.name]
			sum.wins += t.wins
			sum.buncos += t.buncos
			sum.losses += t.losses
			people[t.name] = sum
		}
	}
	return people
}
