// Package prose writes and measures the catalog's kind of text and tables, for screen and paper alike.
package prose

import (
	"headtable/catalog"
	"headtable/internal/text/typeset"
)

// Wrap breaks text into lines of at most that many ems.
func Wrap(text catalog.Text, ems float64) []typeset.Line {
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
func Header(table catalog.Table) []catalog.Cell {
	cells := make([]catalog.Cell, len(table.Columns))
	for i, title := range table.Columns {
		cells[i].Text = catalog.Text{{Text: title, Strong: true}}
	}
	return cells
}
