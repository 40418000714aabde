package store

import "database/sql"

// Drafts returns, by name, what was begun on the screen and should outlast a restart.
func (s *Store) Drafts() (drafts map[string]string, err error) {
	err = s.read(func(t tx) error {
		drafts = map[string]string{}
		return t.each(func(rows *sql.Rows) error {
			var name, body string
			err := rows.Scan(&name, &body)
			drafts[name] = body
			return err
		}, "SELECT name, body FROM drafts")
	})
	return drafts, err
}

// PutDrafts saves some drafts, and drops those whose bodies are empty.
func (s *Store) PutDrafts(drafts map[string]string) error {
	return s.write(func(t tx) error {
		for name, body := range drafts {
			if err := t.putDraft(name, body); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t tx) putDraft(name, body string) error {
	if body == "" {
		return t.exec("DELETE FROM drafts WHERE name = ?", name)
	}
	return t.exec("REPLACE INTO drafts VALUES (?, ?)", name, body)
}
