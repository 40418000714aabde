package activity

import (
	"errors"
	"slices"
	"time"

	"headtable/internal/files/gamelog"
	"headtable/internal/room/person"
	"headtable/internal/room/store"
	"headtable/scorers"
)

// Last is what carries over from one meeting to the next. It has no players if there has not been one.
type Last struct {
	gamelog.Log
	// kept holds the tables of those who cannot move.
	kept map[string]int
}

// ReadLast finds a scorer's latest game that is over.
func ReadLast(saved *store.Store, scorer string) (Last, error) {
	past, err := saved.Past(store.Filter{Game: scorer}, 1)
	if err != nil || len(past) == 0 {
		return Last{}, err
	}
	last := Last{kept: map[string]int{}}
	last.Players = past[0].Players
	game, err := saved.Load(past[0].ID)
	if errors.Is(err, store.ErrUnreadable) {
		return last, nil // its names are still of use
	}
	if err != nil {
		return last, err
	}
	match, err := game.Replay()
	if err != nil {
		return last, err
	}
	last.Log = game.Log
	for player, name := range game.Players {
		if table := keptTable(game.Entries, match.Attendance(), player); table.Set {
			last.kept[name] = table.N
		}
	}
	return last, nil
}

// keptTable returns the table that a player kept until the end, or until they left.
func keptTable(entries []scorers.Entry, end *scorers.Attendance, player int) (table scorers.Maybe) {
	if end.Here[player] {
		return end.Fixed[player]
	}
	for _, e := range entries {
		if e.Stays == scorers.Some(player) || e.Moves == scorers.Some(player) {
			table = e.Table
		}
	}
	return table
}

// KeepTables returns the entries that give people the same tables again, or the nearest that there is.
func (l Last) KeepTables(setup scorers.Setup) (entries []scorers.Entry) {
	for player, name := range setup.Players {
		table, keepsOne := l.kept[name]
		for ; keepsOne && table >= 0; table-- {
			longer := append(slices.Clip(entries), scorers.Entry{Stays: scorers.Some(player), Table: scorers.Some(table)})
			if match, err := scorers.Replay(setup, longer); err == nil && match.Lines[len(entries)].Refused == nil {
				entries = longer
				break
			}
		}
	}
	return entries
}

// mostInSeason is more than one a day.
const mostInSeason = 400

// ReadSeason returns the finished games of the year that ends with the latest, the newest first.
// Each is there once, and each person has one spelling.
func ReadSeason(saved *store.Store, filter store.Filter, now time.Time) (season []*scorers.Match, err error) {
	past, err := saved.Past(filter, mostInSeason)
	if err != nil {
		return nil, err
	}
	past = lastYearOf(store.Distinct(past), now)
	spellings := person.Spellings{}
	for _, summary := range past {
		spellings.Add(summary.Players...)
	}
	for _, summary := range past {
		game, err := saved.Load(summary.ID)
		if err != nil {
			continue // one damaged game must not hide the rest
		}
		game.Players = spellings.All(game.Players)
		match, err := game.Replay()
		if err != nil {
			return nil, err
		}
		season = append(season, match)
	}
	return season, nil
}

// lastYearOf leaves out games that are dated after today. If they all are, it is the clock that is wrong.
func lastYearOf(games []store.Summary, now time.Time) []store.Summary {
	games = slices.DeleteFunc(games, func(s store.Summary) bool { return !s.Finished })
	if len(games) == 0 {
		return nil
	}
	slices.SortStableFunc(games, func(a, b store.Summary) int { return b.Started.Compare(a.Started) })
	tomorrow := now.AddDate(0, 0, 1)
	latest := slices.IndexFunc(games, func(s store.Summary) bool { return s.Started.Before(tomorrow) })
	games = games[max(0, latest):]
	opening := games[0].Started.AddDate(-1, 0, 0)
	return slices.DeleteFunc(games, func(s store.Summary) bool { return s.Started.Before(opening) })
}
