package office

import (
	"strconv"
	"strings"
)

// What is read of a table. The rest of a very wide row is not needed.
const maxColumns = 52

// A Row is the text of some cells, each in its own column.
type Row struct {
	// Line counts from 1, as a spreadsheet or an editor shows it.
	Line  int
	Cells []string
	// Copied lists the columns whose cells are merged with the one above, and so repeat its text.
	Copied []int
	// Hidden and Struck mean that the spreadsheet hides the row, or has struck some of it out.
	Hidden, Struck bool
	// Emphasized means that the spreadsheet has some of it in bold.
	Emphasized bool
}

// Cell returns the text in a column, which may be outside the row.
func (r Row) Cell(column int) string {
	if 0 <= column && column < len(r.Cells) {
		return r.Cells[column]
	}
	return ""
}

// put sets the text in a column.
func (r *Row) put(column int, text string) {
	if column >= maxColumns {
		return
	}
	for len(r.Cells) <= column {
		r.Cells = append(r.Cells, "")
	}
	r.Cells[column] = text
}

// tableReader gathers the rows of Word's tables. One table within another is read as its cell's text.
type tableReader struct {
	depth      int
	row, above Row
	isDeleted  bool

	// These are the cell's.
	column, span int
	lines        []string
	continues    bool
}

func (t *tableReader) open(e element) {
	switch {
	case e.is("tbl"):
		t.depth++
	case t.depth != 1:
	case e.is("gridBefore"):
		t.column = min(e.number("val"), maxColumns)
	case e.is("gridSpan"):
		t.span = min(e.number("val"), maxColumns)
	case e.is("vMerge"):
		t.continues = e.attr("val") != "restart"
	case e.parent == "trPr" && (e.is("del") || e.is("hidden")):
		t.isDeleted = true
	}
}

func (t *tableReader) add(p Paragraph) {
	if p.Number > 0 {
		p.Label = strconv.Itoa(p.Number) + "."
	}
	if p.Text != "" {
		t.lines = append(t.lines, strings.TrimSpace(p.Label+" "+p.Text))
	}
}

// close returns a row once it is whole.
func (t *tableReader) close(e element) (row Row, isWhole bool) {
	switch {
	case e.is("tbl"):
		t.depth--
	case t.depth != 1:
	case e.is("tc"):
		t.endCell()
	case e.is("tr"):
		row = t.row
		isWhole = !t.isDeleted && row.Cells != nil
		*t = tableReader{depth: 1, above: row}
	}
	return row, isWhole
}

func (t *tableReader) endCell() {
	text := strings.Join(t.lines, "\n")
	if t.continues {
		text = t.above.Cell(t.column)
		t.row.Copied = append(t.row.Copied, t.column)
	}
	next := t.column + max(1, t.span)
	t.row.put(next-1, "")
	t.row.put(t.column, text)
	t.column = next
	t.span = 0
	t.lines = nil
	t.continues = false
}

// Letter returns a column's name as a spreadsheet shows it.
func Letter(column int) string {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	last := string(alphabet[column%len(alphabet)])
	if column < len(alphabet) {
		return last
	}
	return Letter(column/len(alphabet)-1) + last
}
