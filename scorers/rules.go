package scorers

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"headtable/internal/text/words"
)

// Rules holds house rules by key. A value is a bool, an int or a string.
type Rules map[string]any

// A HouseRule is one thing that a table may decide for itself.
type HouseRule struct {
	Key string
	// Question puts it in plain words.
	Question string
	// Choices are the usual answers. The first is the default.
	Choices []Choice
	// Least and Most, if Most is not 0, allow any other number between them.
	Least, Most int

	// matters, if set, reports whether it makes any difference under the other rules.
	matters func(Rules) bool
}

// Asked returns the house rules that make a difference, given the answers so far.
func (s *Scorer) Asked(given Rules) []HouseRule {
	rules := s.defaults()
	maps.Copy(rules, given)
	return slices.DeleteFunc(slices.Clone(s.HouseRules), func(r HouseRule) bool { return r.matters != nil && !r.matters(rules) })
}

func (s *Scorer) defaults() Rules {
	rules := Rules{}
	for _, rule := range s.HouseRules {
		rules[rule.Key] = rule.Choices[0].Value
	}
	return rules
}

// A Choice is one answer to a house rule.
type Choice struct {
	Value any
	Label string
}

// Resolve checks house rules, and returns them with every one filled in.
func (s *Scorer) Resolve(given Rules) (Rules, error) {
	rules := s.defaults()
	for _, key := range slices.Sorted(maps.Keys(given)) {
		at := slices.IndexFunc(s.HouseRules, func(rule HouseRule) bool { return rule.Key == key })
		if at < 0 {
			known := strings.Join(slices.Sorted(maps.Keys(rules)), ", ")
			return nil, fmt.Errorf("unknown house rule %q; %s has: %s", key, s.ID, known)
		}
		if given[key] == nil {
			continue
		}
		if err := s.HouseRules[at].check(given[key]); err != nil {
			return nil, err
		}
		rules[key] = given[key]
	}
	return rules, nil
}

func (r HouseRule) check(value any) error {
	if n, isNumber := value.(int); isNumber && r.Most != 0 && r.Least <= n && n <= r.Most {
		return nil
	}
	var allowed []string
	for _, choice := range r.Choices {
		if choice.Value == value {
			return nil
		}
		allowed = append(allowed, fmt.Sprintf("%#v", choice.Value))
	}
	if r.Most != 0 {
		return fmt.Errorf("the house rule %q must be a whole number from %d to %d", r.Key, r.Least, r.Most)
	}
	return fmt.Errorf("the house rule %q must be %s", r.Key, strings.Join(allowed, " or "))
}

// IsOn reports whether a rule of yes or no is yes.
func (r Rules) IsOn(key string) bool {
	on, _ := r[key].(bool)
	return on
}

// Number returns a rule that is a number, or else 0.
func (r Rules) Number(key string) int {
	n, _ := r[key].(int)
	return n
}

// Is reports whether a rule has that answer.
func (r Rules) Is(key, word string) bool { return r[key] == word }

// Answer returns a value of the rule in words.
func (r HouseRule) Answer(value any) string {
	for _, choice := range r.Choices {
		if choice.Value == value {
			return choice.Label
		}
	}
	n, _ := value.(int)
	return words.Number(n)
}
