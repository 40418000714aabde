package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"headtable/internal/room/store"
	"headtable/internal/testing/must"
)

func TestErasingIsFinishedAfterAPowerCutAndSparesOtherFiles(t *testing.T) {
	for _, alreadyGone := range []string{"nothing", "headtable.db", "headtable.journal", "snapshots"} {
		dir := t.TempDir()
		letter := filepath.Join(dir, "letter.txt")
		before := store.At(dir)
		err := errors.Join(before.AddPeople("Ruth"), before.Snapshot(), before.AddPeople("Walt"), os.WriteFile(letter, nil, 0o600),
			before.BeginErasing(), before.Close(), os.RemoveAll(filepath.Join(dir, alreadyGone)))
		must.Succeed(t, err)
		after := store.At(dir)
		claimErr := after.Claim()
		everyone, peopleErr := after.Everyone()
		loss, lossErr := after.Loss()
		_, letterErr := os.Stat(letter)
		if err := errors.Join(claimErr, peopleErr, lossErr, letterErr); err != nil || len(everyone) > 0 || loss != nil {
			t.Errorf("with %s gone: %v, %v, %v", alreadyGone, everyone, loss, err)
		}
		err = errors.Join(after.AddPeople("Ida"), after.FinishErasing())
		if everyone, _ := after.Everyone(); err != nil || len(everyone) != 1 {
			t.Errorf("the next room has %v, %v", everyone, err)
		}
		after.Close()
	}
}
