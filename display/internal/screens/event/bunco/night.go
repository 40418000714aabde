// Package bunco holds the screens for running a Bunco night from the head table.
package bunco

import (
	"headtable/display/internal/app"
	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/event/bunco"
)

const title = "Bunco night"

// A night is the activity: an evening with names, one with just the bell, or neither.
type night struct {
	activity.Host[*evening]
	caller   *caller
	justBell *justBell
}

// New returns Bunco night.
func New(k activity.Kit) activity.Activity {
	n := &night{caller: &caller{k.Caller}}
	n.Host = activity.NewHost(k, title, bunco.Scorer, n.newEvening)
	n.justBell = &justBell{night: n}
	n.justBell.load()
	return n
}

func (n *night) Doors() []ui.Button {
	doors := []ui.Button{{Label: title, Icon: picture.Icon("dice"), Do: n.Begin}}
	if n.running() == nil {
		doors = append(doors, ui.Button{Label: "Just the bell", Icon: picture.Bell, Do: n.justBell.begin})
	}
	return doors
}

func (n *night) UnderWay() (activity.Happening, bool) {
	if n.justBell.on {
		return n.justBell, true
	}
	return n.Host.UnderWay()
}

// running returns the evening that the bell belongs to, if any.
func (n *night) running() *evening {
	if n.Latest == nil || n.Latest.Match().Finished || n.justBell.on {
		return nil
	}
	return n.Latest
}

func (n *night) Bell() (app.BellHolder, bool) {
	if e := n.running(); e != nil {
		return e, true
	}
	return n.justBell, n.justBell.on
}

func (n *night) Reset() {
	n.Host.Reset()
	n.justBell.load()
}

func (n *night) newEvening(m *activity.Meeting) *evening {
	e := &evening{night: n, Meeting: m}
	e.OnAdded = e.announce
	return e
}

func (n *night) Begin() {
	switch e := n.running(); {
	case e != nil:
		e.Resume(e, n.Begin)
	case n.justBell.on:
		n.Nav.Push(n.justBell)
	default:
		n.WithLast(func(last activity.Last) { n.Nav.Push(&welcome{n, last}) })
	}
}
