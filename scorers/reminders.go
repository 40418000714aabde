package scorers

import (
	"headtable/internal/slice"
	"headtable/internal/text/words"
)

// Reminder returns what scores under a game's house rules, in few enough words
// for one small screen. It is nil for a game with nothing to look up.
func (s Setup) Reminder() []ChartRow {
	if s.Items != nil {
		return slice.Map(s.Items, func(item Item) ChartRow { return Row(item.Name, item.Points) })
	}
	if reminder := s.Scorer.Reminder; reminder != nil {
		return reminder(s.Rules)
	}
	return nil
}

// Row returns a row of a reminder.
func Row(name string, points int) ChartRow { return ChartRow{Name: name, Points: words.Number(points)} }

// RowSaying is [Row] for points that are given in words.
func RowSaying(name, points string) ChartRow { return ChartRow{Name: name, Points: points} }

// RowIfAny returns a row for something that the house rules may leave out.
func RowIfAny(name string, points int) []ChartRow {
	if points == 0 {
		return nil
	}
	return []ChartRow{Row(name, points)}
}
