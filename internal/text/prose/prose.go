// Package prose wraps rich text and measures its tables, for screen and paper alike.
package prose

import (
	"headtable/internal/slice"
	"headtable/internal/text/rich"
	"headtable/internal/text/typeset"
)

// Wrap breaks text into lines of at most that many ems.
func Wrap(text rich.Text, ems float64) []typeset.Line {
	runs := make([]typeset.Run, len(text))
	for i, span := range text {
		runs[i].Text = typeset.Safe(span.Text)
		if span.Strong {
			runs[i].Face = typeset.Bold
		}
	}
	return typeset.Wrap(runs, ems)
}

// Header returns a table's titles as a row of bold cells.
func Header(table rich.Table) []rich.Cell {
	return slice.Map(table.Columns, func(title string) rich.Cell { return rich.Cell{Text: rich.Text{{Text: title, Strong: true}}} })
}
