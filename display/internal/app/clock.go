package app

import (
	"slices"
	"time"
)

// A Clock tells the time, and keeps alarms.
type Clock struct {
	now    func() time.Time
	zone   func() *time.Location
	sure   func() bool
	uptime func() (boot string, since time.Duration)
	// alarms holds the soonest first.
	alarms []*Alarm
}

// An Alarm is something to do on the loop at a set time.
type Alarm struct {
	at time.Time
	do func()
}

// Now returns a time to measure by.
func (c *Clock) Now() time.Time { return c.now() }

// Wall returns the time as the room's clocks show it. It may jump, so measure nothing by it.
func (c *Clock) Wall() time.Time { return c.now().In(c.zone()) }

// IsSure reports whether the date and the time of day can be trusted.
func (c *Clock) IsSure() bool { return c.sure() }

// Uptime names this start of the computer, and says how long ago it was.
func (c *Clock) Uptime() (boot string, since time.Duration) { return c.uptime() }

// After sets an alarm.
func (c *Clock) After(d time.Duration, do func()) *Alarm {
	alarm := &Alarm{c.now().Add(d), do}
	c.alarms = append(c.alarms, alarm)
	slices.SortStableFunc(c.alarms, func(x, y *Alarm) int { return x.at.Compare(y.at) })
	return alarm
}

// Cancel drops an alarm, if it has not gone off.
func (c *Clock) Cancel(alarm *Alarm) {
	c.alarms = slices.DeleteFunc(c.alarms, func(other *Alarm) bool { return other == alarm })
}

// Deadline returns when [App.Tick] next has something to do, or the zero time if it never has.
func (a *App) Deadline() time.Time {
	times := []time.Time{a.idleDeadline(), a.Backups.due()}
	if alarms := a.Clock.alarms; len(alarms) > 0 {
		times = append(times, alarms[0].at)
	}
	times = slices.DeleteFunc(times, time.Time.IsZero)
	if len(times) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(times, time.Time.Compare)
}

// Tick does whatever has fallen due, and reports whether anything had.
func (a *App) Tick() (acted bool) {
	c := a.Clock
	for len(c.alarms) > 0 && c.HasCome(c.alarms[0].at) {
		alarm := c.alarms[0]
		c.alarms = c.alarms[1:]
		alarm.do()
		acted = true
	}
	if c.HasCome(a.idleDeadline()) {
		a.idled()
		acted = true
	}
	if c.HasCome(a.Backups.due()) {
		a.Backups.catchUp()
		acted = true
	}
	return acted
}

// HasCome reports whether it is that time, or later. The zero time never comes.
func (c *Clock) HasCome(t time.Time) bool { return !t.IsZero() && !c.now().Before(t) }
