package office

import (
	"regexp"
	"strings"

	"headtable/internal/files/lazyregexp"
)

var ruleOrBlank = lazyregexp.New(`^(?:[-:=\pZ\p{Cc}\p{Cf}]|&nbsp;|</?[a-z]+>|^\x60{3}\w*$)*$`)

// Delimited reads text as CSV. Quotes that do not enclose a whole cell, as around a nickname, are part of its text.
func Delimited(text string, separator rune) (rows []Row) {
	const mostColumns = 4000 // a whole list may be typed along one line
	const quoted = ` *"((?:[^"]|"")*)" *`
	ends := string(separator) + "\n"
	plain := `((?:"[^"\n]*")?[^` + ends + `]*)`
	cell := regexp.MustCompile(`(?:` + quoted + `|` + plain + `)([` + ends + `])`)
	row := Row{Line: 1}
	line := 1
	for _, match := range cell.FindAllStringSubmatch(text+"\n", -1) {
		row.Cells = append(row.Cells[:min(len(row.Cells), mostColumns)], strings.ReplaceAll(match[1], `""`, `"`)+match[2])
		line += strings.Count(match[0], "\n")
		if match[3] != "\n" {
			continue
		}
		if !ruleOrBlank().MatchString(strings.Join(row.Cells, "")) {
			rows = append(rows, row)
		}
		row = Row{Line: line}
	}
	return rows
}
