package scorers

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"headtable/internal/text/words"
)

// MaxNoteLength is the longest reason for an adjustment.
const MaxNoteLength = 40

func (s Sheet) adjust(e Adjustment) error {
	if len(e.Points) != len(s.Totals) {
		return fmt.Errorf(`"adjust" must have a number for each of the %d totals`, len(s.Totals))
	}
	if utf8.RuneCountInString(e.Note) > MaxNoteLength || strings.ContainsFunc(e.Note, unicode.IsControl) {
		return fmt.Errorf("a note must be one line of at most %d characters", MaxNoteLength)
	}
	points := make([]Maybe, len(e.Points))
	changed := false
	for side, n := range e.Points {
		if err := s.CheckScore(side, n); err != nil {
			return err
		}
		points[side] = Maybe{n, n != 0}
		changed = changed || n != 0
	}
	if !changed {
		return errors.New("an adjustment of 0 changes nothing")
	}
	s.Score(points)
	s.Explain(func() string {
		var changes []string
		for side, n := range e.Points {
			if n > 0 {
				changes = append(changes, fmt.Sprintf("%s added for %s", words.Number(n), s.Sides[side]))
			} else if n < 0 {
				changes = append(changes, fmt.Sprintf("%s taken from %s", words.Number(-n), s.Sides[side]))
			}
		}
		if e.Note == "" {
			return "Adjustment: " + words.And(changes) + "."
		}
		return e.Note + ": " + words.And(changes) + "."
	})
	s.referee.Settle()
	return nil
}
