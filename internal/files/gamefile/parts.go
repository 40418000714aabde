package gamefile

import (
	"slices"
	"strings"

	"headtable/internal/files/lazyregexp"
	"headtable/internal/slice"
	"headtable/internal/text/rich"
	"headtable/internal/text/typeset"
)

// A Part is a titled stretch of a game's rules.
type Part struct {
	Title  string  `json:"title"`
	Blocks []Block `json:"blocks"`
}

// A Block is a table if it has rows, with the titles of its columns first, and otherwise text.
type Block struct {
	Text    string     `json:"text,omitempty"`
	Heading bool       `json:"heading,omitempty"`
	Bullet  bool       `json:"bullet,omitempty"`
	Number  int        `json:"number,omitempty"`
	Rows    [][]string `json:"rows,omitempty"`
}

// What the reader's list of contents has room for, and a page for a table.
const (
	maxParts   = 9
	titleEms   = 5.8
	maxColumns = 6
	maxCell    = 120
)

// aside is a remark at the end of a heading.
var aside = lazyregexp.New(`^(.+?) \((.+)\)$`)

func partsOf(lines []line) []Part {
	top := -1
	for _, l := range lines {
		if l.heading && (top < 0 || l.Level < top) {
			top = l.Level
		}
	}
	parts := []Part{{Title: "About the game"}}
	for i := 0; i < len(lines); i++ {
		l := lines[i]
		part := &parts[len(parts)-1]
		title := lowered(strings.TrimSuffix(l.Text, ":"), false)
		remark := ""
		if match := aside().FindStringSubmatch(strings.TrimSuffix(l.Text, ":")); match != nil {
			title = lowered(match[1], false)
			remark = "(" + lowered(match[2], false) + ")"
		}
		switch {
		case l.Cells != nil:
			end := i + 1
			for end < len(lines) && lines[end].Cells != nil && !lines[end].apart {
				end++
			}
			part.Blocks = append(part.Blocks, table(lines[i:end])...)
			i = end - 1
		case !l.heading || i == len(lines)-1:
			part.Blocks = append(part.Blocks, Block{Text: l.Text, Bullet: l.Bullet, Number: l.Number})
		// The players and the aim belong together on the first page, which is also the one-minute card.
		case len(parts) == 1 && opening().MatchString(title), l.Level > top || !fitsContents(title) || len(parts) > 1 && lines[i-1].heading:
			part.Blocks = append(part.Blocks, Block{Text: strings.TrimSpace(title + " " + remark), Heading: true})
		case remark != "":
			parts = append(parts, Part{title, []Block{{Text: remark}}})
		default:
			parts = append(parts, Part{Title: title})
		}
	}
	if parts[0].Blocks == nil {
		parts = parts[1:]
	} else if len(parts) == 1 {
		parts[0].Title = "How to play"
	}
	return fewer(parts)
}

func fitsContents(title string) bool {
	lines, whole := typeset.Count(typeset.Safe(title), typeset.Bold, titleEms)
	return whole && lines <= 2
}

// fewer makes the slightest parts into headings within the part before, until the contents fit.
func fewer(parts []Part) (kept []Part) {
	weight := func(i int) int {
		if usualHeading().MatchString(parts[i].Title) {
			return len(parts[i].Blocks) + 100
		}
		return len(parts[i].Blocks)
	}
	order := make([]int, len(parts)-1)
	weights := make([]int, len(parts))
	for i := range order {
		order[i] = i + 1
		weights[i+1] = weight(i + 1)
	}
	slices.SortStableFunc(order, func(a, b int) int { return weights[b] - weights[a] })
	for i, part := range parts {
		if i == 0 || slices.Contains(order[:min(len(order), maxParts-1)], i) {
			kept = append(kept, part)
			continue
		}
		last := &kept[len(kept)-1]
		last.Blocks = append(append(last.Blocks, Block{Text: part.Title, Heading: true}), part.Blocks...)
	}
	return kept
}

// table makes a table of rows, or a list of them if no page could hold it as one.
func table(lines []line) []Block {
	width := 0
	longest := 0
	for _, l := range lines {
		width = max(width, len(l.Cells))
		for _, cell := range l.Cells {
			longest = max(longest, len(cell))
		}
	}
	if len(lines) == 1 || width > maxColumns || longest > maxCell {
		return slice.Map(lines, func(l line) Block { return Block{Text: strings.Join(l.Cells, "; "), Bullet: len(lines) > 1} })
	}
	padded := func(l line) []string { return append(l.Cells, make([]string, width-len(l.Cells))...) }
	return []Block{{Rows: slice.Map(lines, padded)}}
}

// Rules returns the game's parts as the screen and paper take them.
func (g Game) Rules() []rich.Part {
	return slice.Map(g.Parts, func(part Part) rich.Part {
		return rich.Part{Title: part.Title, Blocks: slice.Map(part.Blocks, Block.set)}
	})
}

func (b Block) set() rich.Block {
	text := rich.Text{{Text: b.Text, Strong: b.Heading}}
	if match := fact().FindStringSubmatch(b.Text); match != nil && !b.Heading {
		text = rich.Text{{Text: match[1] + ": ", Strong: true}, {Text: match[2]}}
	}
	switch {
	case len(b.Rows) > 1 && len(b.Rows[0]) > 0:
		table := rich.Table{Columns: b.Rows[0]}
		for _, row := range b.Rows[1:] {
			cells := make([]rich.Cell, len(table.Columns))
			for i := range min(len(row), len(cells)) {
				cells[i].Text = rich.Text{{Text: row[i]}}
			}
			table.Rows = append(table.Rows, cells)
		}
		return table
	case b.Heading:
		return rich.Heading{Text: text}
	case b.Bullet || b.Number > 0:
		return rich.Item{Number: b.Number, Text: text}
	}
	return rich.Paragraph{Text: text}
}
