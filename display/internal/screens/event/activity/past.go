package activity

import (
	"slices"

	"headtable/display/internal/screens/shared/dialog"
	"headtable/internal/event/seating"
	"headtable/internal/files/gamelog"
	"headtable/scorers"
)

// Last is what carries over from one meeting to the next. It has no players if there has been no meeting yet.
type Last struct {
	gamelog.Log
	// kept holds the tables of those who cannot move.
	kept map[string]int
}

// lastOf returns what carries over from a game, which has no scorer if only its names could be read.
func lastOf(log gamelog.Log) Last {
	last := Last{Log: log, kept: map[string]int{}}
	if log.Scorer == nil {
		return last
	}
	match, _ := log.Replay() // the store has checked its set-up
	for player, name := range log.Players {
		if table := keptTable(log.Entries, seating.AttendanceOf(match), player); table.Set {
			last.kept[name] = table.N
		}
	}
	return last
}

// keptTable returns the table that a player kept until the end, or until they left.
func keptTable(entries []scorers.Entry, end *seating.Attendance, player int) (table scorers.Maybe) {
	if end.Here[player] {
		return end.Fixed[player]
	}
	for _, e := range entries {
		if stay, _ := e.(seating.Stay); stay.Player == scorers.Some(player) {
			table = stay.Table
		}
		if e == (seating.Release{Player: scorers.Some(player)}) {
			table = scorers.Maybe{}
		}
	}
	return table
}

// KeepTables returns the entries that give people the same tables again, or the nearest that there is.
func (l Last) KeepTables(setup scorers.Setup) (entries []scorers.Entry) {
	for player, name := range setup.Players {
		table, keepsOne := l.kept[name]
		for ; keepsOne && table >= 0; table-- {
			longer := append(slices.Clip(entries), seating.Stay{Player: scorers.Some(player), Table: scorers.Some(table)})
			if match, err := scorers.Replay(setup, longer); err == nil && match.Lines[len(entries)].Refused == nil {
				entries = longer
				break
			}
		}
	}
	return entries
}

// WithLast reads what carries over from the activity's latest meeting that is over, and then goes on.
func (h *Host[S]) WithLast(then func(Last)) {
	h.Archive.LastPlayed(h.scorer, dialog.IfRead(h.Nav, func(log gamelog.Log) { then(lastOf(log)) }))
}
