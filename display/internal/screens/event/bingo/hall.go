// Package bingo holds the screens for calling an afternoon of Bingo.
package bingo

import (
	"maps"
	"math/rand/v2"

	"headtable/display/internal/app"
	"headtable/display/internal/app/archive"
	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/screens/learn"
	"headtable/display/internal/screens/score"
	"headtable/display/internal/screens/shared/look"
	"headtable/display/internal/screens/shared/people"
	"headtable/display/internal/screens/shared/printdialog"
	"headtable/display/internal/screens/shared/reader"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/event/bingo"
	"headtable/internal/files/gamelog"
	"headtable/scorers"
)

const title = "Bingo"

// A hall is the activity, with or without an afternoon going on.
type hall struct {
	nav      *app.Nav
	voice    *app.Voice
	clock    *app.Clock
	room     *app.RoomState
	chance   *rand.Rand
	drafts   *archive.Drafts
	launcher *score.Launcher
	rules    *learn.Rules
	reader   *reader.Opener
	chooser  *look.Chooser
	people   *people.Picker
	prints   *printdialog.Service
	caller   *activity.Caller
	floor    *activity.Floor
	meet     func(*scorebook.Game) *activity.Meeting

	afternoon *afternoon
}

// New returns Bingo.
func New(k activity.Kit) activity.Activity {
	return &hall{
		nav: k.Nav, voice: k.Voice, clock: k.Clock, room: k.Room, chance: k.Random, drafts: k.Drafts,
		launcher: k.Launcher, rules: k.Rules, reader: k.Reader, chooser: k.Chooser, people: k.People,
		prints: k.Prints, caller: k.Caller, floor: k.Floor, meet: k.Meet,
	}
}

func (h *hall) Name() string { return title }

func (h *hall) Scorer() string { return bingo.Scorer.ID }

func (h *hall) Doors() []ui.Button {
	return []ui.Button{{Label: title, Icon: picture.Icon("ball"), Do: h.Begin}}
}

func (h *hall) isRunning() bool { return h.afternoon != nil && h.afternoon.InPlay() }

func (h *hall) UnderWay() (activity.Happening, bool) { return h.afternoon, h.afternoon != nil }

// Bell claims the button only while the caller is open, so that a forgotten game does not silence the bell.
func (h *hall) Bell() (app.BellHolder, bool) {
	return h.afternoon, h.isRunning() && h.nav.Holds(h.afternoon)
}

func (h *hall) Reset() { h.afternoon = nil }

func (h *hall) Resume(g *scorebook.Game) {
	if !h.isRunning() {
		h.afternoon = h.newAfternoon(g)
	}
}

func (h *hall) Screen(g *scorebook.Game) app.Screen {
	if h.afternoon != nil && h.afternoon.Game == g {
		return h.afternoon
	}
	return h.newAfternoon(g)
}

func (h *hall) Begin() {
	if h.isRunning() {
		h.afternoon.Resume(h.afternoon, h.Begin)
		return
	}
	h.nav.Push(&welcome{h})
}

// welcome offers the ways to begin.
type welcome struct{ hall *hall }

func (w *welcome) View(f *ui.Frame) {
	h := w.hall
	rules := ui.Action("Rules", func() { h.rules.Open(h.room.Catalog.ByID(bingo.Scorer.ID)) })
	body := f.Draw(ui.Bars{Title: title, Tools: []ui.Button{rules}})
	f.BigChoices(f.Beside(body, picture.Icon("ball")),
		ui.Button{Label: "The kiosk calls", Detail: "It draws every number", Ink: scene.Primary, Do: func() { w.askPattern(false) }},
		ui.Button{Label: "We have a cage", Detail: "Tap each ball that comes out", Ink: scene.Tile, Do: func() { w.askPattern(true) }},
		ui.Button{Label: "Print cards", Detail: "In large print", Ink: scene.Tile, Do: h.askCards})
}

func (w *welcome) askPattern(hasCage bool) {
	h := w.hall
	h.choosePattern(func(pattern bingo.Pattern) {
		log := score.LogFor(h.room.Catalog.ByID(bingo.Scorer.ID))
		log = withRule(log, "cage", hasCage)
		log.Entries = []scorers.Entry{bingo.Goal{Pattern: pattern.Key}}
		h.launcher.Start(log, func(g *scorebook.Game) { h.nav.Replace(w, h.Screen(g)) })
	})
}

func withRule(log gamelog.Log, key string, value any) gamelog.Log {
	rules := scorers.Rules{}
	maps.Copy(rules, log.Rules)
	rules[key] = value
	log.Rules = rules
	return log
}
