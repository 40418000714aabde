package store

import (
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"headtable/internal/files/gamelog"
	"headtable/internal/room/person"
	"headtable/internal/room/records"
	"headtable/internal/slice"
	"headtable/internal/testing/must"
	"headtable/scorers"
	"headtable/scorers/pad"
)

// sameScorer compares scorers by identity, since they hold functions.
var sameScorer = cmp.Comparer(func(a, b *scorers.Scorer) bool { return a == b })

func check(tb testing.TB, err error) {
	tb.Helper()
	must.Succeed(tb, err)
}

func openAt(tb testing.TB, dir string) *Store {
	s := At(dir)
	tb.Cleanup(func() { _ = s.Close() })
	return s
}

func round(points int) scorers.Entry {
	return pad.Round{Points: []scorers.Maybe{scorers.Some(points), {}}}
}

func padLog(points ...int) gamelog.Log {
	log := gamelog.Log{
		Setup:   scorers.Setup{Scorer: pad.Plain, Players: []string{"Ruth", `O'Neil"); DROP TABLE games;--`}},
		For:     "hearts",
		Started: time.Date(2026, 3, 1, 14, 30, 0, 0, time.UTC),
		Entries: []scorers.Entry{},
	}
	log.Entries = append(log.Entries, slice.Map(points, round)...)
	return log
}

func add(tb testing.TB, s *Store, log gamelog.Log) records.Game {
	tb.Helper()
	games, err := s.Add(log)
	check(tb, err)
	return games[0]
}

func expect(tb testing.TB, s *Store, want records.Game) {
	tb.Helper()
	got, err := s.Load(want.ID)
	check(tb, err)
	if diff := cmp.Diff(want.Log, got.Log, sameScorer); diff != "" {
		tb.Error(diff)
	}
}

func TestGameComesBackAfterEachKindOfChange(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "odd ?#% folder")
	s := openAt(t, dir)
	game := add(t, s, padLog())
	for _, points := range [][]int{{1}, {1, 2, 3}, {1, 9, 3}, {1, 3}, {}} {
		var err error
		game, err = s.Update(game, padLog(points...))
		check(t, err)
		expect(t, openAt(t, dir), game)
	}
	if _, err := s.Load(99); !errors.Is(err, ErrNotFound) {
		t.Errorf("Load(99) = %v", err)
	}
}

func TestListsKeepTheirOrderWhenTheClockJumps(t *testing.T) {
	s := openAt(t, t.TempDir())
	first := add(t, s, padLog(1))
	yearBehind := padLog(2)
	over := padLog(3)
	yearBehind.Started = yearBehind.Started.AddDate(-1, 0, 0)
	over.Entries = append(over.Entries, scorers.End)
	add(t, s, yearBehind)
	add(t, s, over)
	_, err := s.Update(first, padLog(1, 4))
	check(t, err)
	totals := func(list []records.Summary, err error) []int {
		check(t, err)
		return slice.Map(list, func(game records.Summary) int { return game.Totals[0] })
	}
	all := totals(s.All())
	playing := totals(s.InProgress())
	if !slices.Equal(all, []int{5, 2, 3}) || !slices.Equal(playing, []int{5, 2}) {
		t.Errorf("all = %v, in progress = %v", all, playing)
	}
}

func TestRenameReachesEveryGame(t *testing.T) {
	s := openAt(t, t.TempDir())
	other := padLog()
	other.Players = []string{"Ruthie", person.StandIn(1)}
	games := []records.Game{add(t, s, padLog(1)), add(t, s, other)}
	check(t, s.Rename("Ruth", "Ruthie"))
	check(t, s.Rename("Ruthie", "Ruth Ann"))
	for _, game := range games {
		game.Players[0] = "Ruth Ann"
		expect(t, s, game)
	}
	if people, err := s.Everyone(); err != nil || len(people) != 2 || !slices.Contains(people, records.Person{Name: "Ruth Ann"}) {
		t.Errorf("People = %+v, %v", people, err)
	}
}

func TestManyProcessesMayCreateAndWriteAtOnce(t *testing.T) {
	dir := t.TempDir()
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			if _, err := openAt(t, dir).Add(padLog(1)); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if all, err := openAt(t, dir).All(); err != nil || len(all) != 8 {
		t.Errorf("%d games, %v", len(all), err)
	}
}

func TestOnlyOneKioskClaimsAFolder(t *testing.T) {
	first := openAt(t, t.TempDir())
	check(t, first.Claim())
	must.Fail(t, openAt(t, first.dir).Claim(), ErrInUse)
	check(t, first.Close())
	check(t, openAt(t, first.dir).Claim())
}

// formatOne returns a folder whose database was written by format 1.
func formatOne(t *testing.T) string {
	dump := must.Read(t, "testdata/format-1.sql")
	dir := t.TempDir()
	db, err := sql.Open("sqlite", filepath.Join(dir, databaseName))
	check(t, err)
	_, err = db.Exec(string(dump))
	check(t, errors.Join(err, db.Close()))
	return dir
}

