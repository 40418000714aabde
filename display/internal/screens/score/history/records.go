package history

import (
	"slices"

	"headtable/display/internal/app/archive"
	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/score/styles"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/room/store"
	"headtable/internal/text/words"
)

// topWinners is how many of the most frequent winners are listed.
const topWinners = 3

type record struct {
	store.Record
	// scorer is empty for a count of wins.
	scorer string
}

// records lists the room's most frequent winners, and then its best scores.
type records struct {
	*Lists
	all  []record
	mark ui.Bookmark
}

func (l *Lists) openRecords() {
	show := func(all []record) { l.nav.Push(&records{Lists: l, all: all}) }
	archive.Use(l.archive, readRecords, dialog.IfRead(l.nav, show))
}

func readRecords(saved *store.Store) ([]record, error) {
	winners, err := saved.MostWins(topWinners)
	if err != nil {
		return nil, err
	}
	var all []record
	for _, winner := range winners {
		all = append(all, record{Record: winner})
	}
	for _, scorer := range styles.WithRecords() {
		best, found, err := saved.Best(scorer)
		if err != nil {
			return nil, err
		}
		if found {
			all = append(all, record{best, scorer})
		}
	}
	return all, nil
}

func (r *records) View(f *ui.Frame) {
	bars := ui.Bars{Title: "The room’s records"}
	if len(r.all) == 0 {
		f.Message(f.Draw(bars), "Finish a game to set the first one.")
		return
	}
	f.List(ui.List{Bars: bars, Count: len(r.all), Ems: 10, Lines: 1, Item: func(i int) ui.Button {
		if r.all[i].scorer == "" {
			return r.winsButton(r.all[i])
		}
		return r.bestButton(r.all[i])
	}}, &r.mark)
}

func (r *records) bestButton(best record) ui.Button {
	return ui.Button{
		Label:  ui.ShortName(best.Name, r.archive.People(), scorebook.NameEms) + ": " + words.Number(best.Value),
		Detail: "Best " + r.nameOf(best.scorer), Ink: scene.Tile, Ragged: true,
		Do: func() { r.openGame(best.Game) },
	}
}

func (r *records) winsButton(wins record) ui.Button {
	detail := "Most wins"
	if ahead := slices.IndexFunc(r.all, func(other record) bool { return other.Value == wins.Value }); ahead > 0 {
		detail = words.Ordinal(ahead+1) + " for wins"
	}
	return ui.Button{
		Label:  ui.ShortName(wins.Name, r.archive.People(), scorebook.NameEms) + ": " + words.Count(wins.Value, "win"),
		Detail: detail, Ragged: true,
		Do: func() { r.openPast(store.Filter{Person: wins.Name}) },
	}
}
