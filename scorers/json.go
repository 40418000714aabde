package scorers

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// A field ties a key of the game log to a field of an [Entry].
type field struct {
	key   string
	value any
	// want describes a good value, for the message about a bad one.
	want string
}

const wantFlag = "true or false"

// fields lists the entry's fields in the order they are written.
func (e *Entry) fields() []field {
	return []field{
		{"points", &e.Points, "whole numbers of at most 7 digits"},
		{"open", &e.Open, wantFlag},
		{"end", &e.End, wantFlag},
	}
}

// commonKeys may appear in the entries of any game.
var commonKeys = []string{"end"}

// ParseEntry reads the keys and values of one line of a game log. It checks
// their form; [Replay] checks their sense.
func (s *Scorer) ParseEntry(values map[string]json.RawMessage) (Entry, error) {
	var e Entry
	fields, known := e.fields(), slices.Concat(s.keys, commonKeys)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if !slices.Contains(known, key) {
			return e, fmt.Errorf("unknown key %q; an entry in %s has: %s", key, s.ID, strings.Join(known, ", "))
		}
		f := fields[slices.IndexFunc(fields, func(f field) bool { return f.key == key })]
		if err := json.Unmarshal(values[key], f.value); err != nil {
			return e, fmt.Errorf("%q must be %s", key, f.want)
		}
	}
	return e, nil
}

// MarshalJSON writes the entry as a line of a game log.
func (e Entry) MarshalJSON() ([]byte, error) {
	var pairs [][]byte
	for _, f := range e.fields() {
		if reflect.ValueOf(f.value).Elem().IsZero() {
			continue
		}
		value, err := json.Marshal(f.value)
		if err != nil {
			return nil, err
		}
		pairs = append(pairs, fmt.Appendf(nil, "%q:%s", f.key, value))
	}
	return fmt.Appendf(nil, "{%s}", bytes.Join(pairs, []byte(","))), nil
}

// MarshalJSON writes a blank as null.
func (m Maybe) MarshalJSON() ([]byte, error) {
	if !m.Set {
		return []byte("null"), nil
	}
	return json.Marshal(m.N)
}

// UnmarshalJSON reads a whole number or null. Spreadsheets write 5 as 5.0.
func (m *Maybe) UnmarshalJSON(data []byte) error {
	var n *float64
	if err := json.Unmarshal(data, &n); err != nil || n == nil {
		*m = Maybe{}
		return err
	}
	if *n != float64(int32(*n)) {
		return errors.New("not a whole number")
	}
	*m = Some(int(*n))
	return nil
}

// MarshalJSON writes a list or one number.
func (a Amount) MarshalJSON() ([]byte, error) {
	if a.Each != nil {
		return json.Marshal(a.Each)
	}
	return a.One.MarshalJSON()
}

// UnmarshalJSON reads a list or one number.
func (a *Amount) UnmarshalJSON(data []byte) error {
	if bytes.HasPrefix(data, []byte("[")) {
		return json.Unmarshal(data, &a.Each)
	}
	return a.One.UnmarshalJSON(data)
}
