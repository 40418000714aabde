package store

import (
	"errors"
	"os"
	"slices"
	"testing"

	"headtable/internal/room/records"
)

const (
	cohn  = "Ruth Cohn"
	cohen = "Ruth Cohen"
)

func opened(t *testing.T, s *Store, path string) *Backup {
	t.Helper()
	file, err := os.Open(path)
	check(t, err)
	defer file.Close()
	backup, err := s.OpenBackup(file)
	check(t, err)
	t.Cleanup(backup.Close)
	return backup
}

func expectPeople(t *testing.T, b *Backup, removed, returning []string) {
	t.Helper()
	if !slices.Equal(b.Removed, removed) || !slices.Equal(b.Returning, returning) {
		t.Errorf("%q were removed and %q return; want %q and %q", b.Removed, b.Returning, removed, returning)
	}
}

func TestBackupKnowsPeopleByAnyNameThatTheyHad(t *testing.T) {
	her := []string{cohn}
	for name, c := range map[string]struct {
		since              func(*Store) error
		removed, returning []string
	}{
		"renamed": {since: func(s *Store) error { return s.Rename(cohn, cohen) }},
		"renamed twice and removed": {removed: her, since: func(s *Store) error {
			return errors.Join(s.Rename(cohn, cohen), s.Rename(cohen, "Ruth Adler"), s.Forget("Ruth Adler"))
		}},
		"joined": {since: func(s *Store) error { return errors.Join(s.AddPeople(cohen), s.Rename(cohn, cohen)) }},
		"joined and removed": {removed: her, since: func(s *Store) error {
			return errors.Join(s.AddPeople(cohen), s.Rename(cohn, cohen), s.Forget(cohen))
		}},
		"a later namesake removed": {since: func(s *Store) error {
			return errors.Join(s.Rename(cohn, cohen), s.AddPeople(cohn), s.Forget(cohn))
		}},
		"her id given out again": {removed: her, since: func(s *Store) error { return errors.Join(s.Forget(cohn), s.AddPeople("Al")) }},
		"moved away":             {returning: her, since: func(s *Store) error { return s.SetStanding(records.MovedAway, cohn) }},
		"gone with no mark": {returning: her, since: func(s *Store) error {
			return errors.Join(s.Forget(cohn), s.exec("DELETE FROM removals"), s.AddPeople("Al"))
		}},
	} {
		t.Run(name, func(t *testing.T) {
			s := openAt(t, t.TempDir())
			check(t, s.AddPeople(cohn))
			path := fileOf(t, backUp(t, s))
			check(t, c.since(s))
			expectPeople(t, opened(t, s, path), c.removed, c.returning)
		})
	}
}

func TestRemovalUnderAnEarlierFormatIsKnownByTheSeat(t *testing.T) {
	s := openAt(t, t.TempDir())
	add(t, s, logOf(cohn))
	path := fileOf(t, backUp(t, s))
	check(t, errors.Join(s.Rename(cohn, cohen), s.Forget(cohen), s.exec("DELETE FROM removals")))
	expectPeople(t, opened(t, s, path), []string{cohn}, nil)
}

func TestFormerNamesOutlastARestore(t *testing.T) {
	s := openAt(t, t.TempDir())
	check(t, s.AddPeople(cohn))
	older := fileOf(t, backUp(t, s))
	check(t, s.Rename(cohn, cohen))
	newer := fileOf(t, backUp(t, s))
	_, err := restore(s, older)
	check(t, errors.Join(err, s.Forget(cohn)))
	expectPeople(t, opened(t, s, newer), []string{cohen}, nil)

	backup := opened(t, s, older)
	check(t, backup.LeaveOut(nil))
	_, err = s.Restore(backup)
	check(t, err)
	expectPeople(t, opened(t, s, newer), nil, nil)
	check(t, s.Forget(cohn))
	expectPeople(t, opened(t, s, newer), []string{cohen}, nil)
}

func TestFormerNameIsKeptOnlyAsAHash(t *testing.T) {
	s := openAt(t, t.TempDir())
	check(t, errors.Join(s.AddPeople(zelda, "Al"), s.Rename(zelda, cohen), s.Forget("Al")))
	expectNoTrace(t, s)
}

func TestAnEmptyKioskHasNobodyToAskAbout(t *testing.T) {
	s := openAt(t, t.TempDir())
	add(t, s, logOf(cohn))
	expectPeople(t, opened(t, openAt(t, t.TempDir()), fileOf(t, backUp(t, s))), nil, nil)
}

func TestThoseWhoAreLeftOutStayAsTheyAreToday(t *testing.T) {
	old := openAt(t, t.TempDir())
	check(t, errors.Join(old.AddPeople("Al", cohn, zelda), old.PutEvents(map[string]string{"1": `{"name":"Tea with ` + zelda + `"}`})))
	path := fileOf(t, backUp(t, old))
	s := openAt(t, t.TempDir())
	check(t, errors.Join(s.AddPeople(cohn), s.SetStanding(records.MovedAway, cohn)))

	backup := opened(t, s, path)
	expectPeople(t, backup, nil, []string{"Al", cohn, zelda})
	check(t, backup.LeaveOut([]string{cohn, zelda}))
	_, err := s.Restore(backup, backup.Rewordings...)
	check(t, err)
	people, err := s.Everyone()
	if want := []records.Person{{Name: "Al"}, {Name: cohn, Standing: records.MovedAway}}; err != nil || !slices.Equal(people, want) {
		t.Error(people, err)
	}
	backup.Close()
	expectNoTrace(t, s)
	expectPeople(t, opened(t, s, path), []string{zelda}, []string{cohn})
}