func expectFormatOneGame(t *testing.T, dir string) {
	t.Helper()
	want := must.Read(t, "testdata/format-1.jsonl")
	game, err := openAt(t, dir).Load(1)
	check(t, err)
	var got strings.Builder
	check(t, game.Write(&got))
	// A house rule that came later has its default.
	must.Equal(t, "the log", strings.Replace(got.String(), `"hands":0,`, "", 1), string(want))
}

func TestFormatOneOpens(t *testing.T) { expectFormatOneGame(t, formatOne(t)) }

func TestMigration(t *testing.T) {
	dir := formatOne(t)
	upgrade := func(steps ...string) error {
		db, err := open(filepath.Join(dir, databaseName), writable, func(db *sql.DB) error {
			return migrate(db, 1, slices.Concat(migrations, steps))
		})
		if err == nil {
			err = db.Close()
		}
		return err
	}
	const step = "ALTER TABLE people ADD COLUMN voice TEXT"
	if err := upgrade(step, "NOT SQL"); err == nil {
		t.Fatal("a broken step passed")
	}
	expectFormatOneGame(t, dir) // and the good step before it was undone
	check(t, openAt(t, dir).Set("entered", "so there is no going back"))

	check(t, upgrade(step))
	check(t, upgrade(step)) // a step is never run twice
	s := openAt(t, dir)
	if _, err := s.Load(1); !errors.Is(err, ErrNewer) || s.SetAside() != nil {
		t.Errorf("an older program opening it: %v", err)
	}
	db, err := sql.Open("sqlite", s.path())
	check(t, err)
	_, err = db.Exec(fmt.Sprintf("UPDATE people SET voice = 'soft'; PRAGMA user_version = %d", len(migrations)))
	check(t, errors.Join(err, db.Close()))
	expectFormatOneGame(t, dir)
}

func TestEventsAndPeopleOfFormatThreeAreUpgraded(t *testing.T) {
	const (
		typedID = "ABCDEFGHIJKLMNOPQRSTUVW234"
		later   = `{"name":"Bingo","start":{"wall":"2027-05-11T15:00"}}`
		added   = `{"name":"Bingo","start":{"wall":"2027-05-13T14:00"}}`
		except  = `"except":[{"wall":"2027-05-11T14:00"}]`
	)
	names := []string{"Player 12", "Team 1", "Al (another)", "Al (another 2)", "Al (another one)", "Player", "Player 2b"}
	old := map[string]string{typedID: `{"name":"Trip"}`, "damaged": "{", "b": `{` + except + `,"extra":[` + later + `,` + added + `]}`}
	want := maps.Clone(old)
	want["b"] = `{` + except + `,"calendar":"Earlier files","uid":"b","untraced":true,"changes":[` +
		`{"to":` + later + `,"was":{"wall":"2027-05-11T14:00"}},{"to":` + added + `,"was":{"wall":"2027-05-13T14:00"}}]}`
	s := openAt(t, t.TempDir())
	check(t, visit(s.path(), "", func(db *sql.DB) error {
		check(t, migrateTo(db, 3))
		return inTransaction(db, false, func(old3 tx) error {
			check(t, old3.exec("INSERT INTO events SELECT key, value FROM json_each(?)", toJSON(old)))
			check(t, old3.exec("INSERT INTO people (name, played) SELECT value, 0 FROM json_each(?)", toJSON(names)))
			return old3.seal()
		})
	}))
	fresh := openAt(t, t.TempDir())
	check(t, fresh.AddPeople(names...))
	for _, s := range []*Store{s, fresh} {
		everyone, err := s.Everyone()
		check(t, err)
		must.Equal(t, "the people", records.NamesOf(everyone, records.Listed), names[2:])
		must.Equal(t, "the namesakes", records.Untold(everyone), names[2:4])
	}
	got, err := s.Events()
	check(t, err)
	must.Equal(t, "the events", got, want)
}

func TestSummariesAreRebuiltWhenTheScorersChange(t *testing.T) {
	s := openAt(t, t.TempDir())
	log := padLog(7)
	log.Entries = append(log.Entries, scorers.End)
	add(t, s, log)
	check(t, s.write(func(t tx) error {
		return t.exec("UPDATE games SET revision = 0, totals = '[1,2]', finished = 0; UPDATE seats SET won = NULL")
	}))
	check(t, s.Close())
	past, err := s.Past(records.Filter{}, 1)
	check(t, err)
	wins, err := s.MostWins(1)
	check(t, err)
	if len(past) != 1 || past[0].Totals[0] != 7 || len(wins) != 1 || wins[0].Name != "Ruth" {
		t.Errorf("past = %+v, wins = %+v", past, wins)
	}
}
