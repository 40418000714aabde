package tournament

import (
	"encoding/json"
	"reflect"
	"slices"

	"headtable/display/internal/app/archive"
	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/internal/event/tournament"
	"headtable/internal/files/gamelog"
	"headtable/internal/room/records"
	"headtable/internal/slice"
	"headtable/scorers"
)

// passOn runs after every save of any game. If a tournament's table is playing that game, the tournament takes its result.
func (c *club) passOn(g *scorebook.Game) {
	var p post
	if !c.Drafts.Get(postName(g), &p) || fingerprint(resultOf(g, p)) == p.Taken {
		return
	}
	c.Games.Open(p.Tournament, func(whole *scorebook.Game, err error) {
		// A tournament that has gone has no result to keep up.
		if err == nil && tournament.ContestOf(whole.Match()) != nil {
			whole.WhenSaved(func() { c.ScreenFor(whole).follow(g, p) })
		}
	})
}

// isSealed reports whether a game gave its result to a tournament that is over, so that a change to it would change that.
func (c *club) isSealed(g *scorebook.Game) bool {
	var p post
	if !c.Drafts.Get(postName(g), &p) || p.Taken == "" {
		return false
	}
	return !slices.ContainsFunc(c.Archive.InProgress(), func(s records.Summary) bool { return s.ID == p.Tournament })
}

// collect takes any result of this round that a power cut or a full disk kept from being passed on.
func (e *event) collect() {
	for table := range e.state().Tables {
		o := e.outcomeAt(table)
		id, hasOne := e.gameAt(o)
		if !hasOne || o.Winners != nil {
			continue
		}
		e.club.Games.Open(id, func(g *scorebook.Game, err error) {
			if err != nil {
				return // a game that cannot be read is reported by hand, like any other
			}
			if !e.club.Drafts.Get(postName(g), new(post)) {
				e.club.Drafts.Put(postName(g), e.postAt(o))
			}
			if !e.hasFailed {
				e.club.passOn(g)
			}
		})
	}
}

// resultOf returns the entry that reports a table's game, or nil if that is not over.
func resultOf(g *scorebook.Game, p post) *tournament.Result {
	match := g.Match()
	if !match.Finished || len(match.Totals) != len(p.Sides) {
		return nil
	}
	entry := &tournament.Result{Table: scorers.Some(p.Table)}
	if len(match.Winners) == 1 {
		entry.Winners = scorers.Some(match.Winners[0])
	}
	if g.Match().CountsPoints || !entry.Winners.Set {
		entry.Points = slices.Clone(match.Totals)
	}
	return entry
}

func fingerprint(result *tournament.Result) string {
	if result == nil {
		return ""
	}
	line, _ := json.Marshal(result) // it holds only numbers
	return string(line)
}

// follow makes a table's result agree with the game that it scored. It asks nothing, since the table has confirmed that score.
func (e *event) follow(g *scorebook.Game, p post) {
	if e.Match().Finished && p.Taken == "" {
		return // the tournament was settled without this game
	}
	result := resultOf(g, p)
	p.Taken = fingerprint(result)
	id, _ := e.gameAt(tournament.Outcome{Round: p.Round, Table: p.Table})
	log, canChange := e.withResult(p, result)
	if id != g.ID() || !canChange {
		return
	}
	if reflect.DeepEqual(log.Entries, e.Entries()) {
		e.club.Drafts.Put(postName(g), p)
		return
	}
	before := e.Match()
	e.Change(scorebook.Edit{Log: log, What: "the result of a table’s own game"}, func(err error) {
		e.hasFailed = err != nil
		if err != nil {
			dialog.Confirm(e.club.Nav, "Not in the tournament yet", archive.NotSaved(err), "Leave it", "Try again", func() { e.club.passOn(g) })
			return
		}
		e.club.Drafts.Put(postName(g), p)
		if !before.Finished {
			e.announce(before)
		}
	})
}

// withResult returns the log with a table's result added, changed or, if it is nil, taken out.
func (e *event) withResult(p post, result *tournament.Result) (log gamelog.Log, canChange bool) {
	state := e.state()
	at := slices.IndexFunc(state.Outcomes, func(o tournament.Outcome) bool { return o.Round == p.Round && o.Table == p.Table })
	if at < 0 {
		isAwaited := !e.Match().Finished && len(state.Past) == p.Round && p.Table < len(state.Tables)
		if result == nil || !isAwaited {
			return e.Log(), result == nil
		}
		return e.WithMore(*result), reflect.DeepEqual(e.outcomeAt(p.Table).Sides, p.Sides)
	}
	old := state.Outcomes[at]
	if result != nil {
		return e.Log().Replacing(old.Entry, *result), reflect.DeepEqual(old.Sides, p.Sides)
	}
	// Once the tournament has moved on, the old result stands until the game has a new one.
	log = e.Log().Without(old.Entry)
	return log, !e.Match().Finished && refusals(e.Try(log)) == refusals(e.Match())
}

func refusals(m *scorers.Match) int {
	return slice.Count(m.Lines, func(line scorers.Line) bool { return line.Refused != nil })
}
