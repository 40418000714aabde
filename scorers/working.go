package scorers

import (
	"strings"

	"headtable/internal/text/words"
)

// Added is [Reckoned], but gives only the sum if there are many terms: "84 in all".
func Added(terms []int) string {
	const mostShown = 4
	if len(terms) > mostShown {
		return words.Number(Sum(terms)) + " in all"
	}
	return Reckoned(terms)
}

// Reckoned writes a sum in full, as in "800 + 240 − 85 = 955". One term is written alone.
func Reckoned(terms []int) string {
	if len(terms) < 2 {
		return words.Number(Sum(terms))
	}
	var text strings.Builder
	text.WriteString(words.Number(terms[0]))
	for _, term := range terms[1:] {
		if term < 0 {
			text.WriteString(" − " + words.Number(-term))
		} else {
			text.WriteString(" + " + words.Number(term))
		}
	}
	return text.String() + " = " + words.Number(Sum(terms))
}

// A Part is some points, and what they are for.
type Part struct {
	Points int
	What   string
}

// Total adds up some parts.
func Total(parts []Part) (points int) {
	for _, p := range parts {
		points += p.Points
	}
	return points
}

// Itemize writes "120 for tricks and 300 for game", leaving out whatever is worth nothing.
func Itemize(parts []Part) string {
	var said []string
	for _, p := range parts {
		if p.Points != 0 {
			said = append(said, words.Number(p.Points)+" for "+p.What)
		}
	}
	return words.And(said)
}

// Sum adds up some numbers.
func Sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// IndexesOf returns where a value is among some numbers.
func IndexesOf(numbers []int, value int) (indexes []int) {
	for i, n := range numbers {
		if n == value {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// Named writes the names of some sides, or counts them if they are many.
func (m *Match) Named(sides []int) string {
	if len(sides) > mostNamed {
		return words.Count(len(sides), "player")
	}
	names := make([]string, len(sides))
	for i, side := range sides {
		names[i] = m.Sides[side]
	}
	return words.And(names)
}
