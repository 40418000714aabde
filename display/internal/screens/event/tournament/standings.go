package tournament

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/reader"
	"headtable/display/internal/ui"
	"headtable/internal/event/tournament"
	"headtable/internal/room/person"
	"headtable/internal/room/records"
	"headtable/internal/slice"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
	"headtable/scorers"
)

func standings(m *scorers.Match) []rich.Part {
	contest := tournament.ContestOf(m)
	r := ranking{names: m.Players, records: contest.Records, places: m.Places(), method: tournament.PlacesGoBy(m.Rules)}
	r.showsTotals = m.Rules["rank"] == "points"
	return r.under("After " + words.Count(len(contest.Past), "round"))
}

// A ranking lists people by place, and then says how the places were worked out.
type ranking struct {
	names       []string
	records     []tournament.Record
	places      []int
	method      []string
	showsTotals bool
}

func (r ranking) under(heading string) []rich.Part {
	order := scorers.UpTo(len(r.names))
	slices.SortStableFunc(order, func(a, b int) int { return r.places[a] - r.places[b] })

	table := rich.Table{Columns: []string{"Player", "Won"}}
	switch hasPoints := slices.ContainsFunc(r.records, func(record tournament.Record) bool { return record.Scored > 0 }); {
	case hasPoints && r.showsTotals:
		table.Columns = append(table.Columns, "Total")
	case hasPoints:
		table.Columns = append(table.Columns, "Average")
	}
	for _, player := range order {
		record := r.records[player]
		row := rich.Row(fmt.Sprintf("%d. %s", r.places[player], r.names[player]), wins(record), r.points(record))
		table.Rows = append(table.Rows, row[:len(table.Columns)])
	}
	return []rich.Part{{Title: heading, Blocks: []rich.Block{table, rich.Plain(strings.Join(r.method, " "))}}}
}

func (r ranking) points(record tournament.Record) string {
	switch {
	case record.Scored == 0:
		return "none"
	case r.showsTotals:
		total := record.Average() * float64(tournament.MostGames(r.records))
		return strings.TrimSuffix(fmt.Sprintf("%.1f", total), ".0")
	}
	return fmt.Sprintf("%.1f", record.Average())
}

func wins(r tournament.Record) string {
	won := words.Number(r.Won + r.Tied/2)
	if r.Tied%2 == 1 {
		won += "½"
	}
	return fmt.Sprintf("%s\u00a0of\u00a0%d", won, r.Games())
}

// chooseSeason asks which game's, if tournaments have been held in more than one.
func (c *club) chooseSeason() {
	const recent = 400
	c.Archive.Past(records.Filter{Game: tournament.Scorer.ID}, recent, dialog.IfRead(c.Nav, func(past []records.Summary) {
		subjects := slice.Distinct(slice.Map(past, func(s records.Summary) string { return s.Subject }))
		if len(subjects) == 1 {
			c.openSeason(subjects[0])
			return
		}
		dialog.Choose(c.Nav, "Which game’s season?", dialog.Answers(subjects, c.gameName, c.openSeason)...)
	}))
}

func (c *club) openSeason(subject string) {
	c.Archive.Season(records.Filter{Game: tournament.Scorer.ID, Subject: subject}, dialog.IfRead(c.Nav, func(season []*scorers.Match) { c.showSeason(c.gameName(subject), season) }))
}

// showSeason goes by the latest tournament's rules.
func (c *club) showSeason(game string, season []*scorers.Match) {
	people := addUp(season, c.Archive.Everyone())
	if len(people) == 0 {
		dialog.Tell(c.Nav, "No season yet", "It begins when a tournament with names in it is finished.")
		return
	}
	names := slices.Sorted(maps.Keys(people))
	records := slice.Map(names, func(name string) tournament.Record { return people[name] })
	heading := game + ": " + words.Count(len(season), "tournament") + " in the last year"
	rules := season[0].Rules
	onPaper := ranking{names: names, records: records, places: tournament.Places(records, nil, rules), method: tournament.SeasonGoesBy(rules)}
	onScreen := onPaper
	onScreen.names = ui.Shorten(names, c.Archive.People(), scorebook.NameEms)
	c.Reader.Open(reader.Text{
		Title: "The season", Parts: onScreen.under(heading),
		Print: c.Prints.ReportButton("The season", onPaper.under(heading)),
	})
}

func addUp(season []*scorers.Match, everyone *person.Roster) map[string]tournament.Record {
	people := map[string]tournament.Record{}
	for _, m := range season {
		for player, name := range m.Players {
			if everyone.Has(name) {
				people[name] = people[name].Plus(tournament.ContestOf(m).Records[player])
			}
		}
	}
	return people
}
