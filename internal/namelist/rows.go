package namelist

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"headtable/internal/office"
)

// sheetsOf returns a file's rows, whatever kind of file it is.
func sheetsOf(r io.Reader) ([]office.Sheet, error) {
	file, err := office.Open(r)
	if err != nil {
		return nil, err
	}
	switch file.Kind {
	case office.Excel:
		return file.Sheets()
	case office.Word:
		paragraphs, err := file.Paragraphs()
		if err != nil {
			return nil, err
		}
		var text strings.Builder
		for _, p := range paragraphs {
			for i := range p.Cells {
				p.Cells[i] = tidy(p.Cells[i])
			}
			text.WriteString(p.Text + strings.Join(p.Cells, "\t") + "\n")
		}
		file.Text = text.String()
	}
	rows, err := split(file.Text)
	return []office.Sheet{{Rows: rows}}, err
}

// excelHint is a first line that tells Excel the separator.
var excelHint = regexp.MustCompile(`^"?sep=.?"?\n`)

// split divides text at the separator that most of its lines have. A comma comes
// last, since it also stands inside "Smith, Mary".
func split(text string) ([]office.Row, error) {
	text = excelHint.ReplaceAllString(text, "\n")
	for _, separator := range "\t;|" {
		rows, err := records(text, separator)
		divided := len(slices.DeleteFunc(slices.Clone(rows), func(row office.Row) bool { return len(row.Cells) < 2 }))
		if h := findHeader(rows); err == nil && (2*divided > len(rows) || h.row >= 0 && len(rows[h.row].Cells) > 1) {
			return lying(rows), nil
		}
	}
	rows, err := records(text, ',')
	if err != nil {
		return nil, err
	}
	if rows = lying(rows); len(rows) == 0 {
		return nil, nil
	}
	h := findHeader(rows)
	for i, row := range rows {
		// A comma and a space is someone writing "Smith, Mary", unless the header has a column for each.
		at := 0
		if h.row >= 0 {
			at = h.columns[0]
		}
		if (h.row < 0 || len(h.columns) == 1 && len(row.Cells) > len(rows[h.row].Cells)) && isRestOfName(row.Cells[min(at, len(row.Cells)):]) {
			rows[i].Cells = slices.Replace(row.Cells, at, at+2, row.Cells[at]+","+row.Cells[at+1])
		}
	}
	return rows, nil
}

// isRestOfName reports whether the second cell belongs to the first: a given name or a "Jr.", and not a remark on a whole name.
func isRestOfName(cells []string) bool {
	if len(cells) < 2 || !strings.HasPrefix(cells[1], " ") || !hasLetter(bare(cells[0])) {
		return false
	}
	rest := bare(cells[1])
	return hasLetter(rest) && (rest != strings.ToLower(rest) || cells[0] == strings.ToLower(cells[0]))
}

// lying turns a list that was typed along one line into one down the page.
func lying(rows []office.Row) []office.Row {
	if len(rows) != 1 || len(rows[0].Cells) < 3 || findHeader(rows).row >= 0 {
		return rows
	}
	var down []office.Row
	for _, text := range rows[0].Cells {
		down = append(down, office.Row{Number: rows[0].Number, Cells: []string{text}})
	}
	return down
}

var spacedQuote = regexp.MustCompile(`([,;|\t]) +"`)

func records(text string, separator rune) (rows []office.Row, err error) {
	// Twice the most names leaves room for titles and repeats.
	const mostRows, mostCells = 2 * Most, 2 * Most
	reader := csv.NewReader(strings.NewReader(spacedQuote.ReplaceAllString(text, `$1"`)))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, fmt.Errorf("this cannot be read as a list: %w", err)
		}
		if len(rows) == mostRows || len(cells) > mostCells {
			return nil, ErrTooMany
		}
		if line, _ := reader.FieldPos(0); strings.Trim(tidy(strings.Join(cells, "")), "-:= ") != "" {
			rows = append(rows, office.Row{Number: line, Cells: cells})
		}
	}
}
