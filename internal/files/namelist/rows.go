package namelist

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"

	"headtable/internal/files/lazyregexp"
	"headtable/internal/files/office"
	"headtable/internal/files/textfile"
	"headtable/internal/room/person"
	"headtable/internal/slice"
)

const (
	// mostRows is generous, since a list of who came each week has many rows for each name.
	mostRows  = 50_000
	mostCells = 2 * Most
	// mostText holds a workbook, in which every cell may repeat one long text, to what can be read at once.
	mostText = 20 * textfile.MB
)

// sheetsOf returns a file's rows, whatever kind of file it is.
func sheetsOf(r io.Reader) ([]office.Sheet, error) {
	file, err := office.Read(r)
	if err != nil {
		return nil, err
	}
	var rows []office.Row
	switch {
	case file.Kind == office.Excel:
		return file.Sheets, checkSize(file.Sheets)
	case file.Kind == office.Word:
		rows, err = rowsOfWord(file.Paragraphs)
	case isVCard(file.Text):
		rows, err = contacts(file.Text)
	default:
		rows, err = split(file.Text)
	}
	sheets := []office.Sheet{{Rows: rows}}
	return sheets, cmp.Or(err, checkSize(sheets))
}

func checkSize(sheets []office.Sheet) error {
	size := 0
	for _, sheet := range sheets {
		for _, row := range sheet.Rows {
			for _, text := range row.Cells {
				size += len(text)
			}
		}
	}
	if size > mostText {
		return fmt.Errorf("its cells hold more than the limit of %d MB of text", mostText/textfile.MB)
	}
	return nil
}

// rowsOfWord keeps a document's tables as they are. One with none is read as its text would be.
func rowsOfWord(paragraphs []office.Paragraph) (rows []office.Row, err error) {
	var text strings.Builder
	hasTable := false
	for _, p := range paragraphs {
		hasTable = hasTable || p.Cells != nil
		text.WriteString(p.Text + "\n")
		row := p.Row
		if row.Cells == nil {
			row.Cells = []string{p.Text}
		}
		if len(filled(row)) > 0 {
			row.Line = len(rows) + 1
			rows = append(rows, row)
		}
	}
	if hasTable {
		return rows, nil
	}
	return split(text.String())
}

// excelHint is a first line that tells Excel the separator.
var excelHint = lazyregexp.New(`^"?sep=.?"?\n`)

// split divides text at the separator that most of its lines have. A comma comes
// last, since it also stands inside "Smith, Mary".
func split(text string) ([]office.Row, error) {
	text = excelHint().ReplaceAllString(text, "\n")
	for _, separator := range "\t;| " {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		rows, err := records(text, separator)
		divided := slice.Count(rows, func(row office.Row) bool { return len(row.Cells) > 1 })
		mostlyDivided := 2*divided > len(rows) && separator != ' '
		headings := findHeadings(rows)
		if err == nil && (mostlyDivided || headings >= 0 && len(rows[headings].Cells) > 1) {
			return downThePage(rows), nil
		}
	}
	rows, err := records(text, ',')
	return rejoined(downThePage(rows)), err
}

// rejoined puts back together each "Smith, Mary" that was written with no quotes around it.
// In a list with no columns it keeps whatever follows the comma, so that no part of a name is lost silently.
func rejoined(rows []office.Row) []office.Row {
	const mostCommas = 3
	at := 0
	headings := findHeadings(rows)
	if headings >= 0 {
		at = slices.Index(rolesUnder(rows, headings), Whole)
	}
	if at < 0 {
		return rows
	}
	body := rows[headings+1:]
	isPlain := headings < 0 && share(body, 1, isFilled) <= 0.5
	surnamesFirst := share(body, at, isSurname) > 0.5
	// A space after a comma gives it away, unless the headings have them too. So does a cell too many.
	isSpaced := func(row office.Row) bool { return strings.HasPrefix(row.Cell(at+1), " ") }
	for i := range body {
		row := &body[i]
		hasGiven := false
		for range min(mostCommas, len(row.Cells)-at-1) {
			before := row.Cells[at]
			rest := row.Cells[at+1]
			isBroken := isSpaced(*row) || isPlain
			mayBeOneName := isSurname(before) || surnamesFirst
			if headings >= 0 {
				isOddlySpaced := isSpaced(*row) && !isSpaced(rows[headings])
				isBroken = len(row.Cells) > len(rows[headings].Cells) || isOddlySpaced && isSurname(before)
				mayBeOneName = mayBeOneName || isOddlySpaced
			}
			isSuffix := person.IsSuffix(tidy(rest))
			isGiven := !isSuffix && !hasGiven && (isPlain || mayBeOneName && looksLikeName(rest))
			if !isBroken || !isGiven && !isSuffix {
				break
			}
			hasGiven = hasGiven || isGiven
			row.Cells = slices.Replace(row.Cells, at, at+2, before+","+rest)
		}
	}
	return rows
}

// downThePage turns a list that was typed along one line into one row for each name.
func downThePage(rows []office.Row) []office.Row {
	if len(rows) != 1 || len(rows[0].Cells) < 3 || findHeadings(rows) >= 0 {
		return rows
	}
	return slice.Map(rows[0].Cells, func(text string) office.Row { return office.Row{Line: rows[0].Line, Cells: []string{text}} })
}

var (
	spacedQuote = lazyregexp.New(`([,;|\t]) +"`)
	aligned     = lazyregexp.New(`(\S) {2,}(\S)`)
)

// records reads text as CSV. With a space for its separator, columns are those that were lined up by hand.
func records(text string, separator rune) (rows []office.Row, err error) {
	if separator == ' ' {
		text = aligned().ReplaceAllString(text, "$1\t$2")
		separator = '\t'
	}
	lines := strings.Split(spacedQuote().ReplaceAllString(text, `$1"`), "\n")
	for at := 0; at < len(lines); {
		cells, length := record(lines[at:], separator)
		if len(rows) == mostRows || len(cells) > mostCells {
			return nil, ErrTooMany
		}
		if strings.Trim(tidy(strings.Join(cells, "")), "-:= ") != "" {
			rows = append(rows, office.Row{Line: at + 1, Cells: cells})
		}
		at += length
	}
	return rows, nil
}

// record returns the cells that start on the first line, and how many lines they take. Where
// the quotes are not CSV's, as round a nickname, they are part of the text.
func record(lines []string, separator rune) (cells []string, length int) {
	const tallestCell = 12
	for length = 1; strings.Contains(lines[0], `"`) && length <= min(len(lines), tallestCell); length++ {
		text := strings.TrimRight(strings.Join(lines[:length], "\n"), " ")
		if strings.Count(text, `"`)%2 != 0 {
			continue
		}
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma = separator
		if cells, err := reader.Read(); err == nil {
			return cells, length
		}
		break
	}
	if quotedAll().MatchString(strings.TrimSpace(lines[0])) {
		return lines[:1], 1 // a name before an e-mail address
	}
	return strings.Split(lines[0], string(separator)), 1
}
