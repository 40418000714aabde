package room

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"headtable/catalog"
	"headtable/internal/files/gamefile"
	"headtable/internal/files/gamelog"
	"headtable/internal/room/config"
	"headtable/internal/room/store"
	"headtable/internal/testing/must"
	"headtable/scorers/all"
)

func newKeeper(t *testing.T) Keeper {
	games, err := catalog.Load()
	must.Succeed(t, err)
	k := Keeper{Store: store.At(t.TempDir()), File: config.Default(), BuiltIn: games}
	t.Cleanup(func() { _ = k.Store.Close() })
	return k
}

func load(t *testing.T, k Keeper) Room {
	r, err := k.Load()
	must.Succeed(t, err)
	return r
}

func addText(k Keeper, text string) error {
	r, _ := k.Load()
	games, _, err := gamefile.Read(strings.NewReader(text))
	if err != nil {
		return err
	}
	plan, err := k.Plan(r, games)
	if err != nil {
		return err
	}
	return k.Add(plan...)
}

func TestBackupCarriesTheRoomButNotTheWiring(t *testing.T) {
	from := newKeeper(t)
	to := newKeeper(t)
	must.Succeed(t, errors.Join(addText(from, "Skittles\nRoll the ball."), setPIN(from, "0420"),
		from.Configure(func(c *config.Config) {
			c.Room.Name = "Maple Room"
			c.Bell.Pin = config.UsualBell()
		}),
		from.Arrange(func(s *Shelf) {
			s.Hidden = []string{"farkle"}
			s.Notes["pig"] = "Use the big die."
			s.SetRule("pig", all.Lookup("pig"), "target", 50)
		})))
	file, err := os.Create(filepath.Join(t.TempDir(), "backup"))
	must.Succeed(t, err)
	defer file.Close()
	must.Succeed(t, from.Store.Backup(file))
	backup, err := to.Store.OpenBackup(file)
	must.Succeed(t, err)
	defer backup.Close()
	_, err = to.Store.Restore(backup)
	must.Succeed(t, err)

	r := load(t, to)
	_, err = to.Try(r.PIN, "0420")
	must.Succeed(t, err)
	if r.Config.Room.Name != "Maple Room" || r.Config.Bell.Pin != nil || from.Bare().Config.Bell.Pin == nil {
		t.Errorf("%+v", r.Config)
	}
	pig, err := r.Catalog.ByID("pig").PlainText()
	must.Succeed(t, err)
	if !strings.Contains(pig, "House note: Use the big die.") || !strings.Contains(pig, "Play to what score? 50") || strings.Contains(pig, "Farkle") {
		t.Error(pig)
	}
	if found := r.Catalog.Find(catalog.Query{Search: "skitles"}); len(found) != 1 || len(r.Catalog.Games()) != len(from.BuiltIn.Games()) {
		t.Errorf("found %v among %d", found, len(r.Catalog.Games()))
	}
}

func TestBadRoomGameStopsNothing(t *testing.T) {
	k := newKeeper(t)
	must.Succeed(t, errors.Join(addText(k, "Skittles\nRoll the ball."), k.Store.Set(shelfSetting, `{"house":{"pig":{"target":"never"}}}`),
		k.Store.PutRoomGames(store.RoomGame{ID: "room-torn", Body: `{"name":"To`}, store.RoomGame{ID: "room-bare", Body: `{"name":"Bare"}`}),
		os.WriteFile(filepath.Join(k.Store.Dir(), machineFile), []byte("{"), 0o600)))
	r := load(t, k)
	if len(r.Faults) != 3 || r.Catalog.ByID("room-skittles") == nil || r.Catalog.ByID("room-torn") != nil || r.Catalog.ByID("pig").House() != nil {
		t.Error(r.Faults)
	}
}

func TestRoomHasALimitOnGamesButMayReplaceOne(t *testing.T) {
	k := newKeeper(t)
	var many strings.Builder
	for n := range gamefile.Most {
		fmt.Fprintf(&many, "# Game %d\nPlayers: 2\n", n)
	}
	must.Succeed(t, errors.Join(addText(k, many.String()), addText(k, "GAME 7\nNew rules.")))
	must.Fail(t, addText(k, "Skittles\nRoll the ball."), gamefile.ErrTooMany)
}

func TestPINIsKeptOnlyAsAHashAndSlowsGuessing(t *testing.T) {
	k := newKeeper(t)
	must.Succeed(t, setPIN(k, "73915"))
	if kept, _ := k.Store.Setting(store.PINSetting); strings.Contains(kept, "73915") {
		t.Error(kept)
	}
	var delays []time.Duration
	for range 9 {
		if _, err := k.Try(load(t, k).PIN, "7391"); err == nil {
			t.Fatal("a wrong PIN passed")
		}
		delays = append(delays, load(t, k).PIN.Delay())
	}
	must.Equal(t, "the delays", fmt.Sprint(delays), "[0s 0s 30s 1m0s 2m0s 4m0s 8m0s 15m0s 15m0s]")
	if _, err := k.Try(load(t, k).PIN, "73915"); err != nil || load(t, k).PIN.Delay() != 0 {
		t.Error("the right PIN did not clear the count")
	}
}

func TestHistoryKeepsNamesAsText(t *testing.T) {
	k := newKeeper(t)
	log, err := gamelog.Read(strings.NewReader(`{"game":"score-pad","players":["=1+1","007","May 5","José, \"Jo\""],"started":"2026-03-01T14:30:00Z"}
		{"points":[-5,1,2,3]}` + "\n" + `{"end":true}`))
	must.Succeed(t, err)
	_, err = k.Store.Add(log)
	var got strings.Builder
	must.Succeed(t, errors.Join(err, k.WriteHistory(&got, k.BuiltIn, time.UTC)))
	const game = "\r\n1,2026-03-01 14:30,Score pad,"
	want := "\ufeffNumber,Started,Game,Player,Score,Result" + game + "'=1+1,-5," + game + "'007,1," + game + "'May 5,2," + game + `"José, ""Jo""",3,Won` + "\r\n"
	must.Equal(t, "the CSV", got.String(), want)
}

func setPIN(k Keeper, digits string) error {
	_, err := k.SetPIN(digits)
	return err
}

func TestFirstPINCannotReplaceAnother(t *testing.T) {
	k := newKeeper(t)
	code, err := k.SetFirstPIN("1234")
	must.Succeed(t, err)
	if _, err := k.SetFirstPIN("9999"); err == nil || errors.Is(err, ErrPINNotSaved) {
		t.Errorf("a second first PIN gave %v", err)
	}
	_, err = k.TryResetCode(load(t, k).PIN, code)
	must.Succeed(t, err)
	if _, err := k.Try(load(t, k).PIN, code); err == nil {
		t.Error("the reset code passed for the PIN")
	}
}

func TestRestoreKeepsThisKiosksPIN(t *testing.T) {
	for _, backedUp := range []string{"", "1111"} {
		k := newKeeper(t)
		must.Succeed(t, k.FinishSetUp())
		if backedUp != "" {
			must.Succeed(t, setPIN(k, backedUp))
		}
		file, err := os.Create(filepath.Join(t.TempDir(), "backup"))
		must.Succeed(t, err)
		defer file.Close()
		must.Succeed(t, k.Store.Backup(file))
		must.Succeed(t, setPIN(k, "2222"))
		backup, err := k.Store.OpenBackup(file)
		must.Succeed(t, err)
		defer backup.Close()
		_, err = k.Store.Restore(backup)
		must.Succeed(t, err)
		_, err = k.Try(load(t, k).PIN, "2222")
		must.Succeed(t, err)
	}
}
