package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"headtable/internal/files/safefile"
	"headtable/internal/slice"
)

// The journal is a second copy of every write since the newest snapshot. With
// it, the loss of any one file loses nothing.
const (
	journalName = "headtable.journal"
	// longJournal is the size at which a snapshot is taken, even with no kiosk running.
	longJournal = 1 << 20
)

// A record is one line of the journal.
type record struct {
	// state is what the write led to.
	state
	Format int       `json:"format"`
	At     time.Time `json:"at"`
	// Rows is empty in a mark, which only says how far the database has got.
	Rows []rowChange `json:"rows,omitempty"`
}

func newRecord(after state, rows []rowChange) record {
	return record{state: after, Format: len(migrations), At: time.Now(), Rows: rows}
}

// line starts with its line break, so that one cut short by the power does not spoil the next.
func (r record) line() []byte {
	return append([]byte("\n"), safefile.Seal([]byte(toJSON(r)))...)
}

func parseRecord(line []byte) (r record, sound bool) {
	text, sound := safefile.Unseal(line)
	return r, sound && json.Unmarshal(text, &r) == nil
}

// A journal is the file's contents.
type journal []byte

func (s *Store) journalPath() string { return filepath.Join(s.dir, journalName) }

func (s *Store) readJournal() journal {
	text, _ := os.ReadFile(s.journalPath()) // one that cannot be read is as good as none
	return text
}

// last returns the latest sound record, and whether that is the journal's very end.
func (j journal) last() (r record, isEnd bool) {
	for rest := j; len(rest) > 0; {
		start := bytes.LastIndexByte(rest, '\n')
		if r, sound := parseRecord(rest[start+1:]); sound {
			return r, len(rest) == len(j)
		}
		rest = rest[:max(0, start)]
	}
	return record{}, false
}

// writesAfter returns the later records that are not marks, by their counts. If one was never committed, the next takes its place.
func (j journal) writesAfter(count int64) map[int64]record {
	byCount := map[int64]record{}
	for line := range bytes.SplitSeq(j, []byte("\n")) {
		if r, sound := parseRecord(line); sound && r.Count > count && len(r.Rows) > 0 {
			byCount[r.Count] = r
		}
	}
	return byCount
}

// following returns the writes that came after a count, as far as the first gap.
func (j journal) following(count int64) (run []record) {
	writes := j.writesAfter(count)
	for next := count + 1; writes[next].Rows != nil; next++ {
		run = append(run, writes[next])
	}
	return run
}

// note puts a record on the disk, and returns a function that takes it back. The folder must be locked.
func (s *Store) note(r record) (takeBack func(), err error) {
	before, err := os.Stat(s.journalPath())
	if errors.Is(err, fs.ErrNotExist) {
		takeBack = func() { _ = os.Remove(s.journalPath()) }
		return takeBack, safefile.WriteBytes(s.journalPath(), 0o640, r.line())
	}
	if err != nil {
		return nil, err
	}
	// If this fails the write is done again at the next start, which does no harm.
	takeBack = func() { _ = os.Truncate(s.journalPath(), before.Size()) }
	file, err := os.OpenFile(s.journalPath(), os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return nil, err
	}
	_, err = file.Write(r.line())
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		takeBack()
	}
	return takeBack, err
}

// trimJournal drops the writes that a snapshot now holds.
func (s *Store) trimJournal(count int64) error {
	turn, err := lockFolder(s.dir)
	if err != nil {
		return err
	}
	defer turn.release()
	text := newRecord(state{Count: count}, nil).line()
	for _, r := range s.readJournal().following(count) {
		text = append(text, r.line()...)
	}
	return s.writeJournal(text)
}

func (s *Store) writeJournal(text journal) error {
	return safefile.WriteBytes(s.journalPath(), 0o640, text)
}

// replay does again the journal's writes that follow on from the database, and returns the last of them, if any.
func (t tx) replay(j journal) (last record, err error) {
	now, err := t.state()
	if err != nil {
		return record{}, err
	}
	// An altered row is out of its table for a moment, while others still refer to it.
	if err := t.exec("PRAGMA defer_foreign_keys = ON"); err != nil {
		return record{}, err
	}
	for _, r := range j.following(now.Count) {
		fits, err := t.prepareFor(r)
		if err != nil {
			return record{}, err
		}
		if !fits {
			break // it was made from other data than this
		}
		if err := slice.Try(r.Rows, t.redo); err != nil {
			return record{}, err
		}
		if err := t.setState(r.state); err != nil {
			return record{}, err
		}
		last = r
	}
	return last, nil
}

// prepareFor makes any upgrade that came before a write, and reports whether the write then follows on.
func (t tx) prepareFor(r record) (fits bool, err error) {
	format, err := t.format()
	if err != nil || r.Format < format || r.Format > len(migrations) {
		return false, err
	}
	if err := t.upgrade(migrations[:r.Format]); err != nil {
		return false, err
	}
	now, err := t.state()
	return now.after(r.Rows) == r.state, err
}
