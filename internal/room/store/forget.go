package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"headtable/scorers"
)

// nobody takes the place of a removed name in what people have typed.
const nobody = "someone"

// Forget takes a name off the list, out of every game, where a stand-in keeps the seat, and out of
// whatever was typed. The next snapshot, which it takes at once, clears the name out of every other copy.
func (s *Store) Forget(name string) error {
	err := s.write(func(t tx) error {
		if err := t.forget(name); err != nil {
			return err
		}
		if err := t.markRemoved(name); err != nil {
			return err
		}
		return t.set(purgeSetting, "due")
	})
	if err == nil {
		_ = s.Snapshot() // it is still due if this fails
	}
	return err
}

func (t tx) forget(name string) error {
	others, err := column[string](t, "SELECT name FROM people WHERE name != ?", name)
	if err != nil {
		return err
	}
	games, err := column[int64](t, "SELECT DISTINCT game FROM seats JOIN people ON people.id = person WHERE name = ?", name)
	if err != nil {
		return err
	}
	for _, id := range games {
		if err := t.forgetInGame(name, id); err != nil {
			return err
		}
	}
	if err := t.forgetInEntries(newFinder(name, others, knownAs), "TRUE"); err != nil {
		return err
	}
	if err := t.forgetInTexts(newFinder(name, others, wholeNames)); err != nil {
		return err
	}
	err = t.exec(`
		INSERT OR IGNORE INTO people (name, played)
			SELECT 'Player ' || (seat + 1), 0 FROM seats JOIN people ON people.id = person WHERE name = :name;
		UPDATE seats SET person = (SELECT id FROM people WHERE name = 'Player ' || (seat + 1))
			WHERE person = (SELECT id FROM people WHERE name = :name)`, sql.Named("name", name))
	if err != nil {
		return err
	}
	return t.removePerson(name)
}

// forgetInGame is for one of their own games, where a first name is enough to know them by.
func (t tx) forgetInGame(name string, id int64) error {
	others, err := column[string](t, "SELECT name FROM seats JOIN people ON people.id = person WHERE game = ? AND name != ?", id, name)
	if err != nil {
		return err
	}
	f := newFinder(name, others, calledAtTable)
	if err := t.forgetInEntries(f, "game = ?", id); err != nil {
		return err
	}
	drafts, err := column[string](t, "SELECT body FROM drafts WHERE "+isDraftOfGame, sql.Named("game", id))
	if err != nil {
		return err
	}
	// A draft holds the labels that were tapped, and a long name is cut short in those.
	drafts = slices.DeleteFunc(drafts, func(body string) bool { return !f.isIn(body) && !strings.Contains(body, "…") })
	return t.exec("DELETE FROM drafts WHERE body IN (SELECT value FROM json_each(:bodies)) AND "+isDraftOfGame,
		sql.Named("bodies", toJSON(drafts)), sql.Named("game", id))
}

// forgetInEntries takes a name out of the notes of some games, and drops their damaged entries that hold it.
func (t tx) forgetInEntries(f finder, games string, args ...any) error {
	bodies, err := column[string](t, `SELECT DISTINCT body FROM entries WHERE instr(body, '"note":') AND `+games, args...)
	if err != nil {
		return err
	}
	for _, body := range bodies {
		cleared := withoutName(f, body)
		if cleared == body {
			continue
		}
		// One that has failed its checksum must go on failing it.
		err := t.exec("UPDATE entries SET (body, checksum) = (?, iif(checksum = ?, ?, checksum)) WHERE body = ? AND "+games,
			append([]any{cleared, checksum(body), checksum(cleared), body}, args...)...)
		if err != nil {
			return err
		}
	}
	damaged, err := column[[]byte](t, "SELECT body FROM damaged_entries WHERE "+games, args...)
	for _, body := range damaged {
		if err == nil && f.isIn(string(body)) {
			err = t.exec("DELETE FROM damaged_entries WHERE body = ?", body)
		}
	}
	return err
}

// withoutName returns an entry with the name taken out of its note.
func withoutName(f finder, body string) string {
	var (
		fields map[string]json.RawMessage
		note   string
	)
	if json.Unmarshal([]byte(body), &fields) != nil || json.Unmarshal(fields["note"], &note) != nil {
		return f.replace(body, nobody)
	}
	cleared := f.replace(note, nobody)
	if cleared == note {
		return body
	}
	// The scorer would refuse a longer note, and the score would change.
	if utf8.RuneCountInString(cleared) > scorers.MaxNoteLength {
		cleared = f.replace(note, "?")
	}
	fields["note"] = json.RawMessage(toJSON(cleared))
	return toJSON(fields)
}

// typedTexts are the columns, beside entries and the room's games, that hold what people have typed.
var typedTexts = []struct{ table, column string }{
	{"settings", "value"}, {"drafts", "body"}, {"personal", "body"}, {"events", "body"}, {"visits", "event"}, {"games", "items"},
}

func (t tx) forgetInTexts(f finder) error {
	for _, place := range typedTexts {
		texts, err := column[string](t, fmt.Sprintf("SELECT DISTINCT %s FROM %s", place.column, place.table))
		update := fmt.Sprintf("UPDATE OR REPLACE %s SET %[2]s = ? WHERE %[2]s = ?", place.table, place.column)
		for _, text := range texts {
			if err == nil && f.isIn(text) {
				err = t.exec(update, f.replace(text, nobody), text)
			}
		}
		if err != nil {
			return err
		}
	}
	bodies, err := column[string](t, "SELECT body FROM room_games")
	for _, body := range bodies {
		if cleared := f.replace(body, nobody); err == nil && cleared != body {
			err = t.exec("UPDATE room_games SET (body, checksum) = (?, iif(checksum = ?, ?, checksum)) WHERE body = ?",
				cleared, checksum(body), checksum(cleared), body)
		}
	}
	return err
}
