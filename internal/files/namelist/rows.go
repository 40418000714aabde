package namelist

import (
	"io"
	"slices"
	"strings"

	"headtable/internal/files/addressbook"
	"headtable/internal/files/lazyregexp"
	"headtable/internal/files/office"
	"headtable/internal/room/person"
	"headtable/internal/slice"
)

// sheetsOf returns a file's rows, whatever kind of file it is.
func sheetsOf(r io.Reader) ([]office.Sheet, error) {
	file, err := office.Read(r)
	switch {
	case err != nil:
		return nil, err
	case file.Kind == office.Excel:
		return file.Sheets, nil
	case file.Kind == office.Word:
		return []office.Sheet{{Rows: rowsOfWord(file.Paragraphs)}}, nil
	case addressbook.Is(file.Text):
		rows, err := addressbook.Rows(file.Text)
		return []office.Sheet{{Rows: rows}}, err
	}
	return []office.Sheet{{Rows: split(file.Text)}}, nil
}

// rowsOfWord keeps a document's tables as they are. One with none is read as its text would be.
func rowsOfWord(paragraphs []office.Paragraph) (rows []office.Row) {
	var text strings.Builder
	hasTable := false
	for _, p := range paragraphs {
		hasTable = hasTable || p.Cells != nil
		text.WriteString(asTyped(p))
		row := p.Row
		if row.Cells == nil {
			row.Cells = []string{p.Text}
		}
		if slices.ContainsFunc(row.Cells, isFilled) {
			row.Line = len(rows) + 1
			rows = append(rows, row)
		}
	}
	if hasTable {
		return rows
	}
	return split(text.String())
}

// asTyped keeps what tells a title from its list: a heading is set off, and an item has a bullet.
func asTyped(p office.Paragraph) string {
	switch {
	case p.Bullet || p.Number > 0 || p.Label != "":
		return "• " + p.Text + "\n"
	case p.Bold || p.Level > 0:
		return p.Text + "\n\n"
	}
	return p.Text + "\n"
}

var (
	// excelHint is a first line that tells Excel the separator.
	excelHint = lazyregexp.New(`^"?sep=.?"?\n`)
	aligned   = lazyregexp.New(`(\S) {2,}(\S)`)
)

// split divides text at the separator that its headings have, or else most of its first lines.
func split(text string) []office.Row {
	const sampleSize = 16 << 10
	text = excelHint().ReplaceAllString(text, "\n")
	sample := text[:min(len(text), sampleSize)]
	for _, separator := range "\t;|" {
		rows := office.Delimited(sample, separator)
		if hasColumnHeadings(rows) || mostly(rows, func(row office.Row) bool { return len(row.Cells) > 1 }) {
			return downThePage(office.Delimited(text, separator))
		}
	}
	if hasColumnHeadings(linedUp(sample)) {
		return linedUp(text)
	}
	// A comma comes last, since it also stands inside "Smith, Mary".
	return rejoined(downThePage(office.Delimited(text, ',')))
}

func hasColumnHeadings(rows []office.Row) bool { return len(tableOf(rows).headings().Cells) > 1 }

func linedUp(text string) []office.Row {
	return office.Delimited(aligned().ReplaceAllString(text, "$1\t$2"), '\t')
}

// rejoined puts back together each "Smith, Mary" that was written with no quotes around it.
// Joining too much loses nothing, since the comma is then judged like any other in a name's cell.
func rejoined(rows []office.Row) []office.Row {
	t := tableOf(rows)
	at := slices.Index(t.rolesByHeading(), Whole)
	isCSV := mostly(rows, func(row office.Row) bool { return hasColumns(row) && !continuesName(row) })
	for i, row := range rows[t.From:] {
		end := at + 1 + len(row.Cells) - len(t.headings().Cells)
		if hasSpaceAt(row, at+1) && !hasSpaceAt(t.headings(), at+1) {
			end = max(end, at+2)
		}
		switch {
		case t.From == 0 && (!isCSV || continuesName(row)):
			rows[i].Cells = []string{strings.Join(row.Cells, ",")}
		case at >= 0 && end > at+1 && looksLikeName(row.Cell(at+1)):
			rows[t.From+i].Cells = slices.Replace(row.Cells, at, end, strings.Join(row.Cells[at:end], ","))
		}
	}
	return rows
}

// continuesName reports whether a row starts like "Smith, Mary" or "Al Smith, Jr."
func continuesName(row office.Row) bool {
	return isOneName(nameIn(row.Cell(0))) && hasSpaceAt(row, 1) && looksLikeName(row.Cell(1)) || person.IsSuffix(tidy(row.Cell(1)))
}

func hasSpaceAt(row office.Row, column int) bool { return strings.HasPrefix(row.Cell(column), " ") }

// downThePage turns a list that was typed along one line into one row for each name.
func downThePage(rows []office.Row) []office.Row {
	if len(rows) != 1 || len(rows[0].Cells) < 3 || tableOf(rows).From > 0 {
		return rows
	}
	return slice.Map(rows[0].Cells, func(text string) office.Row { return office.Row{Line: rows[0].Line, Cells: []string{text}} })
}
