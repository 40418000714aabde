package store

import (
	"errors"
	"os"
	"slices"
	"testing"
	"time"

	"headtable/internal/files/gamelog"
	"headtable/internal/room/records"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testsize"
	"headtable/scorers"
)

func importAll(t *testing.T, s *Store, logs ...gamelog.Log) []int64 {
	t.Helper()
	stack := gamelog.NewStack()
	for _, log := range logs {
		check(t, stack.Add(log))
	}
	ids, err := s.Import(stack)
	check(t, err)
	return ids
}

func TestSameLogWithTheSameStartIsStoredOnce(t *testing.T) {
	s := openAt(t, t.TempDir())
	inOtherZone := padLog(1)
	inOtherZone.Started = inOtherZone.Started.In(time.FixedZone("", -5*60*60))
	inOtherCapitals := padLog(1)
	inOtherCapitals.Players[0] = "RUTH"
	nextDay := inOtherCapitals
	nextDay.Started = nextDay.Started.AddDate(0, 0, 1)
	noStart := padLog(1)
	noStart.Started = time.Time{}

	ids := importAll(t, s, padLog(1), padLog(1), padLog(2), noStart)
	ids = append(ids, importAll(t, s, padLog(2), inOtherZone, inOtherCapitals, nextDay, noStart)...)
	must.Equal(t, "the ids", ids, []int64{1, 1, 2, 3, 2, 1, 1, 4, 5})
	if people, err := s.Everyone(); err != nil || len(people) != 2 {
		t.Error(people, err)
	}
}

func TestLargeImportHasASecondCopyAndAShortJournal(t *testing.T) {
	testsize.Long(t, "it makes a vast import")
	s := openAt(t, t.TempDir())
	add(t, s, padLog(1))
	var logs []gamelog.Log
	for n := range mostJournaled / 100 {
		logs = append(logs, padLog(slices.Repeat([]int{n}, 100)...))
	}
	importAll(t, s, logs...)
	if size := len(s.readJournal()); size > 1000 {
		t.Errorf("the journal has %d bytes", size)
	}
	add(t, s, padLog(2))
	want := contents(t, s)
	check(t, errors.Join(s.Close(), os.Remove(s.path())))
	if loss := lossOf(t, s); !loss.Mended || contents(t, s) != want {
		t.Errorf("%+v", loss)
	}
}

func TestDeletedGameLeavesTheRestAlone(t *testing.T) {
	s := openAt(t, t.TempDir())
	kept := add(t, s, padLog(1))
	log := padLog(99)
	log.Entries = append(log.Entries, scorers.End)
	mistake, err := s.Update(records.NewGame(log, records.Moment{Boot: "boot", Uptime: time.Hour}), log)
	check(t, errors.Join(err, s.PutDrafts(map[records.DraftKey]string{
		{Name: kept.DraftName("entry")}: "1", {Name: kept.DraftName("round 1, table 1")}: "2", {Name: mistake.DraftName("entry")}: "{}",
	})))
	check(t, s.Delete(mistake.ID))

	check(t, errors.Join(s.Close(), os.Remove(s.path()))) // the journal must agree
	if _, err := s.Load(mistake.ID); !errors.Is(err, ErrNotFound) {
		t.Error(err)
	}
	expect(t, s, kept)
	wins, winsErr := s.MostWins(1)
	drafts, draftsErr := s.Drafts()
	check(t, errors.Join(winsErr, draftsErr))
	if len(wins) != 0 || len(drafts) != 1 || drafts[records.DraftKey{Name: kept.DraftName("entry")}] != "1" {
		t.Error(wins, drafts)
	}
}
