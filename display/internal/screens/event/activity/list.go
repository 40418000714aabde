package activity

import (
	"slices"
	"time"

	"headtable/display/internal/app"
	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/ui"
	"headtable/internal/machine/bells"
	"headtable/internal/room/records"
)

// RetryAfter is how long to wait before reading again something that could not be read.
const RetryAfter = time.Minute

// A List is the kiosk's activities. It resumes their games, and passes them the bell and the television.
type List struct {
	kit Kit

	all []Activity
	// resumed holds, by scorer, the id of the last game that was loaded for resuming.
	resumed map[string]int64
	catchUp *app.Alarm
}

// A Floor remembers which activity was last on the screen.
type Floor struct{ holder string }

// Take gives an activity, named by its scorer, the first claim on the bell and the television.
func (f *Floor) Take(scorer string) { f.holder = scorer }

// NewList makes the activities, and gives each its games and its turn at the bell.
func NewList(kit Kit, makers ...Maker) *List {
	l := &List{kit: kit, resumed: map[string]int64{}}
	for _, newActivity := range makers {
		a := newActivity(kit)
		l.all = append(l.all, a)
		kit.Launcher.Delegate(a.Scorer(), a)
		kit.Games.LetGoOnUnsaved(a.Scorer())
	}
	kit.Bell.HandTo(l)
	kit.Archive.OnRead(l.resumeAll)
	kit.Games.OnUnsaved(l.followUnsaved)
	return l
}

// All returns the activities, in their order on Home.
func (l *List) All() []Activity { return l.all }

// Reset has every activity start again from what is saved, or is waiting to be.
func (l *List) Reset() {
	clear(l.resumed)
	for _, a := range l.all {
		a.Reset()
		for _, g := range l.kit.Games.Unsaved() {
			if g.Log().Scorer.ID == a.Scorer() && g.InPlay() {
				a.Resume(g)
			}
		}
	}
}

func (l *List) resumeAll() {
	for _, a := range l.all {
		l.resume(a)
	}
}

// resume hands an activity its latest game in progress, once.
func (l *List) resume(a Activity) {
	report := func(err error) {
		l.kit.Room.Report("resuming "+a.Name(), err, a.Name()+" could not be resumed, so the bell does not know the round.")
	}
	inProgress := l.kit.Archive.InProgress()
	at := slices.IndexFunc(inProgress, func(s records.Summary) bool { return s.Game == a.Scorer() })
	if at < 0 {
		report(nil)
		return
	}
	id := inProgress[at].ID
	if id == l.resumed[a.Scorer()] {
		return
	}
	l.resumed[a.Scorer()] = id
	l.kit.Games.Open(id, func(g *scorebook.Game, err error) {
		report(err)
		if err == nil {
			a.Resume(g)
			return
		}
		l.kit.Clock.After(RetryAfter, func() {
			delete(l.resumed, a.Scorer())
			l.resume(a)
		})
	})
}

// inTurn returns the activities by their claim on the room: the one that has the floor, and then the latest played.
func (l *List) inTurn() []Activity {
	order := []string{l.kit.Floor.holder}
	for _, s := range l.kit.Archive.InProgress() {
		order = append(order, s.Game)
	}
	for _, a := range l.all {
		order = append(order, a.Scorer())
	}
	return slices.SortedFunc(slices.Values(l.all), func(a, b Activity) int {
		return slices.Index(order, a.Scorer()) - slices.Index(order, b.Scorer())
	})
}

// Current returns the activity that the room is busy with, and what it has going on.
func (l *List) Current() (Activity, Happening, bool) {
	for _, a := range l.inTurn() {
		if happening, isUnderWay := a.UnderWay(); isUnderWay && happening.IsCurrent() {
			return a, happening, true
		}
	}
	return nil, nil, false
}

// Show draws a sign or an activity for the television, and reports whether there was one.
func (l *List) Show(f *ui.Frame) bool {
	if l.kit.Caller.showSign(f) {
		return true
	}
	_, happening, isOn := l.Current()
	if isOn {
		happening.Board(f)
	}
	return isOn
}

func (l *List) bellHolder() (app.BellHolder, bool) {
	for _, a := range l.inTurn() {
		if holder, claims := a.Bell(); claims {
			return holder, true
		}
	}
	return nil, false
}

// NextRing implements [app.BellHolder].
func (l *List) NextRing() bells.Signal {
	if holder, claimed := l.bellHolder(); claimed {
		return holder.NextRing()
	}
	return bells.Plain
}

// Rang implements [app.BellHolder].
func (l *List) Rang(signal bells.Signal) {
	holder, claimed := l.bellHolder()
	switch {
	case signal == bells.Plain:
		l.kit.Caller.Show("The bell!", "")
	case claimed && signal == holder.NextRing():
		holder.Rang(signal)
	default:
		// The round moved on between the press and now, and its own sign is up.
	}
}
