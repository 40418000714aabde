package scorers

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"headtable/internal/piece"
	"headtable/internal/slice"
)

// An Unsound entry has a value of the wrong form, or keys that do not go together.
// It is always refused. Its JSON is kept, so that a log can write it back as a skipped entry.
type Unsound struct {
	values map[string]json.RawMessage
	cause  error
}

// MarshalJSON writes it as it was read.
func (u Unsound) MarshalJSON() ([]byte, error) {
	if len(u.values) == 0 {
		return []byte("{}"), nil
	}
	return json.Marshal(u.values)
}

// A shape is the keys of one type of entry.
type shape struct {
	example Entry
	// keys has one for each field of a struct.
	keys []key
}

type key struct {
	name, want string
	isRequired bool
}

var usualWants = map[reflect.Type]string{
	reflect.TypeFor[bool]():    "true or false",
	reflect.TypeFor[string]():  "text",
	reflect.TypeFor[Maybe]():   "a whole number",
	reflect.TypeFor[Numbers](): "a list of whole numbers",
	reflect.TypeFor[Amount]():  "whole numbers",
}

func shapeOf(example Entry) shape {
	if flag, isFlag := example.(Flag); isFlag {
		return shape{example, []key{{name: string(flag), want: usualWants[reflect.TypeFor[bool]()]}}}
	}
	s := shape{example: example}
	for field := range reflect.TypeOf(example).Fields() {
		name, isOptional := strings.CutSuffix(field.Tag.Get("json"), ",omitzero")
		s.keys = append(s.keys, key{name, cmp.Or(field.Tag.Get("want"), usualWants[field.Type]), !isOptional})
	}
	return s
}

func (s shape) has(names ...string) bool {
	for _, name := range names {
		if !slices.ContainsFunc(s.keys, func(k key) bool { return k.name == name }) {
			return false
		}
	}
	return true
}

// read fills in an entry from the values that match its keys.
// It also returns the keys that were given a value other than false or null.
func (s shape) read(values map[string]json.RawMessage) (e Entry, given []string, err error) {
	_, isFlag := s.example.(Flag)
	entry := reflect.New(reflect.TypeOf(s.example)).Elem()
	if isFlag {
		entry = reflect.ValueOf(new(struct{ IsSet bool })).Elem()
	}
	for i, k := range s.keys {
		value, isThere := values[k.name]
		if !isThere {
			continue
		}
		field := entry.Field(i)
		err := json.Unmarshal(value, field.Addr().Interface())
		if _, saysWhy := errors.AsType[piece.BadCardError](err); saysWhy {
			return nil, nil, err
		}
		if err != nil {
			return nil, nil, fmt.Errorf("%q must be %s", k.name, k.want)
		}
		if !field.IsZero() {
			given = append(given, k.name)
		}
	}
	if isFlag {
		return s.example, given, nil
	}
	return entry.Interface(), given, nil
}

func (s shape) checkRequired(values map[string]json.RawMessage) error {
	for _, k := range s.keys {
		if k.isRequired && values[k.name] == nil {
			return fmt.Errorf("%q is missing; give %s", k.name, k.want)
		}
	}
	return nil
}

// shapes returns the shape of every entry that the scorer takes, with the game's own types first.
func (s *Scorer) shapes() []shape {
	s.learnShapes.Do(func() {
		examples := slices.Clone(s.Entries)
		if s.HasLatecomers {
			examples = append(examples, Arrival{}, Departure{})
		}
		s.knownShapes = slice.Map(append(examples, Adjustment{}, End), shapeOf)
	})
	return s.knownShapes
}

// Takes reports whether the scorer accepts entries of that type.
func (s *Scorer) Takes(e Entry) bool {
	_, isFlag := e.(Flag)
	return slices.ContainsFunc(s.shapes(), func(known shape) bool {
		return reflect.TypeOf(known.example) == reflect.TypeOf(e) && (!isFlag || known.example == e)
	})
}

// Keys returns every key that the scorer's entries may have.
func (s *Scorer) Keys() (names []string) {
	for _, known := range s.shapes() {
		names = append(names, slice.Map(known.keys, func(k key) string { return k.name })...)
	}
	return slice.Distinct(names)
}

// ParseEntry reads the keys and values of one line of a game log, as the first type of entry that has all of those keys.
// It fails only for an unknown key. [Replay] refuses whatever else is wrong.
func (s *Scorer) ParseEntry(values map[string]json.RawMessage) (Entry, error) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if !s.oneEntryHas(name) {
			return nil, fmt.Errorf("unknown key %q; an entry in %s has: %s", name, s.ID, strings.Join(s.Keys(), ", "))
		}
	}
	entry, err := s.choose(values)
	if err != nil {
		entry = Unsound{values, err}
	}
	return entry, nil
}

func (s *Scorer) oneEntryHas(names ...string) bool {
	return slices.ContainsFunc(s.shapes(), func(known shape) bool { return known.has(names...) })
}

func (s *Scorer) choose(values map[string]json.RawMessage) (Entry, error) {
	var (
		entries []Entry
		given   []string
	)
	for _, known := range s.shapes() {
		entry, its, err := known.read(values)
		if err != nil {
			return nil, err
		}
		entries = append(entries, entry)
		given = append(given, its...)
	}
	for i, known := range s.shapes() {
		if known.has(given...) {
			return entries[i], known.checkRequired(values)
		}
	}
	for i, one := range given {
		for _, other := range given[i:] {
			if !s.oneEntryHas(one, other) {
				return nil, fmt.Errorf("%q cannot be in the same entry as %q", one, other)
			}
		}
	}
	return nil, errors.New("these keys cannot all be in one entry")
}

// Unreadable stands in for an entry that was damaged on the disk.
var Unreadable Entry = Unsound{cause: errors.New("this entry could not be read")}
