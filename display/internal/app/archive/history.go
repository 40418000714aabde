package archive

import (
	"errors"
	"slices"
	"time"

	"headtable/internal/files/gamelog"
	"headtable/internal/room/person"
	"headtable/internal/room/records"
	"headtable/internal/room/store"
	"headtable/scorers"
)

// Past hands done up to limit games that are finished or put away, the newest first.
func (a *Archive) Past(filter records.Filter, limit int, done func([]records.Summary, error)) {
	await(a, func(saved *store.Store) ([]records.Summary, error) { return saved.Past(filter, limit) }, done)
}

// Latest hands done up to limit games, finished or not, from one id back.
func (a *Archive) Latest(from int64, limit int, done func([]records.Summary, error)) {
	await(a, func(saved *store.Store) ([]records.Summary, error) { return saved.Latest(from, limit) }, done)
}

// Subjects hands done the games that the history holds.
func (a *Archive) Subjects(done func([]string, error)) { await(a, (*store.Store).Subjects, done) }

// Months hands done the months that the history holds, the latest first.
func (a *Archive) Months(done func([]string, error)) { await(a, (*store.Store).Months, done) }

// A Feat is somebody's best score under a scorer, or with no scorer their number of wins.
type Feat struct {
	records.Feat
	Scorer string
}

// Feats hands done the few who have won most, and then the best score under each of some scorers.
func (a *Archive) Feats(topWinners int, scorers []string, done func([]Feat, error)) {
	await(a, func(saved *store.Store) (feats []Feat, err error) {
		winners, err := saved.MostWins(topWinners)
		if err != nil {
			return nil, err
		}
		for _, winner := range winners {
			feats = append(feats, Feat{Feat: winner})
		}
		for _, scorer := range scorers {
			best, found, err := saved.Best(scorer)
			if err != nil {
				return nil, err
			}
			if found {
				feats = append(feats, Feat{best, scorer})
			}
		}
		return feats, nil
	}, done)
}

// LastPlayed hands done a scorer's latest game that is over. It is empty if there is none, and has only its players if it is damaged.
func (a *Archive) LastPlayed(scorer string, done func(gamelog.Log, error)) {
	await(a, func(saved *store.Store) (log gamelog.Log, err error) {
		past, err := saved.Past(records.Filter{Game: scorer}, 1)
		if err != nil || len(past) == 0 {
			return log, err
		}
		game, err := saved.Load(past[0].ID)
		if errors.Is(err, store.ErrUnreadable) {
			log.Players = past[0].Players
			return log, nil
		}
		return game.Log, err
	}, done)
}

// Season hands done the finished games of the year that ends with the latest, the newest first.
// Each is there once, and each person has one spelling.
func (a *Archive) Season(filter records.Filter, done func([]*scorers.Match, error)) {
	now := a.clock.Wall()
	await(a, func(saved *store.Store) ([]*scorers.Match, error) { return readSeason(saved, filter, now) }, done)
}

// mostInSeason is more than one a day.
const mostInSeason = 400

func readSeason(saved *store.Store, filter records.Filter, now time.Time) (season []*scorers.Match, err error) {
	past, err := saved.Past(filter, mostInSeason)
	if err != nil {
		return nil, err
	}
	past = lastYearOf(records.Distinct(past), now)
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
func lastYearOf(games []records.Summary, now time.Time) []records.Summary {
	games = slices.DeleteFunc(games, func(s records.Summary) bool { return !s.Finished })
	if len(games) == 0 {
		return nil
	}
	slices.SortStableFunc(games, func(a, b records.Summary) int { return b.Started.Compare(a.Started) })
	tomorrow := now.AddDate(0, 0, 1)
	latest := slices.IndexFunc(games, func(s records.Summary) bool { return s.Started.Before(tomorrow) })
	games = games[max(0, latest):]
	opening := games[0].Started.AddDate(-1, 0, 0)
	return slices.DeleteFunc(games, func(s records.Summary) bool { return s.Started.Before(opening) })
}
