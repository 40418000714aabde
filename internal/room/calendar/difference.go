package calendar

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"headtable/internal/text/words"
)

// A Difference is what an import does to one event, in words.
type Difference struct {
	Name, Detail string
	first        time.Time
}

func unread(u Unread) Difference { return Difference{Name: u.Name, Detail: words.Sentence(u.Cause)} }

// listed describes some days of one event.
func listed(days []Occurrence, today time.Time) Difference {
	return Difference{days[0].Name, when(days, today) + ".", days[0].Start}
}

// when names the first of some days, and the second if there are only two.
func when(days []Occurrence, today time.Time) string {
	one := func(o Occurrence) string {
		layout := "Mon, Jan\u00a02"
		if o.Start.Year() != today.Year() {
			layout += ", 2006"
		}
		if o.IsAllDay {
			return o.Start.Format(layout)
		}
		return o.Start.Format(layout) + ", " + o.Clock()
	}
	switch len(days) {
	case 1:
		return one(days[0])
	case 2:
		return one(days[0]) + " and " + one(days[1])
	}
	return one(days[0]) + " and later days"
}

// changed describes how an event's days differ, if they do.
func changed(before, after []Occurrence, today time.Time) (_ Difference, isAny bool) {
	gone := unmatched(before, after)
	come := unmatched(after, before)
	switch {
	case len(gone) == 0 && len(come) == 0:
		return Difference{}, false
	case len(come) == 0:
		return Difference{gone[0].Name, fmt.Sprintf("No longer on %s.", when(gone, today)), gone[0].Start}, true
	case len(gone) == 0:
		return Difference{come[0].Name, fmt.Sprintf("Also on %s.", when(come, today)), come[0].Start}, true
	}
	was := gone[0]
	now := come[0]
	var sentences []string
	if slices.EqualFunc(gone, come, func(a, b Occurrence) bool { return a.Start.Equal(b.Start) && a.IsAllDay == b.IsAllDay }) {
		sentences = append(sentences, when(come, today)+".")
	} else {
		sentences = append(sentences, fmt.Sprintf("Now %s. It was %s.", when(come, today), when(gone, today)))
	}
	if was.Name != now.Name {
		sentences = append(sentences, fmt.Sprintf("It was called %s.", was.Name))
	}
	if was.Location != now.Location && now.Location == "" {
		sentences = append(sentences, "It no longer says where.")
	} else if was.Location != now.Location {
		sentences = append(sentences, fmt.Sprintf("The place is now %s.", now.Location))
	}
	if was.MoreDays != now.MoreDays {
		sentences = append(sentences, fmt.Sprintf("It now takes %s.", words.Count(1+now.MoreDays, "day")))
	}
	return Difference{now.Name, strings.Join(sentences, " "), now.Start}, true
}

// unmatched returns those of some occurrences that are not among others.
func unmatched(some, others []Occurrence) []Occurrence {
	type look struct {
		name, location string
		start          int64
		moreDays       int
		isAllDay       bool
	}
	lookOf := func(o Occurrence) look { return look{o.Name, o.Location, o.Start.Unix(), o.MoreDays, o.IsAllDay} }
	isOther := map[look]bool{}
	for _, o := range others {
		isOther[lookOf(o)] = true
	}
	return slices.DeleteFunc(slices.Clone(some), func(o Occurrence) bool { return isOther[lookOf(o)] })
}

// IsNothing reports whether the calendar would look just as it does.
func (i Import) IsNothing() bool { return len(i.Added)+len(i.Changed)+len(i.Removed) == 0 }

// Outcome says what was done.
func (i Import) Outcome() string {
	sentences := []string{fmt.Sprintf("Added %s.", words.Count(len(i.Added), "event"))}
	if len(i.Changed) > 0 {
		sentences = append(sentences, fmt.Sprintf("Changed %s.", words.Count(len(i.Changed), "event")))
	}
	if len(i.Removed) > 0 {
		sentences = append(sentences, fmt.Sprintf("Removed %s.", words.Count(len(i.Removed), "event")))
	}
	if i.Private > 0 {
		sentences = append(sentences, fmt.Sprintf("Left out %s.", words.Count(i.Private, "private event")))
	}
	return strings.Join(sentences, " ")
}
