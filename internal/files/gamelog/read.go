package gamelog

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"headtable/internal/files/textfile"
	"headtable/scorers"
	"headtable/scorers/all"
)

// MaxSize is the largest log that is read, in bytes.
const MaxSize = 5 * textfile.MB

// Read reads a log and checks every entry. An error names the line at fault.
func Read(r io.Reader) (Log, error) {
	text, err := textfile.Read(r, MaxSize)
	if err != nil {
		return Log{}, err
	}
	in := newScanner(text)
	log, err := readHeader(in)
	if err != nil {
		return Log{}, atLine(in.line, err)
	}
	// lines holds each entry's line number, or 0 if it is marked as skipped.
	var lines []int
	var malformed error
	for in.more() {
		entry, skipped, err := readEntry(in, log.Scorer)
		if err == nil && len(lines) == scorers.MaxEntries {
			err = fmt.Errorf("a game can have at most %d entries", scorers.MaxEntries)
		}
		if err != nil {
			malformed = atLine(in.line, err)
			break
		}
		log.Entries = append(log.Entries, entry)
		lines = append(lines, in.line)
		if skipped {
			lines[len(lines)-1] = 0
		}
	}
	match, err := log.Replay()
	if err != nil {
		return Log{}, err
	}
	for i, line := range match.Lines {
		if line.Refused != nil && lines[i] != 0 {
			return Log{}, atLine(lines[i], line.Refused)
		}
	}
	if malformed != nil {
		return Log{}, malformed
	}
	return log, nil
}

// An UnknownGameError is an id that no scorer has.
type UnknownGameError string

func (e UnknownGameError) Error() string { return fmt.Sprintf("there is no scorer for %q", string(e)) }

func atLine(line int, err error) error { return fmt.Errorf("line %d: %w", line, err) }

// An item is a [scorers.Item] whose points may be written as 5.0.
type item struct {
	Name   string        `json:"name"`
	Points scorers.Maybe `json:"points"`
}

func readHeader(in *scanner) (Log, error) {
	var log Log
	if !in.more() {
		return log, errors.New("the file is empty; a game log starts with a line that names the game and the players")
	}
	values, err := in.object()
	if err != nil {
		return log, err
	}
	if values["game"] == nil {
		return log, errors.New(`the first line must name the game and players, as in {"game":"score-pad","players":["A","B"]}`)
	}
	var (
		game  string
		rules json.RawMessage
		teams []scorers.Numbers
		items []item
	)
	fields := map[string]struct {
		value any
		want  string
	}{
		"game":     {&game, "a game's id"},
		"for":      {&log.For, "a game's id"},
		"players":  {&log.Players, "a list of names"},
		"teams":    {&teams, "a list of seats for each team, as in [[0,2],[1,3]]"},
		"items":    {&items, `a list such as [{"name":"Clean book","points":500}]`},
		"rules":    {&rules, "an object"},
		"started":  {&log.Started, "a time such as 2026-03-01T14:30:00Z"},
		"put_away": {&log.PutAway, "true or false"},
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		field, known := fields[key]
		if !known {
			return log, fmt.Errorf("unknown key %q; the first line has: %s",
				key, strings.Join(slices.Sorted(maps.Keys(fields)), ", "))
		}
		if json.Unmarshal(values[key], field.value) != nil {
			return log, fmt.Errorf("%q must be %s", key, field.want)
		}
	}
	for _, team := range teams {
		log.Teams = append(log.Teams, team)
	}
	for _, i := range items {
		log.Items = append(log.Items, scorers.Item{Name: i.Name, Points: i.Points.N})
	}
	log.Scorer = all.Lookup(normal(game))
	if log.Scorer == nil {
		return log, UnknownGameError(normal(game))
	}
	log.For = normal(log.For)
	log.Rules, err = ParseRules(rules)
	if err != nil {
		return log, err
	}
	log.Setup, err = log.Resolve()
	return log, err
}

// ParseRules reads a JSON object of house rules.
func ParseRules(object []byte) (scorers.Rules, error) {
	if len(object) == 0 || string(object) == "null" {
		return scorers.Rules{}, nil
	}
	if object[0] != '{' {
		return nil, errors.New(`"rules" must be an object, as in {"target":100}`)
	}
	values, err := newScanner(string(object)).object()
	if err != nil {
		return nil, err
	}
	rules := scorers.Rules{}
	for key, raw := range values {
		var (
			number scorers.Maybe
			flag   bool
			word   string
		)
		switch {
		case json.Unmarshal(raw, &number) == nil && number.Set:
			rules[key] = number.N
		case string(raw) == "null":
			rules[key] = nil
		case json.Unmarshal(raw, &flag) == nil:
			rules[key] = flag
		case json.Unmarshal(raw, &word) == nil:
			rules[key] = normal(word)
		default:
			rules[key] = string(raw) // no rule allows it, and the scorer says what does
		}
	}
	return rules, nil
}

// ParseEntry reads one entry of the given scorer.
func ParseEntry(scorer *scorers.Scorer, line []byte) (scorers.Entry, error) {
	entry, _, err := readEntry(newScanner(string(line)), scorer)
	return entry, err
}

func readEntry(in *scanner, scorer *scorers.Scorer) (entry scorers.Entry, skipped bool, err error) {
	values, err := in.object()
	if err != nil {
		return entry, false, err
	}
	if values["game"] != nil {
		return entry, false, errors.New("a second game starts here; a file holds one game")
	}
	if mark := values["skipped"]; mark != nil && json.Unmarshal(mark, &skipped) != nil {
		return entry, false, errors.New(`"skipped" must be true or false`)
	}
	delete(values, "skipped")
	entry, err = scorer.ParseEntry(values)
	return entry, skipped, err
}
