// Package rich holds text to be read at length, with its headings, lists, tables and pictures.
package rich

import (
	"strings"

	"headtable/internal/slice"
)

// A Part is a titled stretch of reading, such as "Set-up".
type Part struct {
	Title  string
	Blocks []Block
}

// A Block is a [Paragraph], [Heading], [Item], [Table], [Figure], [Link] or [Trial].
type Block interface{ block() }

// A Paragraph is running text.
type Paragraph struct{ Text Text }

// A Heading divides a part.
type Heading struct{ Text Text }

// An Item is one entry of a list: a step, or a bullet if Number is 0.
type Item struct {
	Number int
	Text   Text
}

// A Table has a title for each column and rows of that many cells.
type Table struct {
	Columns []string
	Rows    [][]Cell
}

// A Cell holds a picture if Picture is not nil, and text otherwise.
type Cell struct {
	Text    Text
	Picture *Picture
}

// A Figure is a picture with a caption, which may be empty.
type Figure struct {
	Picture *Picture
	Caption Text
}

// A Link leads to a related game, and says how that game differs.
type Link struct {
	// ID and Name are the game's.
	ID, Name string
	Text     Text
}

// A Trial offers to count a learner's own dice or cards.
type Trial struct{}

// A Chart marks where a scorer's chart goes. The catalog puts a [Table] in its place.
type Chart struct{}

func (Trial) block()     {}
func (Chart) block()     {}
func (Paragraph) block() {}
func (Heading) block()   {}
func (Item) block()      {}
func (Table) block()     {}
func (Figure) block()    {}
func (Link) block()      {}

// Text is a stretch of words, some of which may be strong.
type Text []Span

// A Span is words of one weight.
type Span struct {
	Text   string
	Strong bool
}

// Words returns text with nothing strong in it.
func Words(s string) Text { return Text{{Text: s}} }

func (t Text) String() string {
	var s strings.Builder
	for _, span := range t {
		s.WriteString(span.Text)
	}
	return s.String()
}

func (c Cell) String() string {
	if c.Picture != nil {
		return c.Picture.String()
	}
	return c.Text.String()
}

// Line returns a paragraph that starts in bold.
func Line(strong, rest string) Block {
	return Paragraph{Text: Text{{Text: strong, Strong: true}, {Text: rest}}}
}

// Plain returns a paragraph of plain words.
func Plain(text string) Block { return Paragraph{Text: Words(text)} }

// Row returns a table's row of plain words.
func Row(texts ...string) []Cell {
	return slice.Map(texts, func(text string) Cell { return Cell{Text: Words(text)} })
}
