package store

import "database/sql"

// Drafts returns, by name, what was begun on the screen and should outlast a restart.
func (s *Store) Drafts() (map[string]string, error) { return s.lookup("SELECT name, body FROM drafts") }

// PutDrafts saves some drafts, and drops those whose bodies are empty.
func (s *Store) PutDrafts(drafts map[string]string) error {
	return s.exec(`
		DELETE FROM drafts WHERE name IN (SELECT key FROM json_each(:drafts) WHERE value = '');
		REPLACE INTO drafts SELECT key, value FROM json_each(:drafts) WHERE value != ''`,
		sql.Named("drafts", toJSON(drafts)))
}
