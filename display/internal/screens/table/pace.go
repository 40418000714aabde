package table

import (
	"context"
	"time"

	"headtable/display/internal/app"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/play"
)

// A pacer moves the game on whenever no person has the turn.
type pacer struct {
	// alarm is for the next move or hint, and glance for the end of a [Look] that falls in a person's turn.
	alarm, glance *app.Alarm
	// cancel stops the player who is choosing, if one is.
	cancel context.CancelFunc
	// chosen is the next move, once it is known. isDue means that its pause is over.
	chosen *play.Move
	isDue  bool
}

const (
	blink = 400 * time.Millisecond
	// listenEvery is how often a paused game looks whether the voice has finished.
	listenEvery = 200 * time.Millisecond
	// gentleWait is how long gentle play leaves someone to think before a move lights up.
	gentleWait = 6 * time.Second
)

var beats = map[ui.TablePace]time.Duration{
	ui.Brisk: 550 * time.Millisecond, ui.Steady: time.Second, ui.Leisurely: 2 * time.Second,
}

// stop drops whatever was about to happen.
func (t *Table) stop() {
	t.opener.clock.Cancel(t.pacer.alarm)
	t.opener.clock.Cancel(t.pacer.glance)
	if t.pacer.cancel != nil {
		t.pacer.cancel()
	}
	t.pacer = pacer{}
}

// carryOn sets going whatever comes next.
func (t *Table) carryOn() {
	t.stop()
	switch {
	case t.result != nil:
	case t.IsMyTurn():
		t.timeLook()
		t.offerHelp()
	case t.game.IsOver():
		t.pause()
	default:
		t.think(func(advice play.Advice) {
			t.pacer.chosen = &advice.Move
			t.moveIfReady()
		})
		t.pause()
	}
}

// timeLook lets a layout clear the table for the player's move, once they have had time to look at it.
func (t *Table) timeLook() {
	pace := t.opener.look.TablePace
	if t.layout.Pause() == Look && !t.hasLooked && pace != ui.WaitForMe {
		beat := max(beats[pace], beats[ui.Steady])
		t.pacer.glance = t.opener.clock.After(2*beat, func() { t.hasLooked = true })
	}
}

// HasLooked reports whether a [Look] has gone by in the player's turn, with no move made.
func (t *Table) HasLooked() bool { return t.hasLooked }

// think has a move chosen for whoever has the turn, off the loop. It is dropped if the game changes meanwhile.
func (t *Table) think(done func(play.Advice)) {
	ctx, cancel := context.WithCancel(context.Background())
	t.pacer.cancel = cancel
	advise := t.game.Adviser()
	choose := func() (play.Advice, error) { return advise(ctx), nil }
	app.Fetch(t.opener.jobs.Slow, choose, func(advice play.Advice, _ error) {
		if ctx.Err() == nil {
			done(advice)
		}
	})
}

func (t *Table) pause() {
	beat := beats[t.opener.look.TablePace]
	switch pause := t.layout.Pause(); {
	case pause == NoPause:
		t.goOn()
	case pause == Blink:
		t.after(blink, t.goOn)
	case pause == UntilTap, t.waitsForNext():
	case pause == Look:
		t.after(2*beat, t.goOnAfterSpeech)
	default:
		t.after(beat, t.goOnAfterSpeech)
	}
}

// waitsForNext reports whether the game is held up only because the player's pace is "Wait for me".
func (t *Table) waitsForNext() bool {
	if t.IsMyTurn() || t.opener.look.TablePace != ui.WaitForMe {
		return false
	}
	pause := t.layout.Pause()
	return pause == Beat || pause == Look
}

// after sets the table's one alarm. It does nothing if another screen is on top by then.
func (t *Table) after(wait time.Duration, do func()) {
	t.pacer.alarm = t.opener.clock.After(wait, func() {
		if t.opener.nav.Top() == app.Screen(t) {
			do()
		}
	})
}

func (t *Table) goOnAfterSpeech() {
	if t.opener.voice.Speaking() {
		t.after(listenEvery, t.goOnAfterSpeech)
		return
	}
	t.goOn()
}

func (t *Table) goOn() {
	t.pacer.isDue = true
	if t.game.IsOver() {
		t.finish()
		return
	}
	t.moveIfReady()
}

func (t *Table) moveIfReady() {
	if !t.pacer.isDue || t.pacer.chosen == nil {
		return
	}
	if t.layout.Pause() != NoPause {
		t.clearNews()
	}
	if err := t.game.Apply(*t.pacer.chosen); err != nil {
		panic("table: a player chose a move that is not legal: " + err.Error())
	}
	t.moved()
}

// Hurry makes at once the house's moves that wait only for a [Blink], so that a tap among them is not lost. They must need no search.
func (t *Table) Hurry() {
	for t.Turn() == play.House && t.layout.Pause() == Blink {
		t.pacer.chosen = &t.game.Legal()[0]
		t.goOn()
	}
}

// GoOn returns the main button of a table that pauses [UntilTap].
func (t *Table) GoOn(label string) ui.Button {
	return ui.Button{Label: label, Ink: scene.Accent, Key: input.KeyEnter, Do: t.goOn}
}
