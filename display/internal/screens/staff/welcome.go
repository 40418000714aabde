package staff

import (
	"cmp"
	"log/slog"

	"headtable/display/internal/scene"
	"headtable/display/internal/ui"
	"headtable/input"
)

// Welcome puts the questions of a first start, if they are due.
func (s *Area) Welcome() {
	a := s.app
	if !a.Fresh {
		return
	}
	a.Admit(&menu{title: "Welcome. Set up the kiosk?", items: s.questions, actions: func() []ui.Button {
		leave := ui.Button{Label: "Done", Ink: scene.Accent, Key: input.KeyEnter, Do: a.Home}
		if len(a.Config.Since(a.Keeper.File)) == 0 && !a.PIN.IsSet() {
			leave.Label = "Skip"
		}
		return []ui.Button{leave}
	}})
	// However they are left they are not put again, or the next resident could set a PIN.
	a.Background(a.Keeper.FinishSetUp, func(err error) {
		if err != nil {
			slog.Error("noting the first start", "error", err)
		}
	})
}

func (s *Area) questions() []ui.Button {
	a, pin := s.app, "None"
	if a.PIN.IsSet() {
		pin = "Set"
	}
	return []ui.Button{
		s.roomName(), s.screenSize(), s.wayUp(), setting("Printer", cmp.Or(a.Config.Printer.Name, "The usual one"), s.choosePrinter),
		s.bellWired(), setting("Staff PIN", pin, s.openPIN),
	}
}
