package scorers

import (
	"slices"

	"headtable/internal/text/words"
)

// YesNo makes a rule of yes or no. Usual is its default.
func YesNo(key, question string, usual bool) HouseRule {
	choices := []Choice{{false, "No"}, {true, "Yes"}}
	if usual {
		slices.Reverse(choices)
	}
	return HouseRule{Key: key, Question: question, Choices: choices}
}

// OneOf makes a rule of numbers, the first being the default. Zero is the label for 0.
// Any other number may be given too: from 0 if that is among the values, and else from 1.
func OneOf(key, question, zero string, values ...int) HouseRule {
	rule := HouseRule{Key: key, Question: question, Least: 1, Most: MaxEntries}
	for _, value := range values {
		choice := Choice{value, words.Number(value)}
		if value == 0 {
			choice.Label = zero
			rule.Least = 0
		}
		rule.Choices = append(rule.Choices, choice)
	}
	return rule
}

// PointsRule asks what something is worth, which may be nothing.
func PointsRule(key, question string, values ...int) HouseRule {
	return OptionalPoints(key, question, "0", values...)
}

// OptionalPoints is [PointsRule] with a label for 0.
func OptionalPoints(key, question, zero string, values ...int) HouseRule {
	rule := OneOf(key, question, zero, values...)
	rule.Least = 0
	return rule
}

// AtMost limits the numbers that may be given.
func (r HouseRule) AtMost(most int) HouseRule {
	r.Most = most
	return r
}

// When makes the rule matter only while another has that answer.
func (r HouseRule) When(key string, value any) HouseRule {
	r.matters = func(rules Rules) bool { return rules[key] == value }
	return r
}

// Unless is the opposite of [HouseRule.When].
func (r HouseRule) Unless(key string, value any) HouseRule {
	r.matters = func(rules Rules) bool { return rules[key] != value }
	return r
}

// Superseded is for a rule that a more general one has replaced. It is offered only to a table that has it on.
func (r HouseRule) Superseded() HouseRule { return r.When(r.Key, true) }

// TargetRule asks what score ends the game.
func TargetRule(values ...int) HouseRule {
	return OneOf("target", "Play to what score?", "No target", values...).AtMost(MaxScore)
}

// HandsRule asks for a set length. Its key is "hands" in every game, whatever the units are called.
func HandsRule(units string) HouseRule {
	return OneOf("hands", "Or a set number of "+units+"?", "No", 0, 4, 8, 10)
}

// StopEarlyRule is [HandsRule] for a game that has an ending of its own.
func StopEarlyRule(units string) HouseRule {
	return OneOf("hands", "Stop after a set number of "+units+"?", "No", 0, 5, 10)
}

// StopRule is [TargetRule] for a game that usually has a set length.
func StopRule(values ...int) HouseRule {
	return OneOf("target", "Or stop when someone reaches?", "No limit", append([]int{0}, values...)...).AtMost(MaxScore)
}

// ToTarget makes the ending of a game that is usually played to a score.
func ToTarget(units string, targets ...int) []HouseRule {
	return []HouseRule{TargetRule(targets...).When("hands", 0), HandsRule(units)}
}

// ForLength makes the ending of a game that usually has a set length. Its referee must call [Sheet.PreferTarget].
func ForLength(units string, lengths ...int) []HouseRule {
	return []HouseRule{OneOf("hands", "How many "+units+"?", "", lengths...).When("target", 0), StopRule()}
}

// What happens after a tie.
var (
	ShareTheWin = Choice{"share", "Share the win"}
	playOn      = Choice{"play-on", "Play on"}

	TiesRule   = TiesAre(ShareTheWin, playOn)
	PlayOnRule = TiesAre(playOn, ShareTheWin)
)

// TiesAre asks what happens after a tie.
func TiesAre(choices ...Choice) HouseRule {
	return HouseRule{Key: "ties", Question: "If the game ends in a tie?", Choices: choices}
}

// SecondsRule asks how long something lasts.
func SecondsRule(question string, values ...int) HouseRule {
	rule := OneOf("seconds", question, "", values...).AtMost(3600)
	for i, seconds := range values {
		rule.Choices[i].Label = words.Count(seconds, "second")
		if seconds%60 == 0 {
			rule.Choices[i].Label = words.Count(seconds/60, "minute")
		}
	}
	return rule
}
