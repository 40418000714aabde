package store

import (
	"database/sql"

	"headtable/internal/room/records"
)

// PersonalDrafts returns the drafts that have owners.
func (s *Store) PersonalDrafts() (drafts map[records.DraftKey]string, err error) {
	err = s.read(func(t tx) error {
		drafts = map[records.DraftKey]string{}
		return t.each(func(rows *sql.Rows) error {
			var (
				key  records.DraftKey
				body string
			)
			err := rows.Scan(&key.Owner, &key.Name, &body)
			drafts[key] = body
			return err
		}, "SELECT people.name, personal.name, body FROM personal JOIN people ON people.id = person")
	})
	return drafts, err
}

// PutAnyDrafts is [Store.PutDrafts] for drafts that may have owners. One whose owner has been removed is not kept.
func (s *Store) PutAnyDrafts(drafts map[records.DraftKey]string) error {
	return s.write(func(t tx) error {
		for key, body := range drafts {
			if err := t.putAnyDraft(key, body); err != nil {
				return err
			}
		}
		return nil
	})
}

func (t tx) putAnyDraft(key records.DraftKey, body string) error {
	switch {
	case key.Owner == "":
		return t.putDraft(key.Name, body)
	case body == "":
		return t.exec("DELETE FROM personal WHERE name = ? AND person = (SELECT id FROM people WHERE name = ?)", key.Name, key.Owner)
	}
	return t.exec("REPLACE INTO personal SELECT id, ?, ? FROM people WHERE name = ?", key.Name, body, key.Owner)
}
