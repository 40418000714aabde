package archive

import (
	"errors"
	"slices"
	"time"

	"headtable/internal/room/records"
	"headtable/internal/room/store"
)

const (
	// clockGap is how often the clock is looked at, since the network sets it without a word.
	clockGap = time.Minute
	// slack is how far out a start may be before it is worked out again.
	slack = time.Minute
)

var errUndated = errors.New("some games began in an earlier boot, while the clock was not set")

// begun returns the present moment if its date cannot be trusted, or else the zero one.
func (a *Archive) begun() records.Moment {
	if a.clock.IsSure() {
		return records.Moment{}
	}
	boot, uptime := a.clock.Uptime()
	return records.Moment{Boot: boot, Uptime: uptime}
}

// OnRedate names something to do when games have been given new starts, by id.
func (a *Archive) OnRedate(do func(starts map[int64]time.Time)) { a.onRedate = append(a.onRedate, do) }

// Undated returns the games of the first earlier boot whose clock was never set. Only staff can date those.
func (a *Archive) Undated() []records.Undated {
	thisBoot, _ := a.clock.Uptime()
	var games []records.Undated
	for _, u := range a.lists.undated {
		if u.Boot != thisBoot && !u.IsRedated && (games == nil || u.Boot == games[0].Boot) {
			games = append(games, u)
		}
	}
	return games
}

// Redate dates the games of one boot from the time at which the computer started.
func (a *Archive) Redate(boot string, booted time.Time, done func(error)) {
	work := func(saved *store.Store) (map[int64]time.Time, error) { return saved.Redate(boot, booted) }
	await(a, work, func(starts map[int64]time.Time, err error) {
		if err == nil {
			for _, do := range a.onRedate {
				do(starts)
			}
		}
		done(err)
	})
}

// AcceptDates takes the games of one boot to be rightly dated as they stand.
func (a *Archive) AcceptDates(boot string, done func(error)) {
	a.awaitChange(func(saved *store.Store) error { return saved.AcceptDates(boot) }, done)
}

// checkDates dates again the games that began before the clock was set, as far as the monotonic clock can tell.
func (a *Archive) checkDates() {
	var fault error
	if a.clock.IsSure() && a.Undated() != nil {
		fault = errUndated
	}
	a.room.Report("dating games", fault, "Some games may have the wrong date. Staff can mend that under Clock.")

	a.clock.Cancel(a.nextLook)
	if len(a.lists.undated) == 0 {
		return
	}
	a.nextLook = a.clock.After(clockGap, func() {
		a.isDating = false
		a.checkDates()
	})
	if a.isDating || !a.clock.IsSure() {
		return
	}
	boot, uptime := a.clock.Uptime()
	booted := a.clock.Wall().Add(-uptime)
	isWrong := func(u records.Undated) bool {
		return u.Boot == boot && (!u.IsRedated || booted.Add(u.Uptime).Sub(u.Started).Abs() > slack)
	}
	// After a failure, the next try waits for the next look at the clock.
	done := func(err error) { a.isDating = err != nil }
	if slices.ContainsFunc(a.lists.undated, isWrong) {
		a.isDating = true
		a.Redate(boot, booted, done)
		return
	}
	if at := slices.IndexFunc(a.lists.undated, func(u records.Undated) bool { return u.Boot != boot && u.IsRedated }); at >= 0 {
		a.isDating = true
		a.AcceptDates(a.lists.undated[at].Boot, done)
	}
}
