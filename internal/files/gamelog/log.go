// Package gamelog reads and writes a game as JSON Lines: a header, then one
// line for each entry. docs/game-log.md describes the format.
package gamelog

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"time"

	"headtable/scorers"
)

// A Log is everything that is known about one game.
type Log struct {
	scorers.Setup
	// For is the catalog id of the game that a score pad is being kept for.
	For     string
	Started time.Time
	// PutAway takes an unfinished game off the list of those in progress.
	PutAway bool
	Entries []scorers.Entry
}

// Subject returns the catalog id of the game being played, or the score pad's.
func (l Log) Subject() string { return cmp.Or(l.For, l.Scorer.ID) }

// Replay works out the state of the game.
func (l Log) Replay() (*scorers.Match, error) { return scorers.Replay(l.Setup, l.Entries) }

type header struct {
	Game    string         `json:"game"`
	For     string         `json:"for,omitempty"`
	Players []string       `json:"players"`
	Teams   [][]int        `json:"teams,omitempty"`
	Items   []scorers.Item `json:"items,omitempty"`
	Rules   scorers.Rules  `json:"rules"`
	Started time.Time      `json:"started,omitzero"`
	PutAway bool           `json:"put_away,omitempty"`
}

// Write writes the log with all of its house rules. An entry that is
// impossible is marked as skipped, so that [Read] takes it back.
func (l Log) Write(w io.Writer) error {
	match, err := l.Replay()
	if err != nil {
		return err
	}
	// Every game can have a set length and few do, so having none goes unsaid.
	rules := maps.Clone(match.Rules)
	if rules["hands"] == 0 {
		delete(rules, "hands")
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(header{l.Scorer.ID, l.For, l.Players, l.Teams, l.Items, rules, l.Started, l.PutAway}); err != nil {
		return err
	}
	for i, entry := range l.Entries {
		line, err := json.Marshal(entry)
		if err != nil {
			return err
		}
		if match.Lines[i].Refused != nil {
			line = markSkipped(line)
		}
		if _, err := fmt.Fprintf(w, "%s\n", line); err != nil {
			return err
		}
	}
	return nil
}

func markSkipped(entry []byte) []byte {
	entry = entry[:len(entry)-1]
	if len(entry) > 1 {
		entry = append(entry, ',')
	}
	return append(entry, `"skipped":true}`...)
}

// Without returns the log with the entry at an index taken out.
func (l Log) Without(index int) Log {
	l.Entries = slices.Concat(l.Entries[:index], l.Entries[index+1:])
	return l
}

// Replacing returns the log with another entry at an index.
func (l Log) Replacing(index int, entry scorers.Entry) Log {
	l.Entries = slices.Clone(l.Entries)
	l.Entries[index] = entry
	return l
}

// WithRule returns the log with one house rule changed.
func (l Log) WithRule(key string, value any) Log {
	rules := scorers.Rules{}
	maps.Copy(rules, l.Rules)
	rules[key] = value
	l.Rules = rules
	return l
}

// Seating returns the log with a player in it, and their seat. A new name goes after the rest.
func (l Log) Seating(name string) (_ Log, seat int) {
	if !slices.Contains(l.Players, name) {
		l.Players = append(slices.Clip(l.Players), name)
	}
	return l, slices.Index(l.Players, name)
}
