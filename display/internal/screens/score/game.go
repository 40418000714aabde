package score

import (
	"fmt"
	"slices"

	"headtable/display/internal/screens/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/gamelog"
	"headtable/internal/store"
	"headtable/internal/words"
	"headtable/scorers"
)

// maxUndo is how many changes are remembered. Before those, Undo takes back
// whole entries from the end.
const maxUndo = 100

// A game is one table's score as it stands on the disk.
type game struct {
	desk  *Desk
	saved store.Game
	match *scorers.Match
	// names are the players' names, short enough to stand in a sentence.
	names []string

	undo []edit
	// drafts holds numbers that were typed and not yet confirmed.
	drafts map[cell]*ui.Number
	saving bool
}

// A cell is one player's place in one entry.
type cell struct{ entry, side int }

// An edit is a new state for a game, and the words for what it changes.
type edit struct {
	log gamelog.Log
	// what completes "Take back ...?".
	what string
}

// nameEms is how much of a name is kept in a sentence or a title.
const nameEms = 7

func (g *game) take(saved store.Game) error {
	match, err := saved.Replay()
	if err != nil {
		return err
	}
	delete(g.desk.open, g.saved.ID)
	g.saved, g.match, g.names = saved, match, ui.Shorten(saved.Players, nameEms)
	g.desk.open[saved.ID] = g
	return nil
}

func (d *Desk) adopt(saved store.Game) (*game, error) {
	// Games that are over and not on the screen need not be held.
	for id, g := range d.open {
		if g.match.Finished || g.saved.PutAway {
			delete(d.open, id)
		}
	}
	g := &game{desk: d, drafts: map[cell]*ui.Number{}}
	return g, g.take(saved)
}

// withGame fetches a saved game, and then does something with it.
func (d *Desk) withGame(id int64, then func(*game)) {
	if g := d.open[id]; g != nil {
		then(g)
		return
	}
	var saved store.Game
	d.await(func() (err error) {
		saved, err = d.store.Load(id)
		return err
	}, func(err error) {
		var g *game
		if err == nil {
			g, err = d.adopt(saved)
		}
		if err != nil {
			dialog.Tell(d.app, "Sorry", "That game cannot be opened: "+cause(err)+".")
			return
		}
		then(g)
	})
}

func (g *game) title() string { return g.desk.nameOf(g.saved.Subject()) }

// with returns the log with entry at an index, which may be the next one.
func (g *game) with(index int, entry scorers.Entry) gamelog.Log {
	log := g.saved.Log
	log.Entries = slices.Concat(log.Entries[:index], []scorers.Entry{entry}, log.Entries[min(index+1, len(log.Entries)):])
	return log
}

// An outcome is what happens after an attempt to change a game.
type outcome struct {
	saved func()
	// failed shows why not; without it, a message is shown with a way to try again.
	failed func(why string)
}

// enter saves entry at an index, unless the scorer refuses it.
func (g *game) enter(index int, entry scorers.Entry, what string, then outcome) {
	log := g.with(index, entry)
	log.PutAway = false // scoring takes a game up again
	match, err := log.Replay()
	if err == nil {
		err = match.Lines[index].Refused
	}
	if err != nil {
		g.fail(words.Sentence(err), nil, then)
		return
	}
	g.change(edit{log, what}, then)
}

// change saves an edit, asking first if it upsets later entries or the result.
func (g *game) change(e edit, then outcome) {
	before := edit{g.saved.Log, e.what}
	save := func() {
		g.save(e.log, outcome{failed: then.failed, saved: func() {
			g.undo = append(g.undo[max(0, len(g.undo)-maxUndo+1):], before)
			if then.saved != nil {
				then.saved()
			}
		}})
	}
	if warning := g.consequences(e.log); warning != "" {
		dialog.Ask(g.desk.app, "Before you change it", warning, dialog.Answer{Label: "Go back"}, dialog.Answer{Label: "Change it", Do: save})
		return
	}
	save()
}

// consequences says what else would change with the log, or nothing.
func (g *game) consequences(log gamelog.Log) string {
	after, err := log.Replay()
	if err != nil {
		return ""
	}
	warning := ""
	switch was := g.match; {
	case was.Finished && !after.Finished:
		warning = "The game would not be over after all. "
	case was.Finished && !slices.Equal(was.Winners, after.Winners):
		warning = fmt.Sprintf("%s would win instead. ", group(g.names, after.Winners))
	}
	switch lost := refusals(after) - refusals(g.match); {
	case lost == 1:
		warning += "One later entry would stop counting. It stays on the sheet."
	case lost > 1:
		warning += words.Number(lost) + " later entries would stop counting. They stay on the sheet."
	}
	return warning
}

func refusals(m *scorers.Match) (count int) {
	for _, line := range m.Lines {
		if line.Refused != nil {
			count++
		}
	}
	return count
}

// save writes the log. The screen shows it only once it is on the disk.
func (g *game) save(log gamelog.Log, then outcome) {
	if g.saving {
		g.fail("The last change is still being saved. Try again in a moment.", nil, then)
		return
	}
	g.saving = true
	saved := g.saved
	g.desk.await(func() (err error) {
		saved, err = g.desk.store.Update(saved, log)
		return err
	}, func(err error) {
		if g.saving = false; err == nil {
			err = g.take(saved)
		}
		switch {
		case err != nil:
			g.fail(notSaved(err), func() { g.save(log, then) }, then)
		case then.saved != nil:
			then.saved()
		}
	})
}

func (g *game) fail(why string, retry func(), then outcome) {
	switch a := g.desk.app; {
	case then.failed != nil:
		then.failed(why)
	case retry == nil:
		dialog.Tell(a, "Not changed", why)
	default:
		dialog.Ask(a, "Not saved", why, dialog.Answer{Label: "Leave it"}, dialog.Answer{Label: "Try again", Do: retry})
	}
}

// askUndo offers to take back the last change.
func (g *game) askUndo() {
	back, remembered := edit{log: g.saved.Log}, len(g.undo)
	if remembered > 0 {
		back = g.undo[remembered-1]
	} else {
		last := len(back.log.Entries) - 1
		back.log.Entries, back.what = back.log.Entries[:last], g.describe(last)
	}
	takeBack := func() {
		g.save(back.log, outcome{saved: func() {
			g.undo = g.undo[:max(0, remembered-1)]
		}})
	}
	dialog.Ask(g.desk.app, "Undo", "Take back "+back.what+"?",
		dialog.Answer{Label: "No, keep it"}, dialog.Answer{Label: "Yes, take it back", Do: takeBack})
}

func (g *game) canUndo() bool { return len(g.undo) > 0 || len(g.saved.Entries) > 0 }

// describe names an entry as a thing that could be taken back.
func (g *game) describe(index int) string {
	if g.saved.Entries[index].End {
		return "the ending of the game"
	}
	return fmt.Sprintf("all of round %d", index+1)
}

// group names some of the players, or counts them if they are too many to read.
func group(names []string, sides []int) string {
	if len(sides) > 3 {
		return words.Count(len(sides), "player")
	}
	var some []string
	for _, side := range sides {
		some = append(some, names[side])
	}
	return words.And(some)
}
