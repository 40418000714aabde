package activity

import (
	"slices"
	"time"

	"headtable/display/internal/app"
	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/screens/score/edit"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/display/internal/ui/board"
	"headtable/display/internal/ui/book"
	"headtable/internal/art/picture"
	"headtable/internal/files/gamelog"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// LongestDay is how long after its start a game is taken to have been left, if nobody has it open.
const LongestDay = 12 * time.Hour

// A Meeting is one evening or afternoon of an activity, with the means to add to it.
type Meeting struct {
	*edit.Editor
	// OnAdded, if it is set, follows the saving of new entries.
	OnAdded func(before *scorers.Match)

	// OnPanel and OnTV show its tables.
	OnPanel, OnTV *board.Pages

	kit Kit
	// leaflet holds the pages that were written for the match writtenFor.
	leaflet    book.Leaflet
	writtenFor *scorers.Match
	brief      ui.KeptNames
}

// Meet returns the meeting that a game holds.
func (k Kit) Meet(g *scorebook.Game) *Meeting {
	editor := edit.New(g, k.Nav, k.People, k.Gate)
	editor.IsSealed = func() bool { return g.Match().Finished }
	return &Meeting{Editor: editor, OnPanel: board.NewPages(k.Clock), OnTV: board.NewPages(k.Clock), kit: k}
}

// Shows implements [scorebook.Scoreboard].
func (m *Meeting) Shows() *scorebook.Game { return m.Game }

// Stays implements [app.Stayer].
func (m *Meeting) Stays() bool { return !m.Match().Finished }

// BriefNames returns the players' names as a board shows them.
func (m *Meeting) BriefNames() []string {
	return m.brief.Of(m.Log().Players, m.Roster(), board.Short)
}

// IsToday reports whether it is in play, and began within [LongestDay].
func (m *Meeting) IsToday() bool {
	return m.InPlay() && m.kit.Clock.Wall().Sub(m.Log().Started).Abs() < LongestDay
}

// WithMore returns the log with some entries at its end.
func (m *Meeting) WithMore(entries ...scorers.Entry) gamelog.Log {
	log := m.Log()
	log.Entries = slices.Concat(log.Entries, entries)
	log.PutAway = false
	return log
}

// Add saves new entries, unless one is refused, and then calls saved if there is one.
func (m *Meeting) Add(what string, saved func(), entries ...scorers.Entry) {
	m.extend(m.WithMore(entries...), what, saved)
}

// extend is Add for a log that has the new entries at its end.
func (m *Meeting) extend(log gamelog.Log, what string, saved func()) {
	for _, line := range m.Try(log).Lines[len(m.Entries()):] {
		if line.Refused != nil {
			dialog.Tell(m.kit.Nav, "That cannot be done", words.Sentence(line.Refused))
			return
		}
	}
	before := m.Match()
	m.Apply(log, what, edit.Then{Saved: func() {
		if m.OnAdded != nil {
			m.OnAdded(before)
		}
		if saved != nil {
			saved()
		}
	}})
}

// AskEnd offers to finish it now.
func (m *Meeting) AskEnd(what, consequence string) {
	dialog.Confirm(m.kit.Nav, "End "+what+"?", consequence, "Play on", "End it", func() { m.Add("the ending of "+what, nil, scorers.End) })
}

// End finishes a meeting that keeps no list of its players, and asks who was there.
func (m *Meeting) End(what string, of Activity) {
	ask := func() {
		if !m.kit.Clock.IsSure() {
			return // there is no day to mark
		}
		dialog.Confirm(m.kit.Nav, "Who was there?", "Staff can mark who came, for the month’s report.", "Not now", "Mark who came",
			func() { m.kit.MarkWhoCame(of, m.Log().Started) })
	}
	m.Add(what, ask, scorers.End)
}

// Resume opens its screen. If it was left on another day, it first offers to end it and begin again.
func (m *Meeting) Resume(screen app.Screen, begin func()) {
	if m.IsToday() {
		m.kit.Nav.Push(screen)
		return
	}
	day := m.Log().Started.In(m.kit.Clock.Wall().Location()).Format("Monday, January 2")
	dialog.Ask(m.kit.Nav, "Go on with it?", "The one from "+day+" was never finished.",
		dialog.Answer{Label: "Go on with it", Do: func() { m.kit.Nav.Push(screen) }},
		dialog.Answer{Label: "Start a new one", Do: func() { m.Add("the ending", begin, scorers.End) }})
}

// A Menu is the buttons behind More.
type Menu []ui.Button

// Offer adds one, if it is of use just now.
func (m *Menu) Offer(isOfUse bool, emblem *picture.Drawing, label string, do func()) {
	if isOfUse {
		*m = append(*m, ui.MenuItem(emblem, label, do))
	}
}

// OfferSeating adds what Bunco and tournaments both offer about who is here.
func (m *Meeting) OfferSeating(menu *Menu) {
	m.offerPause(menu)
	menu.Offer(!m.Match().Finished && m.hasRoom(), picture.Newcomer(), "Add a latecomer", m.AddLatecomer)
	menu.Offer(!m.Match().Finished, picture.Doorway(), "Someone is leaving", m.takeOut)
}

// offerPause is for a room that needs longer to find its tables.
func (m *Meeting) offerPause(menu *Menu) {
	isPaused := m.OnPanel.IsPaused() || m.OnTV.IsPaused()
	toggle := func() {
		m.OnPanel.Pause(!isPaused)
		m.OnTV.Pause(!isPaused)
	}
	menu.Offer(!isPaused && (m.OnPanel.AreSeveral() || m.OnTV.AreSeveral()), picture.Pause(), "Pause the pages", toggle)
	menu.Offer(isPaused, picture.Onward(), "Let the pages turn", toggle)
	menu.Offer(isPaused && m.OnTV.AreSeveral(), picture.Onward(), "Next page on the TV", m.OnTV.Turn)
}

// ShowMenu offers a menu, and after it what Bunco and tournaments can do at any time.
func (m *Meeting) ShowMenu(title string, menu Menu, printButton ui.Button) {
	menu.Offer(m.CanUndo(), picture.Undo(), "Undo", m.AskUndo)
	menu = append(menu, ui.MenuItem(picture.NameTag(), "Change a name", m.ChangeName), ui.MenuItem(picture.House(), "House rules", m.ChangeHouseRules))
	dialog.Choose(m.kit.Nav, title, append(menu, printButton.With(picture.Printer()), m.kit.Chooser.TextSize().With(picture.Letters()))...)
}

// ChooseRound offers the rounds so far, the latest first. They count from 0.
func (m *Meeting) ChooseRound(latest int, name func(round int) string, corrections func(round int) app.Screen) {
	var buttons []ui.Button
	for round := latest; round >= 0; round-- {
		buttons = append(buttons, ui.MenuItem(picture.Pencil(), name(round), func() { m.kit.Nav.Push(corrections(round)) }))
	}
	dialog.Choose(m.kit.Nav, "Which round?", buttons...)
}

// DrawHonors shows who won in pages, large and beside a trophy where there is room.
// It calls write only when the match or the look has changed.
func (m *Meeting) DrawHonors(f *ui.Frame, bars ui.Bars, write func() []rich.Part) {
	if m.writtenFor != m.Match() {
		m.writtenFor = m.Match()
		m.leaflet = book.Leaflet{}
	}
	larger := f.Metrics
	larger.Reading = max(larger.Reading, larger.ReadingAt(0)*(1+0.18*ui.MM(larger.Class)))
	body := f.Body(true)
	if f.Class != ui.Small && f.Size < 2 {
		f.OnFelt(body.CutLeft(body.W*0.22, f.Gap), picture.Trophy())
	}
	m.leaflet.Draw(f, bars, body.Inset(f.Margin*0.8, 0), larger, write)
}
