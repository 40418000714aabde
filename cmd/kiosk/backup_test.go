package main

import (
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"headtable/internal/room/records"
	"headtable/internal/room/store"
	"headtable/internal/testing/must"
)

func TestRestoreSaysWhoWasRemovedAndLeavesThemOut(t *testing.T) {
	saved := store.At(t.TempDir())
	t.Cleanup(func() { _ = saved.Close() })
	env, err := newEnvironment(saved.Dir(), "")
	must.Succeed(t, err)
	file := filepath.Join(t.TempDir(), "backup.zip")
	must.Succeed(t, errors.Join(saved.AddPeople("Ruth Adler"), (&backupCommand{file}).Run(env), saved.Forget("Ruth Adler")))
	for _, step := range []struct {
		command restoreCommand
		says    string
		people  int
	}{
		{restoreCommand{File: file, DryRun: true}, "is left out", 0},
		{restoreCommand{File: file}, "is left out", 0},
		{restoreCommand{File: file, WithRemoved: true}, "is brought back", 1},
	} {
		var out strings.Builder
		env.out = &out
		runErr := step.command.Run(env)
		people, err := saved.Everyone()
		said := strings.Contains(out.String(), "Ruth Adler was removed from this kiosk, and "+step.says)
		if err := errors.Join(runErr, err); err != nil || !said || len(people) != step.people {
			t.Errorf("%+v: %v, %v\n%s", step.command, people, err, &out)
		}
	}
}

func TestRestoreChangesNoTextUntilItIsToldTo(t *testing.T) {
	saved := store.At(t.TempDir())
	t.Cleanup(func() { _ = saved.Close() })
	env, err := newEnvironment(saved.Dir(), "")
	must.Succeed(t, err)
	file := filepath.Join(t.TempDir(), "backup.zip")
	must.Succeed(t, errors.Join(saved.AddPeople("Game Night", "Al Moss"), saved.PutEvents(map[string]string{"1": `{"name":"Game Night"}`})))
	must.Succeed(t, errors.Join((&backupCommand{file}).Run(env), saved.Forget("Game Night"), saved.PutEvents(map[string]string{"1": ""})))
	must.Succeed(t, saved.SetStanding(records.MovedAway, "Al Moss"))
	for _, step := range []struct {
		texts, says, event string
		err                error
	}{
		{says: "with --leave-out.\n" + `Event: "Game Night" would become "someone".`, err: errTextsUndecided},
		{texts: leaveTexts, says: `"Game Night" stays as it is.`, event: `{"name":"Game Night"}`},
		{texts: changeTexts, says: `"Game Night" becomes "someone".`, event: `{"name":"someone"}`},
	} {
		var out strings.Builder
		env.out = &out
		runErr := (&restoreCommand{File: file, Texts: step.texts}).Run(env)
		events, err := saved.Events()
		must.Succeed(t, err)
		if !errors.Is(runErr, step.err) || !strings.Contains(out.String(), step.says) || events["1"] != step.event {
			t.Errorf("%+v: %v, %v\n%s", step, events, runErr, &out)
		}
	}
}

func TestRestoreLeavesOutThoseWhoAreNamed(t *testing.T) {
	old := store.At(t.TempDir())
	saved := store.At(t.TempDir())
	t.Cleanup(func() { _ = errors.Join(old.Close(), saved.Close()) })
	oldEnv, err := newEnvironment(old.Dir(), "")
	must.Succeed(t, err)
	env, err := newEnvironment(saved.Dir(), "")
	must.Succeed(t, err)
	env.out = io.Discard
	file := filepath.Join(t.TempDir(), "backup.zip")
	must.Succeed(t, errors.Join(old.AddPeople("Al Moss", "Bo Ray", "Ruth Adler"), (&backupCommand{file}).Run(oldEnv), saved.AddPeople("Al Moss")))

	must.Refuse(t, (&restoreCommand{File: file, LeaveOut: []string{"Ruth Alder"}}).Run(env), "nothing was changed")
	must.Succeed(t, (&restoreCommand{File: file, LeaveOut: []string{"Ruth Adler"}}).Run(env))
	people, err := saved.Everyone()
	if want := []records.Person{{Name: "Al Moss"}, {Name: "Bo Ray"}}; err != nil || !slices.Equal(people, want) {
		t.Error(people, err)
	}
}
