package office

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"headtable/internal/files/textfile"
	"headtable/internal/slice"
)

// What is read of a workbook. The rest of a very long cell is not needed.
const (
	maxSheets = 100
	maxCell   = 400
)

// A Sheet is one of a workbook's.
type Sheet struct {
	Name string
	Rows []Row
}

// readWorkbook reads the sheets that are not hidden, less their empty rows and hidden columns.
func (p *pack) readWorkbook(part string) (File, error) {
	links, err := p.linksOf(part)
	if err != nil {
		return File{}, err
	}
	r := &sheetReader{}
	r.styles, err = p.readCellFonts(links.to("styles"))
	if err != nil {
		return File{}, err
	}
	if err := p.walk(links.to("sharedStrings"), visitor{close: r.sharedString}); err != nil {
		return File{}, err
	}
	file := File{Kind: Excel}
	read := map[string]bool{}
	err = p.walk(part, visitor{close: func(e element, _ string) error {
		sheet := links.byID[e.attr("id")]
		isHidden := e.attr("state") == "hidden" || e.attr("state") == "veryHidden"
		if !e.is("sheet") || isHidden || read[sheet] {
			return nil
		}
		if len(file.Sheets) == maxSheets {
			return fmt.Errorf("the workbook has more than the limit of %d sheets", maxSheets)
		}
		read[sheet] = true
		r.rows = nil
		r.line = 0
		r.isHidden = [maxColumns]bool{}
		err := p.walk(sheet, visitor{close: r.close})
		file.Sheets = append(file.Sheets, Sheet{e.attr("name"), r.rows})
		return err
	}})
	if slice.Sum(file.Sheets, Sheet.size) > maxUnpacked { // every cell may repeat one long text
		return File{}, fmt.Errorf("its cells hold more than the limit of %d MB of text", maxUnpacked/textfile.MB)
	}
	return file, err
}

func (s Sheet) size() int {
	length := func(text string) int { return len(text) }
	return slice.Sum(s.Rows, func(row Row) int { return slice.Sum(row.Cells, length) })
}

type cellFont struct{ bold, struck bool }

// readCellFonts returns the font of each style that a cell may have.
func (p *pack) readCellFonts(part string) (styles []cellFont, err error) {
	var fonts []cellFont
	err = p.walk(part, visitor{open: func(e element) {
		isInFont := e.parent == "font" && len(fonts) > 0 && styles == nil
		switch {
		case e.is("font") && e.parent == "fonts":
			fonts = append(fonts, cellFont{})
		case e.is("b") && isInFont:
			fonts[len(fonts)-1].bold = e.isOn()
		case e.is("strike") && isInFont:
			fonts[len(fonts)-1].struck = e.isOn()
		case e.is("xf") && e.parent == "cellXfs":
			styles = append(styles, fontAt(fonts, e.number("fontId")))
		}
	}})
	return styles, err
}

// fontAt returns a plain font for an index that the file does not have.
func fontAt(fonts []cellFont, index int) cellFont {
	if index >= len(fonts) {
		return cellFont{}
	}
	return fonts[index]
}

type sheetReader struct {
	shared []string
	styles []cellFont
	// total counts the rows and merges of every sheet.
	total int

	rows     []Row
	isHidden [maxColumns]bool

	row          Row
	line, column int
	value        string
	runIsStruck  bool
}

// escaped is how Excel writes a character that XML cannot hold.
var escaped = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// gather adds to the value in hand, less what is struck out and the pronunciation guides that Japanese names carry.
func (r *sheetReader) gather(e element, text string) {
	isText := e.is("t") && e.parent != "rPh" || e.is("v")
	switch {
	case e.is("strike"):
		r.runIsStruck = e.isOn()
	case e.is("r"):
		r.runIsStruck = false
	case isText && !r.runIsStruck && len(r.value) < maxCell:
		r.value += strings.Clone(text[:min(len(text), maxCell)])
	}
}

func (r *sheetReader) takeValue() string {
	text := escaped.ReplaceAllStringFunc(r.value, func(code string) string {
		n, _ := strconv.ParseUint(strings.Trim(code, "_x"), 16, 16)
		return string(rune(n))
	})
	r.value = ""
	r.runIsStruck = false
	return strings.TrimSpace(lineEnds.Replace(text))
}

func (r *sheetReader) sharedString(e element, text string) error {
	r.gather(e, text)
	if e.is("si") {
		r.shared = append(r.shared, r.takeValue())
	}
	return nil
}

func (r *sheetReader) close(e element, text string) error {
	r.gather(e, text)
	switch {
	case e.is("col") && e.flag("hidden"):
		for column := max(1, e.number("min")); column <= min(maxColumns, e.number("max")); column++ {
			r.isHidden[column-1] = true
		}
	case e.is("c"):
		r.endCell(e)
	case e.is("row"):
		r.endRow(e)
	case e.is("mergeCell"):
		r.merge(e.attr("ref"))
	}
	if r.total > maxRows {
		return fmt.Errorf("the workbook has more than the limit of %d rows", maxRows)
	}
	return nil
}

func (r *sheetReader) endCell(e element) {
	value := r.takeValue()
	index, err := strconv.Atoi(value)
	switch {
	case e.attr("t") == "s" && err == nil && 0 <= index && index < len(r.shared):
		value = r.shared[index]
	case e.attr("t") == "e":
		value = "" // #REF! is nobody's name
	}
	named, _ := placeOf(e.attr("r"))
	r.column = max(r.column+1, named)
	if value == "" || r.column > maxColumns || r.isHidden[r.column-1] {
		return
	}
	r.row.put(r.column-1, value)
	font := fontAt(r.styles, e.number("s"))
	r.row.Struck = r.row.Struck || font.struck
	r.row.Emphasized = r.row.Emphasized || font.bold
}

func (r *sheetReader) endRow(e element) {
	r.line = max(r.line+1, e.number("r"))
	if r.row.Cells != nil {
		r.row.Line = r.line
		r.row.Hidden = e.flag("hidden")
		r.rows = append(r.rows, r.row)
		r.total++
	}
	r.row = Row{}
	r.column = 0
}

// merge repeats the text of a range such as "B2:B4" down the rows that it covers.
func (r *sheetReader) merge(cells string) {
	from, to, _ := strings.Cut(cells, ":")
	column, first := placeOf(from)
	_, last := placeOf(to)
	top, found := slices.BinarySearchFunc(r.rows, first, func(row Row, line int) int { return row.Line - line })
	if !found || column < 1 {
		return
	}
	for below := top + 1; below < len(r.rows) && r.rows[below].Line <= last; below++ {
		r.rows[below].put(column-1, r.rows[top].Cell(column-1))
		r.rows[below].Copied = append(r.rows[below].Copied, column-1)
		r.total++
	}
}

// placeOf returns 3 and 7 for "C7".
func placeOf(reference string) (column, line int) {
	const alphabet = 26
	for _, letter := range reference {
		if letter < 'A' || letter > 'Z' || column > maxColumns {
			break
		}
		column = column*alphabet + int(letter-'A') + 1
	}
	line, _ = strconv.Atoi(strings.TrimLeftFunc(reference, unicode.IsLetter))
	return column, line
}
