package gamefile

import (
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"headtable/internal/files/lazyregexp"
	"headtable/internal/files/office"
)

// A line is a paragraph, a heading, an item or a row of a table, with its markup taken off.
type line struct {
	office.Paragraph
	// apart means that a blank line came before it, and stressed that it was bold or led by an emoji.
	apart, stressed bool
	// heading is set once the whole text has been seen.
	heading bool
}

func (l line) plain() bool { return l.Cells == nil && !l.Bullet && l.Number == 0 && l.Label == "" }

// readLines returns the lines of a text, Markdown or Word file that have words in them, and notes on what it left out.
func readLines(r io.Reader) (lines []line, notes []string, err error) {
	file, err := office.Read(r)
	if err != nil {
		return nil, nil, err
	}
	switch file.Kind {
	case office.Excel:
		return nil, nil, errors.New("this is an Excel file; a game needs a Word or text file")
	case office.Text:
		file.Paragraphs = []office.Paragraph{{Text: file.Text}}
	}
	b := &lineBuilder{wraps: file.Kind == office.Text}
	for _, p := range file.Paragraphs {
		if len(p.Cells) > 1 {
			b.add(line{Paragraph: p})
		} else {
			b.readEach(p)
		}
	}
	return b.finish(), append(file.Notes, b.symbols.notes()...), nil
}

// readEach reads each line of a paragraph, of which only the first is an item.
func (b *lineBuilder) readEach(p office.Paragraph) {
	whole := p.Text + p.Cell(0)
	if p.Label != "" {
		whole = p.Label + " " + whole
	}
	p.Cells = nil
	for text := range strings.SplitSeq(whole, "\n") {
		p.Text = text
		b.read(line{Paragraph: p})
		p.Bullet = false
		p.Number = 0
		p.Label = ""
	}
}

type lineBuilder struct {
	// wraps means that one paragraph may run over several lines.
	wraps bool
	lines []line
	apart bool
	// rest holds the lines that carry the last one on.
	rest    []string
	symbols symbols
}

var (
	hashes    = lazyregexp.New(`^(#{1,6})\s+(.*?)[\s#]*$`)
	underline = lazyregexp.New(`^(={3,}|-{3,})$`)
	rule      = lazyregexp.New("^([-=_*|:+~`\\s]|```\\w*)*$")
	bullet    = lazyregexp.New(`^([-*+–—]\s+|o\t|[•·▪◦●○■‣\x{f0b7}]\s*)`)
	addition  = lazyregexp.New(`^\+\s+\d`)
	number    = lazyregexp.New(`^\(?(\d{1,3})[.)]\s+`)
	allBold   = lazyregexp.New(`^(\*\*[^*]+\*\*|__[^_]+__):?$`)
	tabs      = lazyregexp.New(`\t+`)
	markup    = lazyregexp.New(`!?\[([^\]]*)\]\([^)]*\)|\*\*|\b__([^_\s][^_]*)__\b|` + "`" + `|\B\*(\S(?:[^*]*\S)?)\*\B|\b_([^_\s](?:[^_]*[^_\s])?)_\b|\\([[:punct:]])|^>\s*`)
)

var underlineLevels = map[byte]int{'=': 1, '-': 2}

func (b *lineBuilder) read(l line) {
	text := strings.TrimSpace(strings.ReplaceAll(l.Text, "\u00a0", " "))
	last := len(b.lines) - 1
	if rule().MatchString(text) {
		if underline().MatchString(text) && last >= 0 && !b.apart && b.rest == nil && b.lines[last].plain() && isShort(b.lines[last].Text) {
			b.lines[last].Level = underlineLevels[text[0]]
		}
		b.apart = b.apart || !strings.Contains(text, "|")
		return
	}
	if match := hashes().FindStringSubmatch(text); match != nil {
		text = match[2]
		l.Level = len(match[1])
	} else if match := number().FindStringSubmatch(text); match != nil {
		text = text[len(match[0]):]
		l.Number, _ = strconv.Atoi(match[1])
	} else if mark := bullet().FindString(text); mark != "" && !addition().MatchString(text) {
		text = text[len(mark):]
		l.Bullet = true
	} else if strings.HasPrefix(text, "|") || strings.Contains(text, " | ") {
		l.Cells = strings.Split(strings.Trim(text, "|"), "|")
	} else if strings.Contains(text, "\t") && !strings.Contains(text, ":\t") {
		l.Cells = tabs().Split(text, -1)
	}
	l.Text = text
	l.stressed = l.Bold || allBold().MatchString(text)
	b.add(l)
}

func (b *lineBuilder) add(l line) {
	first, _ := utf8.DecodeRuneInString(l.Text)
	l.Text = b.symbols.clean(l.Text)
	l.apart = b.apart
	l.stressed = l.stressed || isEmoji(first)
	for i := range l.Cells {
		l.Cells[i] = b.symbols.clean(oneLine(l.Cells[i]))
	}
	if l.Cells != nil {
		l.Text = strings.TrimSpace(strings.Join(l.Cells, " "))
	}
	b.apart = l.Text == ""
	if b.apart {
		return
	}
	if b.carriesOn(l) {
		b.rest = append(b.rest, l.Text)
		return
	}
	b.lines = append(b.finish(), l)
}

// carriesOn reports whether l is the rest of a sentence that an editor broke at its margin.
func (b *lineBuilder) carriesOn(l line) bool {
	const margin = 60
	if !b.wraps || len(b.lines) < 2 || l.apart || !l.plain() || l.Level > 0 || l.stressed || fact().MatchString(l.Text) {
		return false
	}
	before := b.lines[len(b.lines)-1]
	if b.rest != nil {
		before.Text = b.rest[len(b.rest)-1]
	}
	first, _ := utf8.DecodeRuneInString(l.Text)
	return before.Cells == nil && before.Level == 0 && !endsSentence().MatchString(before.Text) && !isTitleCase(l.Text) &&
		(unicode.IsLower(first) && len(before.Text) > margin/2 || len(before.Text) > margin && strings.ContainsAny(l.Text, ".!?"))
}

func (b *lineBuilder) finish() []line {
	if b.rest != nil {
		b.lines[len(b.lines)-1].Text += " " + strings.Join(b.rest, " ")
	}
	b.rest = nil
	return b.lines
}

var lineInCell = lazyregexp.New(`([^\s.,;:!?])[ \t]*\n\s*`)

// oneLine keeps a cell's lines apart, so that 100 over 50 is not read as one number.
func oneLine(cell string) string { return lineInCell().ReplaceAllString(cell, "$1; ") }
