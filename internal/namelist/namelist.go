// Package namelist finds the names in a list as staff really keep one. Nothing
// but the names leaves it: no room and no telephone number.
package namelist

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"headtable/internal/office"
	"headtable/internal/words"
	"headtable/scorers"
)

// Most is how many names a list, and a room, may have.
const Most = 2000

// ErrTooMany means more names than [Most].
var ErrTooMany = fmt.Errorf("that is more than the limit of %s names", words.Number(Most))

// A Reading is one way to understand a list.
type Reading struct {
	// Sheet and Order tell it from the others. Each is empty if there is no doubt about it.
	Sheet string
	Order Order
	Names []string
	// Notes say what was left out, and why.
	Notes []string
}

// An Order says what two columns with no headings hold.
type Order string

// The orders.
const (
	FirstLast Order = "first-last"
	LastFirst Order = "last-first"
	FirstOnly Order = "first-column"
)

// Read returns the ways to read a list. If there is more than one, a person must choose.
func Read(r io.Reader) ([]Reading, error) {
	sheets, err := sheetsOf(r)
	if err != nil {
		return nil, err
	}
	// Beside a sheet with a column headed as names, the others are not lists of names.
	if headed := slices.DeleteFunc(slices.Clone(sheets), func(s office.Sheet) bool { return findHeader(s.Rows).row < 0 }); len(headed) > 0 {
		sheets = headed
	}
	var readings []Reading
	for _, sheet := range sheets {
		for _, l := range layouts(sheet.Rows) {
			reading, err := l.read(sheet.Rows)
			if err != nil {
				return nil, err
			}
			if reading.Sheet = sheet.Name; len(reading.Names) > 0 {
				readings = append(readings, reading)
			}
		}
	}
	if len(readings) == 0 {
		return nil, errors.New("there are no names in it; put one on each line, or in a column headed Name")
	}
	if readings[0].Sheet == readings[len(readings)-1].Sheet {
		for i := range readings {
			readings[i].Sheet = ""
		}
	}
	return readings, nil
}

var (
	footer = regexp.MustCompile(`(?i)^(totals?|count|sum|page \d|(last )?updated|printed|generated|exported|as of|notes?:)\b|^#`)
	marker = regexp.MustCompile(`^(\d+[.)]|[-*•·▪◦])\s+`)
	// contact is a room, a telephone or an e-mail address that was typed after a name.
	contact = regexp.MustCompile(`(?i)[\s,;:–—-]*\(?(\b(room|rm|apt|apartment|unit|flat|suite|ext|tel|phone)\b[.: #]*\pL?-?\d|[+#]?\(?\b\pL?\d[\d ().-]*\d|#\d|\S+@).*$`)
	suffix  = regexp.MustCompile(`(?i)^(jr|sr|ii|iii|iv|md|phd|rn)\.?$`)
)

func tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		if r == '\u200b' || r == '\u00ad' {
			return -1
		}
		return r
	}, norm.NFC.String(strings.ToValidUTF8(text, "")))
	return strings.Join(strings.Fields(text), " ")
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// bare returns a cell's name without what was typed round it.
func bare(cell string) string {
	return strings.Trim(contact.ReplaceAllString(marker.ReplaceAllString(tidy(cell), ""), ""), " ,;")
}

// turned makes "Mary Smith" of "Smith, Mary", and leaves "John Smith, Jr." in its order.
func turned(name string) string {
	last, rest, found := strings.Cut(name, ",")
	first, after, _ := strings.Cut(rest, ",")
	if first, after = tidy(first), tidy(after); suffix.MatchString(first) {
		first, after = after, first
	}
	if !found || first == "" || after != "" && !suffix.MatchString(after) {
		return name
	}
	return tidy(first + " " + last + " " + after)
}

func (l layout) read(rows []office.Row) (Reading, error) {
	reading, seen := Reading{Order: l.order}, map[string]bool{}
	note := func(row office.Row, why string) {
		const most = 20
		if len(reading.Notes) < most {
			reading.Notes = append(reading.Notes, fmt.Sprintf("Line %d is left out: %s.", row.Number, why))
		}
	}
	for _, row := range rows[:l.titles] {
		note(row, "it looks like a title")
	}
	for _, row := range rows[l.from:] {
		var parts []string
		for _, column := range l.columns {
			parts = append(parts, bare(cell(row, column)))
		}
		name := turned(tidy(strings.Join(parts, " ")))
		switch key := strings.ToLower(name); {
		case footer.MatchString(tidy(strings.Join(row.Cells, " "))) || findHeader([]office.Row{row}).row == 0:
		case !hasLetter(name):
			note(row, "it has no name")
		case scorers.CheckName(name) != nil:
			return reading, fmt.Errorf("line %d: %w", row.Number, scorers.CheckName(name))
		case seen[key]:
			note(row, name+" is listed already")
		case len(seen) == Most:
			return reading, ErrTooMany
		default:
			seen[key], reading.Names = true, append(reading.Names, name)
		}
	}
	return reading, nil
}

func cell(row office.Row, column int) string {
	if column < len(row.Cells) {
		return row.Cells[column]
	}
	return ""
}
