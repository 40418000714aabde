package catalog

import (
	"errors"
	"fmt"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markdown is the source that goldmark's nodes point into.
type markdown []byte

// parseParts reads the subset of Markdown in docs/game-files.md. Anything else
// is an error, so that no words can vanish unnoticed.
func parseParts(source markdown) ([]Part, error) {
	root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	var parts []Part
	for node := root.FirstChild(); node != nil; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok && heading.Level == 2 {
			title, err := source.text(heading, false)
			if err != nil {
				return nil, err
			}
			parts = append(parts, Part{Title: title.String()})
			continue
		}
		if len(parts) == 0 {
			break
		}
		part := &parts[len(parts)-1]
		blocks, err := source.blocks(node)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", part.Title, err)
		}
		part.Blocks = append(part.Blocks, blocks...)
	}
	if len(parts) == 0 {
		return nil, errors.New("the text must start with a ## heading")
	}
	return parts, nil
}

func (m markdown) blocks(node ast.Node) ([]Block, error) {
	switch node := node.(type) {
	case *ast.Paragraph:
		words, err := m.text(node, false)
		return []Block{Paragraph{words}}, err
	case *ast.Heading:
		words, err := m.text(node, true)
		return []Block{Heading{words}}, err
	case *ast.List:
		return m.items(node)
	case *ast.FencedCodeBlock:
		if string(node.Language(m)) == "chart" {
			return []Block{chart{}}, nil
		}
		figure, err := m.figure(node)
		return []Block{figure}, err
	case *tableast.Table:
		table, err := m.table(node)
		return []Block{table}, err
	}
	return nil, unsupported(node)
}

func (m markdown) items(list *ast.List) ([]Block, error) {
	var items []Block
	for node := list.FirstChild(); node != nil; node = node.NextSibling() {
		if node.ChildCount() != 1 || !ast.IsParagraph(node.FirstChild()) && node.FirstChild().Kind() != ast.KindTextBlock {
			return nil, errors.New("a list item must be one paragraph")
		}
		words, err := m.text(node.FirstChild(), false)
		if err != nil {
			return nil, err
		}
		item := Item{Text: words}
		if list.IsOrdered() {
			item.Number = list.Start + len(items)
		}
		items = append(items, item)
	}
	return items, nil
}

func (m markdown) figure(code *ast.FencedCodeBlock) (Figure, error) {
	notation, caption, _ := strings.Cut(string(code.Lines().Value(m)), "\n")
	picture, err := parsePicture(string(code.Language(m)), notation)
	return Figure{picture, plain(strings.Join(strings.Fields(caption), " "))}, err
}

func (m markdown) table(node *tableast.Table) (Table, error) {
	var table Table
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []Cell
		for child := row.FirstChild(); child != nil; child = child.NextSibling() {
			cell, err := m.cell(child)
			if err != nil {
				return table, err
			}
			cells = append(cells, cell)
		}
		if row.Kind() != tableast.KindTableHeader {
			table.Rows = append(table.Rows, cells)
			continue
		}
		for _, cell := range cells {
			table.Columns = append(table.Columns, cell.String())
		}
	}
	return table, nil
}

func (m markdown) cell(node ast.Node) (Cell, error) {
	code, isPicture := node.FirstChild().(*ast.CodeSpan)
	if !isPicture || node.ChildCount() != 1 {
		words, err := m.text(node, false)
		return Cell{Text: words}, err
	}
	words, err := m.text(code, false)
	if err != nil {
		return Cell{}, err
	}
	kind, notation, _ := strings.Cut(words.String(), " ")
	picture, err := parsePicture(kind, notation)
	return Cell{Picture: picture}, err
}

func (m markdown) text(parent ast.Node, strong bool) (Text, error) {
	var words Text
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			s := string(util.UnescapePunctuations(node.Value(m)))
			if node.SoftLineBreak() || node.HardLineBreak() {
				s += " "
			}
			if last := len(words) - 1; last >= 0 && words[last].Strong == strong {
				words[last].Text += s
			} else {
				words = append(words, Span{s, strong})
			}
		case *ast.Emphasis:
			inner, err := m.text(node, true)
			if err != nil {
				return nil, err
			}
			words = append(words, inner...)
		default:
			return nil, unsupported(node)
		}
	}
	return words, nil
}

func unsupported(node ast.Node) error {
	return fmt.Errorf("a game file cannot hold Markdown's %s", node.Kind())
}
