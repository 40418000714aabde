package office

import (
	"strconv"
	"strings"

	"headtable/internal/text/words"
)

// listDepths is how deeply Word's lists nest.
const listDepths = 9

// A level is how the items at one depth of a list are marked.
type level struct {
	// format is "bullet", "none" or a kind of number, and pattern is such as "%1.%2)".
	format, pattern string
	start           int
}

// A design is shared by the lists that count on from one another.
type design struct {
	levels [listDepths]level
	// counts are those of the latest items, where hasBegun says that there has been one.
	counts   [listDepths]int
	hasBegun [listDepths]bool
}

// A list is a design, with changes of its own.
type list struct {
	design string
	levels map[int]*level
	// restarts hold, by depth, the number of the list's first item.
	restarts map[int]int
}

type numbering struct {
	designs map[string]*design
	lists   map[string]*list
}

func (p *pack) readNumbering(part string) (numbering, error) {
	r := &numberingReader{numbering: numbering{map[string]*design{}, map[string]*list{}}, level: &level{}}
	return r.numbering, p.walk(part, visitor{open: r.open})
}

// numberingReader holds whichever design, list, depth and level are being described.
type numberingReader struct {
	numbering
	design *design
	list   *list
	depth  int
	level  *level
}

func (r *numberingReader) open(e element) {
	const most = 5000
	switch {
	case len(r.designs)+len(r.lists) > most:
	case e.is("abstractNum"):
		r.design = &design{}
		r.designs[e.attr("abstractNumId")] = r.design
	case e.is("num"):
		r.list = &list{levels: map[int]*level{}, restarts: map[int]int{}}
		r.lists[e.attr("numId")] = r.list
	case e.is("lvl") && e.parent == "abstractNum":
		r.level = &r.design.levels[min(e.number("ilvl"), listDepths-1)]
		r.level.start = 1
	case e.is("numFmt"):
		r.level.format = e.attr("val")
	case e.is("lvlText"):
		r.level.pattern = e.attr("val")
	case e.is("start"):
		r.level.start = e.number("val")
	case r.list == nil:
	case e.is("abstractNumId"):
		r.list.design = e.attr("val")
	case e.is("lvlOverride"):
		r.depth = e.number("ilvl")
	case e.is("startOverride"):
		r.list.restarts[r.depth] = e.number("val")
	case e.is("lvl"):
		r.level = &level{start: 1}
		r.list.levels[r.depth] = r.level
	}
}

// mark counts a paragraph as the next item of its list, if it has one, and gives it the bullet or number that Word shows.
func (n numbering) mark(p *Paragraph, at look) {
	l := n.lists[at.list]
	if l == nil || n.designs[l.design] == nil {
		return
	}
	d := n.designs[l.design]
	levels := d.levels
	for depth := range levels {
		if own := l.levels[depth]; own != nil {
			levels[depth] = *own
		}
	}
	d.count(l, at.depth, levels[at.depth].start)

	switch own := levels[at.depth]; {
	case own.format == "" || own.format == "none" || p.Level > 0 || p.Text == "":
	case own.format == "bullet":
		p.Bullet = true
	case own.format == "decimal" && at.depth == 0 && d.counts[0] > 0 && strings.Trim(own.pattern, "().%1 ") == "":
		p.Number = d.counts[0]
	default:
		p.Label = d.label(levels, at.depth)
	}
}

func (d *design) count(l *list, depth, start int) {
	switch first, restarts := l.restarts[depth]; {
	case restarts:
		d.counts[depth] = first
		delete(l.restarts, depth)
	case d.hasBegun[depth]:
		d.counts[depth]++
	default:
		d.counts[depth] = start
	}
	d.hasBegun[depth] = true
	clear(d.hasBegun[depth+1:])
}

func (d *design) label(levels [listDepths]level, depth int) string {
	const longest = 40
	label := levels[depth].pattern
	if label == "" || len(label) > longest {
		label = "%" + strconv.Itoa(depth+1) + "."
	}
	for above, l := range levels {
		count := l.start
		if d.hasBegun[above] {
			count = d.counts[above]
		}
		label = strings.ReplaceAll(label, "%"+strconv.Itoa(above+1), written(count, l.format))
	}
	return label
}

// written returns a number in one of Word's formats.
func written(n int, format string) string {
	const mostInLetters = 200
	if n < 1 || n > mostInLetters {
		return strconv.Itoa(n)
	}
	switch format {
	case "lowerLetter":
		return letters(n)
	case "upperLetter":
		return strings.ToUpper(letters(n))
	case "lowerRoman":
		return roman(n)
	case "upperRoman":
		return strings.ToUpper(roman(n))
	case "ordinal":
		return words.Ordinal(n)
	}
	return strconv.Itoa(n)
}

// letters counts as Word does: after z come aa and bb.
func letters(n int) string {
	const alphabet = "abcdefghijklmnopqrstuvwxyz"
	laps := (n - 1) / len(alphabet)
	place := (n - 1) % len(alphabet)
	return strings.Repeat(alphabet[place:place+1], laps+1)
}

func roman(n int) (text string) {
	numerals := []struct {
		value int
		text  string
	}{{100, "c"}, {90, "xc"}, {50, "l"}, {40, "xl"}, {10, "x"}, {9, "ix"}, {5, "v"}, {4, "iv"}, {1, "i"}}
	for _, numeral := range numerals {
		for ; n >= numeral.value; n -= numeral.value {
			text += numeral.text
		}
	}
	return text
}
