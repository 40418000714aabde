package calendar

import "slices"

// A Span is the days from one until, but not on, another. An end that is empty is open.
type Span struct {
	From  string `json:"from,omitempty"`
	Until string `json:"until,omitempty"`
}

func (s Span) holds(day string) bool { return day >= s.From && (s.Until == "" || day < s.Until) }

func (s Span) isEmpty() bool { return s.Until != "" && s.Until <= s.From }

// overlap returns the days that are in both.
func (s Span) overlap(other Span) Span {
	both := Span{From: max(s.From, other.From), Until: min(s.Until, other.Until)}
	if both.Until == "" {
		both.Until = max(s.Until, other.Until)
	}
	return both
}

// noDays is the span to start joining from.
var noDays = Span{From: "9999-12-31", Until: "0001-01-01"}

// join returns the shortest span that holds both.
func (s Span) join(other Span) Span {
	both := Span{From: min(s.From, other.From)}
	if s.Until != "" && other.Until != "" {
		both.Until = max(s.Until, other.Until)
	}
	return both
}

// without returns the event with a span of days left out.
func (e Event) without(s Span) Event {
	isInside := func(inner, outer Span) bool { return inner.overlap(outer) == inner }
	if s.isEmpty() || slices.ContainsFunc(e.Off, func(off Span) bool { return isInside(s, off) }) {
		return e
	}
	e.Off = slices.DeleteFunc(slices.Clone(e.Off), func(off Span) bool { return isInside(off, s) })
	e.Off = append(e.Off, s)
	return e
}
