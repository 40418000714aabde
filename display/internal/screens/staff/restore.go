package staff

import (
	"fmt"
	"path/filepath"
	"time"

	"headtable/display/internal/app"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/room"
	"headtable/internal/room/store"
	"headtable/internal/text/words"
)

func (s *Area) restore() {
	saved := s.room.Keeper.Store
	app.Fetch(s.jobs.Awaited, func() (string, error) { return saved.Replaced(), nil }, func(replaced string, _ error) {
		if replaced == "" {
			s.restoreFromStick()
			return
		}
		dialog.Choose(s.nav, "Restore what?",
			ui.Action("A backup on the stick", s.restoreFromStick),
			ui.Action("Undo the last restore", func() { s.restoreFrom(replaced) }))
	})
}

func (s *Area) restoreFromStick() {
	pickFile(s, "backup", []string{".zip"}, s.room.Keeper.Store.OpenBackup, s.askRestore)
}

func (s *Area) restoreFrom(path string) {
	saved := s.room.Keeper.Store
	open := func() (*store.Backup, error) {
		return readFile(filepath.Dir(path), filepath.Base(path), saved.OpenBackup)
	}
	fetch(s, "Checking it.", open, s.askRestore)
}

// holdBackup keeps one unpacked backup at most, however its question was left.
func (s *Area) holdBackup(backup *store.Backup) {
	if old := s.backup; old != nil {
		discard := func() error {
			old.Close()
			return nil
		}
		s.jobs.Background.Do(discard, func(error) {})
	}
	s.backup = backup
}

// dropBackupOnceLeft sees to a question that was left by Back or Home.
func (s *Area) dropBackupOnceLeft(backup *store.Backup) {
	s.clock.After(time.Minute, func() {
		switch {
		case s.backup != backup:
		case s.nav.HasStaff():
			s.dropBackupOnceLeft(backup)
		default:
			s.holdBackup(nil)
		}
	})
}

func (s *Area) askRestore(backup *store.Backup) {
	s.holdBackup(backup)
	s.dropBackupOnceLeft(backup)
	made := backup.Made.In(s.clock.Wall().Location()).Format("January 2, 2006")
	text := fmt.Sprintf("This backup of %s holds %v. It replaces all that is here now, the PIN too. You can undo that.", made, backup)
	dialog.Ask(s.nav, "Restore it?", text,
		dialog.Answer{Label: "Not now", Do: func() { s.holdBackup(nil) }},
		dialog.Answer{Label: "Restore", Do: func() { s.askAboutRemoved(backup) }})
}

func (s *Area) askAboutRemoved(backup *store.Backup) {
	saved := s.room.Keeper.Store
	leaveOut := func() { s.replaceWith(backup, saved.Restore) }
	if len(backup.Removed) == 0 {
		leaveOut()
		return
	}
	var names []string
	for _, name := range backup.Removed {
		names = append(names, s.brief(name))
	}
	text := fmt.Sprintf("This backup still holds %s, whom staff have since removed from the kiosk.", words.And(names))
	dialog.Ask(s.nav, "Leave them out?", text,
		dialog.Answer{Label: "Bring them back", Do: func() { s.replaceWith(backup, saved.RestoreWithRemoved) }},
		dialog.Answer{Label: "Leave them out", Do: leaveOut})
}

func (s *Area) replaceWith(backup *store.Backup, restore func(*store.Backup) (replaced string, err error)) {
	endWaiting := s.showWaiting("Restoring.")
	s.room.Change(func(room.Keeper) error {
		_, err := restore(backup)
		return err
	}, func(err error) {
		endWaiting()
		s.holdBackup(nil)
		if err != nil {
			s.sorry("Not restored", err)
			return
		}
		s.nav.Home()
		s.resetGames()
		dialog.Tell(s.nav, "Restored", "The backup is restored. If it came from a stick, you may pull that out now.")
	})
}
