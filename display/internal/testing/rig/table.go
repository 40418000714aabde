package rig

import (
	"time"

	"headtable/display/internal/screens/table"
	"headtable/input"
)

// Begin goes Home and starts a game on the screen, with a button of its door such as "New game".
func (r *Rig) Begin(game, button string) {
	r.tb.Helper()
	r.GoHome()
	r.Tap("Play here", game, button)
}

// IsPlayedOut reports whether a game on the screen is showing its result.
func (r *Rig) IsPlayedOut() bool { return r.Find("Play again") >= 0 }

// Step takes one step of a game on the screen, as someone would who does just what the hints say.
// It returns the label that it tapped, or nothing if it only waited for the others.
func (r *Rig) Step() (tapped string) {
	r.tb.Helper()
	shown, isTable := r.Nav.Top().(*table.Table)
	if isTable && shown.IsMyTurn() && shown.Hint() == "" {
		if r.Find("Hint") < 0 {
			r.tb.Fatalf("a hint was refused: %s", r.Text())
		}
		r.tap(r.Find("Hint"))
	}
	enter := r.WithKey(input.KeyEnter)
	if enter >= 0 {
		tapped = r.Frame.Scene.Targets[enter].Label
		r.TapTarget(enter)
		return tapped
	}
	if !isTable || shown.IsMyTurn() {
		r.tb.Fatalf("nothing has the Enter key: %s", r.Text())
	}
	r.Listen()
	r.Touch()
	r.Wait(2 * time.Second)
	return ""
}

// PlayOut takes steps until the result shows, and returns the labels that it tapped.
func (r *Rig) PlayOut() (tapped []string) {
	r.tb.Helper()
	const mostSteps = 20_000
	for range mostSteps {
		if r.IsPlayedOut() {
			return tapped
		}
		if label := r.Step(); label != "" {
			tapped = append(tapped, label)
		}
	}
	r.tb.Fatalf("the game does not end: %s", r.Text())
	return nil
}
