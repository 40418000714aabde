package store

import (
	"database/sql"

	"headtable/internal/room/records"
)

// Drafts returns what was begun on the screen and should outlast a restart.
func (s *Store) Drafts() (map[records.DraftKey]string, error) {
	type draft struct {
		key  records.DraftKey
		body string
	}
	scan := func(rows *sql.Rows, d *draft) error { return rows.Scan(&d.key.Owner, &d.key.Name, &d.body) }
	all, err := list(s, scan, `
		SELECT '', name, body FROM drafts
		UNION ALL
		SELECT people.name, personal.name, body FROM personal JOIN people ON people.id = person`)
	drafts := map[records.DraftKey]string{}
	for _, d := range all {
		drafts[d.key] = d.body
	}
	return drafts, err
}

// PutDrafts saves some drafts, and drops those whose bodies are empty. One whose owner has been removed is not kept.
func (s *Store) PutDrafts(drafts map[records.DraftKey]string) error {
	return s.write(func(t tx) error {
		for key, body := range drafts {
			if err := t.putDraft(key, body); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t tx) putDraft(key records.DraftKey, body string) error {
	switch {
	case key.Owner == "" && body == "":
		return t.exec("DELETE FROM drafts WHERE name = ?", key.Name)
	case key.Owner == "":
		return t.exec("REPLACE INTO drafts VALUES (?, ?)", key.Name, body)
	case body == "":
		return t.exec("DELETE FROM personal WHERE name = ? AND person = (SELECT id FROM people WHERE name = ?)", key.Name, key.Owner)
	}
	return t.exec("REPLACE INTO personal SELECT id, ?, ? FROM people WHERE name = ?", key.Name, body, key.Owner)
}
