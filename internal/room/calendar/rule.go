package calendar

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/teambition/rrule-go"

	"headtable/internal/slice"
)

// Limits on how often an event can repeat.
const (
	mostInDay = 4
	mostRules = 4
)

// dateOnlyEnd matches a last day with no time, which takes in the whole of that day.
var dateOnlyEnd = regexp.MustCompile(`(UNTIL=\d{8})(;|$)`)

var errUnreadableRule = errors.New("the rule by which it repeats cannot be read")

func parseRule(text string, start time.Time) (*rrule.RRule, error) {
	text = dateOnlyEnd.ReplaceAllString(text, "${1}T235959$2")
	options, err := rrule.StrToROptionInLocation(text, start.Location())
	if err != nil {
		return nil, errUnreadableRule
	}
	timesInDay := max(1, len(options.Byhour)) * max(1, len(options.Byminute)) * max(1, len(options.Bysecond))
	if options.Freq > rrule.DAILY || timesInDay > mostInDay {
		return nil, fmt.Errorf("it repeats too often; the limit is %d times a day", mostInDay)
	}
	options.Dtstart = start
	rule, err := rrule.NewRRule(*options)
	if err != nil {
		return nil, errUnreadableRule
	}
	return rule, nil
}

func (e Event) rules() []string {
	if e.Rule == "" {
		return nil
	}
	return append([]string{e.Rule}, e.MoreRules...)
}

// Check refuses an event that could not be worked out quickly.
func (e Event) Check() error {
	const earliestYear = 1900
	rules := append(e.rules(), e.ExceptRules...)
	start := e.Start.In(time.UTC)
	switch {
	case len(rules) > mostRules:
		return fmt.Errorf("it has more than %d rules for repeating", mostRules)
	case len(rules) > 0 && start.Year() < earliestYear:
		return fmt.Errorf("it repeats from before %d", earliestYear)
	}
	return slice.Try(rules, func(text string) error { return checkRule(text, start) })
}

func checkRule(text string, start time.Time) error {
	rule, err := parseRule(text, start)
	if err != nil {
		return err
	}
	// A rule such as February 30 would be searched for thousands of years, each time that it was asked about.
	endless := rule.OrigOptions
	endless.Until = time.Time{}
	rule, err = rrule.NewRRule(endless)
	if err != nil {
		return errUnreadableRule
	}
	if _, happens := rule.Iterator()(); !happens {
		return errors.New("it repeats on a day that never comes")
	}
	return nil
}

// starts returns, in order and on the event's own clock, its first start, its dates, and what its rules give between two times.
func (e Event) starts(from, until time.Time) (all []time.Time) {
	room := from.Location()
	first := e.Start.In(room)
	if e.Rule == "" {
		all = append(all, first)
	}
	for _, rule := range parseRules(e.rules(), first) {
		isCutOff := rule.GetUntil().Before(first)
		if !isCutOff {
			all = append(all, first)
			all = append(all, rule.Between(from, until, true)...)
		}
	}
	for _, date := range e.Dates {
		all = append(all, date.In(room).In(first.Location()))
	}
	for _, rule := range parseRules(e.ExceptRules, first) {
		leftOut := rule.Between(from, until, true)
		all = slices.DeleteFunc(all, func(start time.Time) bool {
			_, isLeftOut := slices.BinarySearchFunc(leftOut, start, time.Time.Compare)
			return isLeftOut
		})
	}
	slices.SortFunc(all, time.Time.Compare)
	return slices.CompactFunc(all, time.Time.Equal)
}

// parseRules leaves out any that [Event.Check] would have refused.
func parseRules(texts []string, start time.Time) (rules []*rrule.RRule) {
	for _, text := range texts {
		if rule, err := parseRule(text, start); err == nil {
			rules = append(rules, rule)
		}
	}
	return rules
}

// extent returns the days from its first to its last, with any that are left out.
func (e Event) extent(today time.Time) Span {
	const foreseenYears = 20
	room := today.Location()
	days := e.written(room)
	foreseen := today.AddDate(foreseenYears, 0, 0)
	for _, rule := range parseRules(e.rules(), e.Start.In(room)) {
		hasEnd := rule.OrigOptions.Count > 0 || !rule.OrigOptions.Until.IsZero()
		if !hasEnd {
			return Span{From: days.From}
		}
		if last := rule.Before(foreseen, true); !last.IsZero() {
			days = days.join(dayOf(last.In(room)))
		}
	}
	return days
}

// A Repeat is a rule that staff can choose, and its words.
type Repeat struct{ Label, Rule string }

// Repeats returns the usual ways for something that starts on a day to repeat.
func Repeats(day time.Time) []Repeat {
	const daysInWeek = 7
	weekday := day.Weekday().String()
	code := strings.ToUpper(weekday[:2])
	repeats := []Repeat{
		{"Just once", ""},
		{"Every " + weekday, "FREQ=WEEKLY"},
		{"Every other " + weekday, "FREQ=WEEKLY;INTERVAL=2"},
	}
	ordinals := []string{"First", "Second", "Third", "Fourth"}
	if week := (day.Day() - 1) / daysInWeek; week < len(ordinals) {
		repeats = append(repeats, Repeat{ordinals[week] + " " + weekday + " of the month", fmt.Sprintf("FREQ=MONTHLY;BYDAY=%d%s", week+1, code)})
	}
	if day.AddDate(0, 0, daysInWeek).Month() != day.Month() {
		repeats = append(repeats, Repeat{"Last " + weekday + " of the month", "FREQ=MONTHLY;BYDAY=-1" + code})
	}
	return repeats
}
