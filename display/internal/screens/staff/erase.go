package staff

import (
	"fmt"

	"headtable/display/internal/screens/shared/dialog"
	"headtable/internal/text/rich"
)

// offerErasing says what goes, offers a backup, and asks twice.
func (s *Area) offerErasing() {
	const goes = "Every score, name, added game and event goes, with who came, the settings and the PIN."
	system := "The computer keeps its Wi-Fi, printers, time zone and logs."
	if s.devices.EraseCard != nil {
		system = "So do the Wi-Fi password, the printer, the time zone and the logs."
	}
	text := dialog.Paragraphs("", goes, system, "Backups on sticks stay, and nothing else can bring it back.")
	dialog.Show(s.nav, "Erase everything?", []rich.Part{text}, dialog.Answer{Label: "Go on", Do: s.guarded(s.offerLastBackup)})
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

// confirmErasing puts the safe answer where the last two went ahead, so that tapping on cannot erase.
func (s *Area) confirmErasing() {
	text := fmt.Sprintf("This erases all of %s from the kiosk. It cannot be undone.", s.room.Config.Room.Name)
	dialog.Ask(s.nav, "Are you sure?", text, dialog.Answer{Label: "Erase it all", Do: s.erase}, dialog.Answer{Label: "Keep it all"})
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
