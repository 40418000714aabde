package bingo

import (
	"slices"
	"time"

	"headtable/display/internal/screens/score/edit"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/internal/event/bingo"
	"headtable/internal/machine/bells"
	"headtable/scorers"
)

// soonest is the least time between two draws. A second tap or press within it is a tremor.
const soonest = 2 * time.Second

// left returns the balls that could come next.
func (a *afternoon) left() []int {
	balls := bingo.Left(a.state().Calls)
	if !a.Log().Rules.IsOn("skip") {
		return balls
	}
	pattern := a.pattern()
	return slices.DeleteFunc(balls, func(ball int) bool { return !pattern.Uses(ball) })
}

// callNext draws a ball only now, so there is no order for anyone to foresee.
func (a *afternoon) callNext() {
	now := a.hall.Clock.Now()
	left := a.left()
	if now.Sub(a.calledAt) < soonest {
		return
	}
	if len(left) == 0 {
		a.pause()
		return
	}
	a.calledAt = now
	if a.nextCall != nil {
		a.callLater()
	}
	a.call(left[a.hall.Random.IntN(len(left))])
}

// call says a ball only after saving it, so that a power cut never takes back what the room has heard.
func (a *afternoon) call(ball int) {
	a.hall.Caller.Warm()
	a.Add("the call of "+bingo.Name(ball), a.sayLatest, bingo.Called{Ball: scorers.Some(ball)})
}

func (a *afternoon) sayLatest() {
	calls := a.state().Calls
	a.hall.Voice.Call(bingo.Spoken(calls[len(calls)-1]))
}

func (a *afternoon) keepCalling() {
	a.callLater()
	a.callNext()
}

func (a *afternoon) callLater() {
	seconds := a.Log().Rules.Number("pace")
	a.pause()
	a.nextCall = a.hall.Clock.After(time.Duration(seconds)*time.Second, func() {
		if a.hall.Nav.Top() != a {
			a.pause()
			return
		}
		a.keepCalling()
	})
}

func (a *afternoon) pause() {
	a.hall.Clock.Cancel(a.nextCall)
	a.nextCall = nil
}

// NextRing implements [app.BellHolder]. The button calls a number, and the bell would drown it.
func (a *afternoon) NextRing() bells.Signal { return bells.Silent }

// Rang implements [app.BellHolder]. It never calls while a claim is being checked.
func (a *afternoon) Rang(bells.Signal) {
	switch {
	case a.hall.Nav.Top() != a, a.state().IsWon:
	case !a.hasCage():
		a.callNext()
	case len(a.state().Calls) > 0:
		a.sayLatest()
	}
}

func (a *afternoon) askTakeBack() {
	state := a.state()
	last := len(state.Calls) - 1
	name := bingo.Name(state.Calls[last])
	log := a.Log().Without(state.Entries[last])
	tellRoom := func() { a.hall.Voice.Call("That last number is taken back. Uncover it, please.") }
	dialog.Confirm(a.hall.Nav, "Take back "+name+"?", "It goes back in with the others. Ask everyone to uncover it.",
		"No, keep it", "Take it back", func() { a.Apply(log, "the taking back of "+name, edit.Then{Saved: tellRoom}) })
}
