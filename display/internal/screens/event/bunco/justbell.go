package bunco

import (
	"fmt"
	"strconv"

	"headtable/display/internal/app"
	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/display/internal/ui/board"
	"headtable/internal/event/bunco"
	"headtable/internal/machine/bells"
)

// bellSetting holds the number of rings so far, or nothing when there is no such evening.
const bellSetting = "bunco.rings"

// ringsInRound is one to start it and one to end it.
const ringsInRound = 2

// justBell runs the rounds with no names, for a group that keeps score on paper.
// It must go on working with no disk, so the count that it holds is the true one.
type justBell struct {
	night *night

	on    bool
	rings int
	// retry is the next attempt to load the count, after one has failed.
	retry *app.Alarm
}

const keepingCount = "keeping the round of Just the bell"

func (j *justBell) load() {
	j.night.Clock.Cancel(j.retry)
	j.night.Archive.Setting(bellSetting, func(value string, err error) {
		j.night.Room.Report(keepingCount, err, "The bell could not find out which round of Bunco it is.")
		if err != nil {
			j.retry = j.night.Clock.After(activity.RetryAfter, j.load)
			return
		}
		rings, err := strconv.Atoi(value)
		j.on = err == nil
		j.rings = max(0, rings)
	})
}

func (j *justBell) setRings(rings int) {
	j.on = true
	j.rings = rings
	j.save(strconv.Itoa(rings))
}

func (j *justBell) stop() {
	j.on = false
	j.rings = 0
	j.save("")
}

func (j *justBell) save(value string) {
	j.night.Clock.Cancel(j.retry) // or it would bring back an older count
	j.night.Archive.Set(bellSetting, value, func(err error) {
		j.night.Room.Report(keepingCount, err, "The round of Bunco could not be saved, so a power cut would lose it.")
	})
}

func (j *justBell) begin() {
	if !j.on {
		j.setRings(0)
	}
	j.night.Nav.Push(j)
}

// Refresh implements [app.Refresher].
func (j *justBell) Refresh() {
	j.night.Floor.Take(bunco.Scorer.ID)
	j.night.caller.Warm()
}

// IsCurrent implements [activity.Happening]. Its count has no date, so it is current only while it is open.
func (j *justBell) IsCurrent() bool { return j.night.Nav.Holds(j) }

// Board implements [activity.Happening].
func (j *justBell) Board(f *ui.Frame) {
	drawDie(f, board.Heading(f, title, j.round()), j.target(), j.caption())
}

func (j *justBell) round() string {
	return fmt.Sprintf("Set %d, round %d", j.roundsPlayed()/bunco.RoundsInSet+1, j.target())
}

func (j *justBell) caption() string {
	if j.isRolling() {
		return rollFor(j.target())
	}
	return "Next: " + targetNames[j.target()]
}

func (j *justBell) isRolling() bool { return j.rings%ringsInRound == 1 }

func (j *justBell) roundsPlayed() int { return j.rings / ringsInRound }

func (j *justBell) target() int { return j.roundsPlayed()%bunco.RoundsInSet + 1 }

// NextRing implements [app.BellHolder].
func (j *justBell) NextRing() bells.Signal {
	if j.isRolling() {
		return bells.End
	}
	return bells.Start
}

// Rang implements [app.BellHolder].
func (j *justBell) Rang(signal bells.Signal) {
	target := j.target()
	j.setRings(j.rings + 1)
	j.night.caller.round(j, signal, target)
}

// Stays implements [app.Stayer].
func (j *justBell) Stays() bool { return j.on }

func (j *justBell) View(f *ui.Frame) {
	mistake := ui.Button{Label: "Rang by mistake"}
	if j.rings > 0 {
		mistake.Do = j.takeBack
	}
	body := f.Draw(ui.Bars{
		Title:   j.round(),
		Actions: []ui.Button{ui.Action("Bunco!", func() { j.night.caller.Cheer("Bunco!", "") }), mistake, ui.Action("Finish", j.askFinish)},
	})
	j.night.caller.drawRound(f, body, j.target(), j.caption(), "")
}

func (j *justBell) takeBack() {
	j.setRings(j.rings - 1)
	j.night.caller.TakeBack()
}

func (j *justBell) askFinish() {
	dialog.Confirm(j.night.Nav, "Finish the evening?", "The next evening starts again at round 1.",
		"Play on", "Finish", func() {
			j.stop()
			j.night.Nav.Home()
		})
}
