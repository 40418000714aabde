package scorers

import (
	"fmt"
	"maps"
	"slices"
	"strings"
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
}

// A Choice is one answer to a house rule.
type Choice struct {
	Value any
	Label string
}

func (s *Scorer) resolve(given Rules) (Rules, error) {
	rules := Rules{}
	for _, rule := range s.HouseRules {
		rules[rule.Key] = rule.Choices[0].Value
	}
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

func (r Rules) on(key string) bool {
	on, _ := r[key].(bool)
	return on
}

func (r Rules) number(key string) int {
	n, _ := r[key].(int)
	return n
}
