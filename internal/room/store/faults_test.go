package store

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"headtable/internal/room/records"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testdisk"
	"headtable/internal/testing/testsize"
)

func TestDamagedDatabaseIsSetAsideWhole(t *testing.T) {
	for name, spoil := range map[string]func([]byte) []byte{
		"emptied":   func([]byte) []byte { return nil },
		"not ours":  func([]byte) []byte { return []byte("Dear Ruth, thank you for the cake.") },
		"cut short": func(db []byte) []byte { return db[:5000] },
		"scribbled": func(db []byte) []byte { return append(db[:4096], bytes.Repeat([]byte{0xa5}, len(db)-4096)...) },
	} {
		t.Run(name, func(t *testing.T) {
			s := openAt(t, t.TempDir())
			game := add(t, s, padLog(1, 2))
			check(t, s.Close())
			healthy := must.Read(t, s.path())
			damaged := spoil(healthy)
			check(t, os.WriteFile(s.path(), damaged, 0o600))

			// Another game takes the old one's id, and the old one is still saved whole.
			newcomer := add(t, s, padLog(7))
			game, err := s.Update(game, padLog(1, 2, 3))
			check(t, err)
			expect(t, s, newcomer)
			expect(t, s, game)

			folders := s.SetAside()
			if len(folders) != 1 {
				t.Fatalf("set aside: %v", folders)
			}
			if kept, err := os.ReadFile(filepath.Join(folders[0], databaseName)); err != nil || !bytes.Equal(kept, damaged) {
				t.Errorf("the damaged file was changed: %v", err)
			}
		})
	}
}

func TestChangedByteIsCaughtAndKept(t *testing.T) {
	s := openAt(t, t.TempDir())
	id := add(t, s, padLog(1, 4242, 3)).ID
	check(t, s.Close())
	db := must.Read(t, s.path())
	check(t, os.WriteFile(s.path(), bytes.ReplaceAll(db, []byte("[4242,"), []byte("[9242,")), 0o600))

	game, err := s.Load(id)
	check(t, err)
	match, err := game.Replay()
	check(t, err)
	if game.Damaged != 1 || match.Totals[0] != 4 || match.Lines[1].Refused == nil {
		t.Errorf("damaged = %d, totals = %v", game.Damaged, match.Totals)
	}
	game, err = s.Update(game, padLog(1, 2, 3))
	check(t, err)
	expect(t, s, game)
	kept, err := list(s, scanOne[string], "SELECT body FROM damaged_entries")
	check(t, err)
	must.Equal(t, "the damaged entries", kept, []string{`{"points":[9242,null]}`})
}

func TestFullDisk(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		s := openAt(t, disk.Dir)
		game := add(t, s, padLog(1))
		check(t, s.Close())
		disk.Fill()
		expect(t, s, game) // it still opens

		log := padLog(1)
		var err error
		for err == nil {
			disk.Fill()
			var after records.Game
			log.Entries = append(log.Entries[:len(log.Entries):len(log.Entries)], round(2))
			after, err = s.Update(game, log)
			if err == nil {
				game = after
			}
		}
		must.Fail(t, err, ErrFull)
		expect(t, s, game)
		disk.Free()
		game, err = s.Update(game, log)
		check(t, err)
		expect(t, s, game)
	})
}

func TestReadOnlyDisk(t *testing.T) {
	testdisk.Run(t, func(disk *testdisk.Disk) {
		s := openAt(t, disk.Dir)
		game := add(t, s, padLog(1))
		check(t, s.Close())
		disk.SetReadOnly(true)
		check(t, s.Claim())
		expect(t, s, game)
		_, err := s.Update(game, padLog(1, 2))
		must.Fail(t, err, ErrReadOnly)
		disk.SetReadOnly(false)
		game, err = s.Update(game, padLog(1, 2))
		check(t, err)
		expect(t, s, game)
	})
}

// TestKillLosesNoConfirmedEntry runs itself as a child that scores for ever.
func TestKillLosesNoConfirmedEntry(t *testing.T) {
	testsize.Long(t, "it starts and kills real processes")
	if dir := os.Getenv("SCORE_FOR_EVER"); dir != "" {
		s := At(dir)
		game, err := s.Load(1)
		for ; err == nil; game, err = s.Update(game, padLog(make([]int, len(game.Entries)+1)...)) {
			fmt.Println(len(game.Entries))
		}
		t.Fatal(err)
	}
	s := openAt(t, t.TempDir())
	random := rand.New(rand.NewPCG(3, 4))
	add(t, s, padLog())
	rounds := 25
	if os.Getenv("HEADTABLE_ENDURANCE") != "" {
		rounds = 1000
	}
	for round := range rounds {
		if round%100 == 99 {
			game, err := s.Load(1)
			check(t, err)
			_, err = s.Update(game, padLog()) // before it reaches the limit on entries
			check(t, err)
		}
		check(t, s.Close())
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "SCORE_FOR_EVER="+s.dir)
		out, err := child.StdoutPipe()
		check(t, errors.Join(err, child.Start()))
		confirmed := -1
		for lines := bufio.NewScanner(out); lines.Scan(); {
			if confirmed < 0 {
				time.AfterFunc(time.Duration(random.IntN(20_000))*time.Microsecond, func() { _ = child.Process.Kill() })
			}
			confirmed, err = strconv.Atoi(lines.Text())
			check(t, err)
		}
		_ = child.Wait()
		game, err := s.Load(1)
		check(t, err)
		if extra := len(game.Entries) - confirmed; extra < 0 || extra > 1 || game.Damaged > 0 || s.SetAside() != nil {
			t.Fatalf("%d entries confirmed, %d found, %d damaged", confirmed, len(game.Entries), game.Damaged)
		}
	}
}
