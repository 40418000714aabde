package bunco

import (
	"cmp"
	"fmt"
	"slices"

	"headtable/display/internal/screens/shared/printdialog"
	"headtable/display/internal/ui/board"
	"headtable/internal/event/bunco"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// A feat is something that the evening's honors count.
type feat struct {
	title string
	// counts are by player, and wording takes the top one for a certificate.
	counts  []int
	wording func(count int) string
}

func (e *evening) feats() []feat {
	return []feat{
		{"Most wins", e.Match().Totals, func(n int) string { return "won " + words.Count(n, "round") + " at Bunco night" }},
		{"Most Buncos", e.state().Buncos, func(n int) string { return "rolled " + words.Count(n, "Bunco") + " at Bunco night" }},
		{"Most losses", e.state().Losses, func(n int) string { return "lost " + words.Count(n, "round") + " at Bunco night, and kept rolling" }},
	}
}

// holders returns those who have the top count, and that count. If it is 0, there are none.
func (f feat) holders() (players []int, top int) {
	top = slices.Max(f.counts)
	if top == 0 {
		return nil, 0
	}
	return scorers.IndexesOf(f.counts, top), top
}

func (e *evening) holders(f feat) (names []string, top int) {
	players, top := f.holders()
	return board.SideOf(e.Names(), players...).Names, top
}

func (e *evening) certificates() (earned []printdialog.Honor) {
	for _, f := range e.feats() {
		names, top := e.holders(f)
		for _, name := range names {
			earned = append(earned, printdialog.Honor{Title: f.title, Name: name, For: f.wording(top)})
		}
	}
	if die := e.state().Die; die.Set {
		earned = append(earned, printdialog.Honor{Title: "The traveling die", Name: e.name(die.N), For: "rolled the last Bunco of Bunco night"})
	}
	return earned
}

func (e *evening) honors() []rich.Part {
	state := e.state()
	part := rich.Part{Title: "Honors"}
	for _, f := range e.feats() {
		text := "nobody."
		if names, top := e.holders(f); names != nil {
			text = fmt.Sprintf(words.ForCount(len(names), "%s, with\u00a0%d.", "%s, tied on\u00a0%d."), words.And(names), top)
		}
		part.Blocks = append(part.Blocks, rich.Line(f.title+": ", text))
	}
	if state.Die.Set {
		part.Blocks = append(part.Blocks, rich.Line("The traveling die: ", e.name(state.Die.N)+"."))
	}
	return append([]rich.Part{part}, e.standings()...)
}

// A tally is one person's results.
type tally struct {
	name                 string
	wins, buncos, losses int
}

func tallies(m *scorers.Match) (all []tally) {
	for player, name := range m.Players {
		all = append(all, tally{name, m.Totals[player], bunco.EveningOf(m).Buncos[player], bunco.EveningOf(m).Losses[player]})
	}
	return all
}

func (e *evening) standings() []rich.Part { return ranking("Standings", tallies(e.Match())) }

// ranking orders people by wins and then Buncos. Ties share a place.
func ranking(title string, all []tally) []rich.Part {
	behind := func(a, b tally) int { return cmp.Or(b.wins-a.wins, b.buncos-a.buncos) }
	slices.SortStableFunc(all, behind)
	table := rich.Table{Columns: []string{"Player", "Wins", "Buncos", "Losses"}}
	for _, t := range all {
		place := 1 + slices.IndexFunc(all, func(other tally) bool { return behind(other, t) == 0 })
		row := rich.Row(fmt.Sprintf("%d. %s", place, t.name), words.Number(t.wins), words.Number(t.buncos), words.Number(t.losses))
		table.Rows = append(table.Rows, row)
	}
	return []rich.Part{{Title: title, Blocks: []rich.Block{table}}}
}
