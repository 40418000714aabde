package display

import (
	"log/slog"

	"headtable/display/internal/app"
)

// verify checks all the data off the loop, and has the screens read it again if it had to be mended.
// It comes after the first picture, since its time grows with the history.
func (l *loop) verify() {
	keeper := l.app.Room.Keeper
	if keeper.Store == nil {
		return
	}
	check := func() (wasDamaged bool, err error) {
		err = keeper.Verify()
		return keeper.Store.HasSetAside(), err
	}
	app.Fetch(l.app.Jobs.Slow, check, func(wasDamaged bool, err error) {
		if err != nil {
			slog.Error("checking the saved games", "error", err)
		}
		if err != nil || wasDamaged {
			l.app.Changed()
		}
	})
	l.startJobs()
}
