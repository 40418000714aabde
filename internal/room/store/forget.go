package store

import (
	"database/sql"
	"errors"
	"slices"
	"strings"

	"headtable/internal/room/person"
	"headtable/internal/room/records"
	"headtable/internal/slice"
)

// Rewordings returns the texts that name someone, and what removing them could make of each. It changes nothing.
func (s *Store) Rewordings(name string) (offered []records.Rewording, err error) {
	err = s.use(false, func(db *sql.DB) error {
		offered, err = rehearseForgetting(db, []string{name})
		return err
	})
	return offered, err
}

// Forget takes a name off the list, and out of every game, where a stand-in keeps the seat. Of the [Store.Rewordings], it
// makes only those that were agreed. The next snapshot, which it takes at once, clears the name out of every other copy.
func (s *Store) Forget(name string, agreed ...records.Rewording) error {
	err := s.write(func(t tx) error {
		if _, err := t.forget([]string{name}, agreed); err != nil {
			return err
		}
		return t.set(purgeSetting, "due")
	})
	if err == nil {
		_ = s.Snapshot() // it is still due if this fails
	}
	return err
}

var errRehearsal = errors.New("only a rehearsal")

// rehearseForgetting does the real thing and takes it back, so that what is offered cannot differ from what is done.
func rehearseForgetting(db *sql.DB, names []string) (offered []records.Rewording, err error) {
	err = inTransaction(db, false, func(t tx) error {
		offered, err = t.forget(names, nil)
		if err != nil {
			return err
		}
		return errRehearsal
	})
	if errors.Is(err, errRehearsal) {
		return offered, nil
	}
	return nil, err
}

// forget removes some people, and returns the rewordings that there were to choose from.
func (t tx) forget(names []string, agreed []records.Rewording) ([]records.Rewording, error) {
	others, err := column[string](t, "SELECT name FROM people WHERE name NOT IN (SELECT value FROM json_each(?))", toJSON(names))
	if err != nil {
		return nil, err
	}
	r := newReworder(t, names, others, agreed)
	for _, name := range names {
		if err := t.forgetInGames(name, r); err != nil {
			return nil, err
		}
	}
	if err := t.dropDamagedEntries(r.inProse, "TRUE"); err != nil {
		return nil, err
	}
	r.marks, err = t.marksOf(names)
	if err != nil {
		return nil, err
	}
	if err := slice.Try(names, t.dismiss); err != nil {
		return nil, err
	}
	err = r.rewordAll()
	return r.offered, err
}

// dismiss gives someone's seats to stand-ins, and takes them off the list.
func (t tx) dismiss(name string) error {
	seats, err := column[int](t, "SELECT DISTINCT seat FROM seats JOIN people ON people.id = person WHERE name = ?", name)
	if err != nil {
		return err
	}
	for _, seat := range seats {
		err := t.execFor(person.StandIn(seat), `UPDATE seats SET person = (SELECT id FROM people WHERE name = :name)
			WHERE seat = :seat AND person = (SELECT id FROM people WHERE name = :gone)`, sql.Named("seat", seat), sql.Named("gone", name))
		if err != nil {
			return err
		}
	}
	if err := t.markRemoved(name); err != nil {
		return err
	}
	return t.removePerson(name)
}

// forgetInGames is for their own games, where a first name is enough to know them by.
func (t tx) forgetInGames(name string, r *reworder) error {
	games, err := column[int64](t, "SELECT DISTINCT game FROM seats JOIN people ON people.id = person WHERE name = ?", name)
	if err != nil {
		return err
	}
	for _, id := range games {
		others, err := column[string](t, "SELECT name FROM seats JOIN people ON people.id = person WHERE game = ? AND name != ?", id, name)
		if err != nil {
			return err
		}
		f := newFinder(name, others, calledAtTable)
		r.atTable[id] = append(r.atTable[id], f)
		if err := t.dropDrafts(f, id); err != nil {
			return err
		}
		if err := t.dropDamagedEntries(finders{f}, "game = ?", id); err != nil {
			return err
		}
	}
	return nil
}

// dropDrafts drops a game's half-entered hands that hold a name.
func (t tx) dropDrafts(f finder, game int64) error {
	drafts, err := column[string](t, "SELECT body FROM drafts WHERE "+isDraftOfGame, sql.Named("game", game))
	if err != nil {
		return err
	}
	// A draft from format 3 holds the labels that were tapped, and a long name is cut short in those.
	drafts = slices.DeleteFunc(drafts, func(body string) bool { return !f.isIn(body) && !strings.Contains(body, "…") })
	return t.exec("DELETE FROM drafts WHERE body IN (SELECT value FROM json_each(:bodies)) AND "+isDraftOfGame,
		sql.Named("bodies", toJSON(drafts)), sql.Named("game", game))
}

// dropDamagedEntries drops those of some games that hold a name. Nothing shows or counts them, so staff are not asked.
func (t tx) dropDamagedEntries(names finders, games string, args ...any) error {
	damaged, err := column[[]byte](t, "SELECT body FROM damaged_entries WHERE "+games, args...)
	if err != nil {
		return err
	}
	return slice.Try(damaged, func(body []byte) error {
		if !names.areIn(string(body)) {
			return nil
		}
		return t.exec("DELETE FROM damaged_entries WHERE body = ?", body)
	})
}
