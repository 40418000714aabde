package scorers

import (
	"encoding/json"
	"errors"
	"strings"

	"headtable/internal/slice"
)

// Counts holds a number for each [Counter] that has one, by its key.
type Counts map[string]int

// A Counter is one line of a side's score for a hand, such as its clean books.
type Counter struct {
	Key, Name string
	// Question asks for it. It is empty for one that is only yes or no.
	Question string
	// Least and Most bound the count.
	Least, Most int
	// Typed means that it is a sum of points, which the players add up themselves.
	Typed bool
	// Worth returns its points, which may depend on the other counts.
	Worth func(Counts) int
}

// EachWorth makes a counter of things that all have one value.
func EachWorth(key, name string, points, most int) Counter {
	question := "How many " + strings.ToLower(name) + "?"
	return Counter{Key: key, Name: name, Question: question, Most: most, Worth: func(c Counts) int { return points * c[key] }}
}

// Ticked makes a counter for something that is done or not.
func Ticked(key, name string, points int) Counter {
	counter := EachWorth(key, name, points, 1)
	counter.Question = ""
	return counter
}

// The signs of points that are typed in.
const (
	Gained = 1
	Lost   = -1
)

// TypedIn makes a counter for points that are gained or lost.
func TypedIn(key, name string, sign int) Counter {
	const most = 99_999
	counter := EachWorth(key, name, sign, most)
	counter.Question = name + "?"
	counter.Typed = true
	return counter
}

// Worth adds up some counts.
func Worth(counters []Counter, counts Counts) int {
	return slice.Sum(counters, func(c Counter) int { return c.Worth(counts) })
}

// Counters returns what each side counts at the end of a hand, or nil in a game that has none.
func (s Setup) Counters() []Counter {
	if counters := s.Scorer.Counters; counters != nil {
		return counters(s)
	}
	return nil
}

// MaxItems is the most that a game's own table of items may have.
const MaxItems = 24

// An Item is something that is worth points each time. A penalty has points below 0.
type Item struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
}

// UnmarshalJSON reads keys in any case, and refuses a null.
func (c *Counts) UnmarshalJSON(data []byte) error {
	var counts map[string]Maybe
	if err := json.Unmarshal(data, &counts); err != nil || counts == nil {
		return err
	}
	*c = Counts{}
	for key, n := range counts {
		(*c)[strings.ToLower(key)] = n.N
		if !n.Set {
			return errors.New("a blank count")
		}
	}
	if len(*c) < len(counts) {
		return errors.New("a count is given twice")
	}
	return nil
}
