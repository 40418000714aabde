package store

import "database/sql"

// isDraftOfGame picks the drafts that [records.Game.DraftName] named for the game whose id is :game.
const isDraftOfGame = "name GLOB (SELECT 'game ' || token || ' *' FROM games WHERE id = :game)"

// Delete takes a game out of the history, the records and the reports. Its players stay on the room's list.
// A game that is gone already is no fault.
func (s *Store) Delete(id int64) error {
	return s.exec(`
		DELETE FROM drafts WHERE `+isDraftOfGame+`;
		DELETE FROM drafts WHERE name GLOB 'game *' AND body = CAST(:game AS TEXT); -- a tournament's link to it
		DELETE FROM undated WHERE game = :game;
		DELETE FROM damaged_entries WHERE game = :game;
		DELETE FROM entries WHERE game = :game;
		DELETE FROM seats WHERE game = :game;
		DELETE FROM games WHERE id = :game`, sql.Named("game", id))
}
