package released

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"headtable/catalog"
	"headtable/internal/files/gamelog"
	"headtable/internal/room"
	"headtable/internal/room/config"
	"headtable/internal/room/records"
	"headtable/internal/room/store"
	"headtable/scorers"
)

// formatTwo was written by commit 1466073. Never change it. It holds a data folder,
// a backup of that, the log of each of its games, and what each game came to.
const formatTwo = "testdata/format-2"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s: %s", what, diff)
	}
}

func open(t *testing.T, dir string) room.Keeper {
	games, err := catalog.Load()
	check(t, err)
	saved := store.At(dir)
	t.Cleanup(func() { check(t, saved.Close()) })
	return room.Keeper{Store: saved, File: config.Default(), BuiltIn: games}
}

func TestFormatTwoFolderOpens(t *testing.T) {
	dir := t.TempDir()
	check(t, os.CopyFS(dir, os.DirFS(formatTwo+"/folder")))
	keeper := open(t, dir)
	expectGames(t, keeper.Store)
	expectRoom(t, keeper)

	machine := keeper.Bare().Config
	expect(t, "the diagonal", machine.Screen.Diagonal, 15.6)
	expect(t, "upside down", machine.Screen.UpsideDown, true)
	expect(t, "the bell's pin", machine.Bell.Pin, new(17))
}

func TestFormatTwoBackupIsRestored(t *testing.T) {
	file, err := os.Open(formatTwo + "/backup.zip")
	check(t, err)
	defer file.Close()
	keeper := open(t, t.TempDir())
	backup, err := keeper.Store.OpenBackup(file)
	check(t, err)
	defer backup.Close()
	_, err = keeper.Store.Restore(backup)
	check(t, err)
	expectGames(t, keeper.Store)
	expectRoom(t, keeper)
}

func TestFormatTwoLogsAddUpAsTheyDid(t *testing.T) {
	for _, want := range results(t) {
		match, err := releasedLog(t, want.ID).Replay()
		check(t, err)
		expect(t, want.Game+": totals", match.Totals, want.Totals)
		expect(t, want.Game+": finished", match.Finished, want.Finished)
	}
}

type result struct {
	ID                int64
	Game              string
	Totals, Winners   []int
	Finished, PutAway bool
}

func results(t *testing.T) (all []result) {
	text, err := os.ReadFile(formatTwo + "/results.jsonl")
	check(t, err)
	for line := range strings.Lines(string(text)) {
		var r result
		check(t, json.Unmarshal([]byte(line), &r))
		all = append(all, r)
	}
	expect(t, "the number of games", len(all), 50)
	return all
}

func releasedLog(t *testing.T, id int64) gamelog.Log {
	file, err := os.Open(fmt.Sprintf("%s/games/%d.jsonl", formatTwo, id))
	check(t, err)
	defer file.Close()
	log, err := gamelog.Read(file)
	check(t, err)
	return log
}

// written lets two logs be compared even after a later version has gained house rules.
func written(t *testing.T, log gamelog.Log) string {
	var text strings.Builder
	check(t, log.Write(&text))
	return text.String()
}

func expectGames(t *testing.T, saved *store.Store) {
	summaries, err := saved.All()
	check(t, err)
	var got []result
	for _, s := range summaries {
		got = append(got, result{s.ID, s.Game, s.Totals, s.Winners, s.Finished, s.PutAway})
		game, err := saved.Load(s.ID)
		check(t, err)
		expect(t, s.Game+": damaged entries", game.Damaged, 0)
		expect(t, s.Game+": the log", written(t, game.Log), written(t, releasedLog(t, s.ID)))
	}
	expect(t, "the list of games", got, results(t))
}

func expectRoom(t *testing.T, keeper room.Keeper) {
	r, err := keeper.Load()
	check(t, err)
	expect(t, "faults", r.Faults, nil)
	expect(t, "losses", r.Loss, nil)
	expect(t, "a first start", r.Fresh, false)

	expect(t, "the room", r.Config.Room, config.Room{Name: "Maple Court", Notice: "Bunco is on Friday."})
	expect(t, "the text size", r.Config.Screen.TextSize, 2)
	expect(t, "the volume", r.Config.Sound.Volume, 60)
	expect(t, "pages an hour", r.Config.Printer.PagesPerHour, 20)
	_, err = keeper.Try(r.PIN, "2468")
	check(t, err)
	rings, err := keeper.Store.Setting("bunco.rings")
	check(t, err)
	expect(t, "rings of the bell", rings, "3")

	expect(t, "hidden games", r.Shelf.Hidden, []string{"war"})
	expect(t, "featured games", r.Shelf.Featured, []string{"yahtzee", "room-beanbag-bowls"})
	expect(t, "the drawer", r.Shelf.Drawer, []catalog.Equipment{"cards", "dice"})
	expect(t, "notes", r.Shelf.Notes, map[string]string{"hearts": "No passing."})
	expect(t, "house rules", r.Catalog.ByID("hearts").House(), scorers.Rules{"target": 50})
	rules, err := r.Catalog.ByID("room-beanbag-bowls").PlainText()
	check(t, err)
	expect(t, "the room's own game", strings.Contains(rules, "Put the hoop three steps away."), true)

	expect(t, "kept looks", r.Looks, []records.Look{{Name: "Ruth Adams", Size: 3, Theme: "yellow", Voice: 1, Pace: -1}})
	people, err := keeper.People()
	check(t, err)
	expect(t, "people", people, []string{
		"Agnes O’Neil", "Dot", "Earl Jr.", "Harold", "José Núñez", "Margaret Johnson", "Margaret Jones",
		"Never Played", "Peggy", "Ruth Adams", "Walter", "Иван", "李明",
	})
}
