package staff

import (
	"headtable/display/internal/screens/shared/dialog"
)

// offerErasing says what goes, offers a backup, and asks twice.
func (s *Area) offerErasing() {
	text := "All scores, names, added games, events, attendance and settings go, and the PIN. The computer’s Wi-Fi, printers, time zone and logs stay."
	if s.devices.EraseCard != nil {
		text = "All scores, names, added games, events, attendance and settings go. So do the PIN, the Wi-Fi password, the printer, the time zone and the logs."
	}
	dialog.Confirm(s.nav, "Erase everything?", text, "Not now", "Go on", s.guarded(s.offerLastBackup))
}

func (s *Area) offerLastBackup() {
	backUp := func() { s.saveBackupThen(s.confirmErasing) }
	if s.backups.IsOn() {
		backUp = func() {
			s.backUpNow(func() {
				const text = "The backup is good. Pull the stick out, and keep it for this room."
				dialog.Ask(s.nav, "Backed up", text, dialog.Answer{Label: "All right", Do: s.confirmErasing})
			})
		}
	}
	dialog.Ask(s.nav, "Back up first?", "With a backup on a stick, this room can be brought back on any kiosk.",
		dialog.Answer{Label: "No backup", Do: s.confirmErasing},
		dialog.Answer{Label: "Back up", Do: backUp})
}

// confirmErasing has its safe answer under the finger that tapped No backup.
func (s *Area) confirmErasing() {
	const text = "The kiosk will be as it was when it was new. This cannot be undone. Backups on sticks are left alone."
	dialog.Confirm(s.nav, "Are you sure?", text, "Keep it all", "Erase it all", s.erase)
}

func (s *Area) erase() {
	if s.devices.EraseCard != nil {
		s.wait("Erasing.", s.devices.EraseCard, func() {
			dialog.Tell(s.nav, "Erasing", "In a moment the kiosk will restart, and ask its first questions.")
		})
		return
	}
	keeper := s.backups.Keeper()
	begin := func() error {
		// This waits for any backup in hand, which would otherwise be noted in the erased folder.
		_, _ = keeper.Stop() // its record is about to go anyway
		return keeper.Room.BeginErasing()
	}
	endWaiting := s.showWaiting("Erasing.")
	s.jobs.Slow.Do(begin, func(err error) {
		endWaiting()
		if err != nil {
			s.sorry("Not erased", err)
			return
		}
		s.nav.StartOver()
	})
}
