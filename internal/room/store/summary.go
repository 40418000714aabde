package store

import (
	"database/sql"
	"errors"
	"slices"

	"headtable/internal/room/records"
	"headtable/internal/slice"
	"headtable/scorers"
)

// summarize saves what lists and records need to know of a game.
func (t tx) summarize(game records.Game, match *scorers.Match) error {
	totals := toJSON(match.Totals)
	winners := toJSON(match.Winners)
	if !match.Finished {
		winners = toJSON(match.Leaders()) // the column holds whoever is first
	}
	err := t.exec("UPDATE games SET (revision, entries, finished, totals, winners) = (?, ?, ?, ?, ?) WHERE id = ?",
		scorers.Revision, len(game.Entries), match.Finished, totals, winners, game.ID)
	if err != nil {
		return err
	}
	if !match.Finished {
		return t.exec("UPDATE seats SET (scorer, total, won) = (NULL, NULL, NULL) WHERE game = ? AND total IS NOT NULL", game.ID)
	}
	sideOf := make([]int, len(match.Players))
	for seat := range sideOf {
		sideOf[seat] = match.SideOf(seat)
	}
	// A team shares a total. Winning alone is not a win.
	return t.exec(`
		UPDATE seats SET
			scorer = :scorer,
			total = :totals ->> (:side_of ->> seat),
			won = :sides > 1 AND (:side_of ->> seat) IN (SELECT value FROM json_each(:winners))
		WHERE game = :game`,
		sql.Named("scorer", game.Scorer.ID), sql.Named("totals", totals), sql.Named("sides", len(match.Totals)),
		sql.Named("side_of", toJSON(sideOf)), sql.Named("winners", winners), sql.Named("game", game.ID))
}

// refreshSummaries replays the games that older scorers summed up, a batch at a
// time. It writes nothing if there are none.
func (s *Store) refreshSummaries(db *sql.DB) error {
	var before []int64
	for {
		stale, err := getFrom(db, func(t tx) ([]int64, error) {
			return column[int64](t, "SELECT id FROM games WHERE revision < ? LIMIT 1000", scorers.Revision)
		})
		if err != nil || len(stale) == 0 {
			return damageIfGarbled(err)
		}
		if slices.Equal(stale, before) {
			return ErrDamaged // the index is wrong, and would list them for ever
		}
		before = stale
		if err := s.change(db, func(t tx) error { return slice.Try(stale, t.resummarize) }); err != nil {
			return err
		}
	}
}

func (t tx) resummarize(id int64) error {
	game, err := t.load(id)
	if errors.Is(err, ErrNotFound) {
		return ErrDamaged // the index listed it
	}
	if errors.Is(err, ErrUnreadable) {
		return t.exec("UPDATE games SET revision = ? WHERE id = ?", scorers.Revision, id)
	}
	if err != nil {
		return err
	}
	match, err := game.Replay()
	if err != nil {
		return err
	}
	return t.summarize(game, match)
}
