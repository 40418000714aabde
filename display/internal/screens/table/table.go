package table

import (
	"errors"
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/play"
	"headtable/internal/practice"
	"headtable/internal/text/words"
)

// table is the screen of a game in play.
type table struct {
	door    *door
	session *practice.Session

	picks   play.Picks
	showing play.Table
	// advice is the hint that is showing, if any, and objection says why the last tap did nothing.
	advice    *play.Advice
	objection string
	// page is of the table's choices.
	page int
}

func newTable(d *door, s *practice.Session) *table {
	t := &table{door: d}
	t.take(s)
	return t
}

// take shows a game as it now stands, and keeps it.
func (t *table) take(s *practice.Session) {
	t.session = s
	t.advice = nil
	t.page = 0
	t.pick(s.Showing(0).Preset)
	if s.Saved().IsCoached && t.canHint() {
		t.hint()
	}
	name := draftName(s.Kind)
	if s.IsOver() || !s.CanUndo() {
		t.door.drafts.Drop(name)
	} else {
		t.door.drafts.Put(name, s.Saved())
	}
}

func (t *table) pick(picks play.Picks) {
	t.picks = picks
	t.objection = ""
	t.showing = t.session.Showing(picks)
}

func (t *table) canHint() bool {
	s := t.session
	return !s.IsOver() && !s.IsWaiting() && s.Legal()[0] != play.Next
}

// hint picks the pieces for a good move, and leaves the move to the player.
func (t *table) hint() {
	t.advice = new(t.session.Advise())
	t.pick(t.advice.Picks)
}

func (t *table) isAdvised(move play.Move) bool { return t.advice != nil && t.advice.Move == move }

func (t *table) tapSpot(place int) {
	move := t.showing.Hand[place].Move
	if move.Verb != "" {
		t.play(move)
		return
	}
	t.advice = nil
	pick := play.Pick(place)
	switch {
	case t.picks.Has(place):
		t.pick(t.picks &^ pick)
	case t.showing.PicksOne:
		t.pick(pick)
	default:
		t.pick(t.picks | pick)
	}
}

func (t *table) play(move play.Move) {
	err := t.session.Play(move)
	if err == nil {
		t.take(t.session)
		t.announce()
		return
	}
	if t.showing.Columns {
		t.pick(0)
	}
	t.objection = words.Sentence(err)
	if errors.Is(err, play.ErrNotNow) {
		t.objection = t.whatComesFirst()
	}
	t.announce()
}

func (t *table) whatComesFirst() string {
	var labels []string
	for _, action := range t.showing.Actions {
		labels = append(labels, "“"+action.Label+"”")
	}
	if len(labels) == 0 || len(labels) > 2 {
		return "First tap one of the buttons."
	}
	return "First tap " + strings.Join(labels, " or ") + "."
}

// announce is for those who have asked for the scores aloud. Talking says what is new by itself.
func (t *table) announce() {
	if voice := t.door.voice; voice.OnlyAnnouncing() {
		voice.Announce(t.words()[0])
	}
}

// words returns what there is to say, and then shorter ways to say it.
func (t *table) words() []string {
	news := t.session.News()
	switch {
	case t.objection != "":
		return []string{t.objection}
	case t.advice != nil:
		return []string{news + " " + t.advice.Reason, t.advice.Reason}
	case t.picks != t.showing.Preset && t.showing.Prompt != "":
		return []string{t.showing.Prompt}
	}
	return []string{strings.TrimSpace(news + " " + t.showing.Prompt), news}
}

func (t *table) undo() {
	t.take(t.session.Undone())
	t.announce()
}

func (t *table) View(f *ui.Frame) {
	t.drawBar(f)
	body := f.Body(false)
	switch {
	case t.session.IsOver():
		t.drawEnd(f, body)
	case t.showing.Columns:
		t.drawColumns(f, body)
	case t.showing.Choices != nil:
		t.drawChoices(f, body)
	case len(t.showing.Hand) > mostHeld && t.showing.Middle == nil && t.showing.Line == nil:
		t.drawSpread(f, body)
	default:
		t.drawRows(f, body)
	}
}

// drawBar keeps every button in its place, whether or not it has anything to do just now.
func (t *table) drawBar(f *ui.Frame) {
	bar := f.TopBar()
	hint := ui.Button{Label: "Hint", Ink: scene.Accent}
	if t.canHint() {
		hint.Do = func() {
			t.hint()
			t.announce()
		}
	}
	undo := ui.Action("Undo", func() { t.objection = "There is nothing to take back yet." })
	if t.session.CanUndo() {
		undo.Do = t.undo
	}
	size := min(f.Control, f.MinCap*(1.1+0.15*ui.MM(f.Class)))
	for _, b := range []ui.Button{hint, undo} {
		f.Button(bar.CutRight(f.Width(b, size), f.Gap), size, b)
	}
	f.OfferRepeat(&bar)

	score := ui.Button{Label: scores(t.session), Ink: scene.Tile, Do: t.openScore}
	score.Spoken = "Score: " + score.Label
	if !f.Holds(ui.Label{Text: score.Label, Bold: true}, bar.W-2*f.Gap, bar.H-2*f.Stroke) {
		score.Label = "Score"
	}
	if bar.W >= f.Width(ui.Button{Label: "Score"}, f.MinCap) {
		f.Button(bar, f.Control, score)
	}
}

// buttons singles out the likeliest action, or the one that the hint names.
func (t *table) buttons(actions []play.Action) (buttons []ui.Button) {
	main := len(actions) - 1
	for i, action := range actions {
		buttons = append(buttons, ui.Action(action.Label, func() { t.play(action.Move) }))
		if t.isAdvised(action.Move) {
			main = i
		}
	}
	if main >= 0 {
		buttons[main].Ink = scene.Primary
		buttons[main].Key = input.KeyEnter
	}
	return buttons
}

// label returns the fullest words that fit in a box.
func (t *table) label(f *ui.Frame, w, h ui.MM) ui.Label {
	label := ui.Label{Size: f.Reading * (1 + 0.15*ui.MM(f.Class))}
	if t.objection != "" {
		label.Bold = true
		label.Ink = scene.Warning
	}
	for _, label.Text = range t.words() {
		if f.Holds(label, w, h) {
			break
		}
	}
	return label
}
