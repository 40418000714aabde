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

	"headtable/internal/slice"
	"headtable/internal/text/rich"
)

// markdown is the source that goldmark's nodes point into.
type markdown []byte

// parseParts reads the subset of Markdown in docs/game-files.md. Anything else
// is an error, so that no words can vanish unnoticed.
func parseParts(source markdown) ([]rich.Part, error) {
	root := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	var parts []rich.Part
	for node := root.FirstChild(); node != nil; node = node.NextSibling() {
		if heading, ok := node.(*ast.Heading); ok && heading.Level == 2 {
			title, err := source.text(heading, false)
			if err != nil {
				return nil, err
			}
			parts = append(parts, rich.Part{Title: title.String()})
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

func (m markdown) blocks(node ast.Node) ([]rich.Block, error) {
	switch node := node.(type) {
	case *ast.Paragraph:
		words, err := m.text(node, false)
		return []rich.Block{rich.Paragraph{Text: words}}, err
	case *ast.Heading:
		words, err := m.text(node, true)
		return []rich.Block{rich.Heading{Text: words}}, err
	case *ast.List:
		return m.items(node)
	case *ast.FencedCodeBlock:
		switch string(node.Language(m)) {
		case "chart":
			return []rich.Block{rich.Chart{}}, nil
		case "counter":
			return []rich.Block{rich.Trial{}}, nil
		}
		figure, err := m.figure(node)
		return []rich.Block{figure}, err
	case *tableast.Table:
		table, err := m.table(node)
		return []rich.Block{table}, err
	}
	return nil, unsupported(node)
}

func (m markdown) items(list *ast.List) ([]rich.Block, error) {
	var items []rich.Block
	for node := list.FirstChild(); node != nil; node = node.NextSibling() {
		if node.ChildCount() != 1 || !ast.IsParagraph(node.FirstChild()) && node.FirstChild().Kind() != ast.KindTextBlock {
			return nil, errors.New("a list item must be one paragraph")
		}
		words, err := m.text(node.FirstChild(), false)
		if err != nil {
			return nil, err
		}
		item := rich.Item{Text: words}
		if list.IsOrdered() {
			item.Number = list.Start + len(items)
		}
		items = append(items, item)
	}
	return items, nil
}

func (m markdown) figure(code *ast.FencedCodeBlock) (rich.Figure, error) {
	notation, caption, _ := strings.Cut(string(code.Lines().Value(m)), "\n")
	picture, err := rich.ParsePicture(string(code.Language(m)), notation)
	return rich.Figure{Picture: picture, Caption: rich.Words(strings.Join(strings.Fields(caption), " "))}, err
}

func (m markdown) table(node *tableast.Table) (rich.Table, error) {
	var table rich.Table
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []rich.Cell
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
		table.Columns = slice.Map(cells, rich.Cell.String)
	}
	return table, nil
}

func (m markdown) cell(node ast.Node) (rich.Cell, error) {
	code, isPicture := node.FirstChild().(*ast.CodeSpan)
	if !isPicture || node.ChildCount() != 1 {
		words, err := m.text(node, false)
		return rich.Cell{Text: words}, err
	}
	words, err := m.text(code, false)
	if err != nil {
		return rich.Cell{}, err
	}
	kind, notation, _ := strings.Cut(words.String(), " ")
	picture, err := rich.ParsePicture(kind, notation)
	return rich.Cell{Picture: picture}, err
}

func (m markdown) text(parent ast.Node, strong bool) (rich.Text, error) {
	var words rich.Text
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
				words = append(words, rich.Span{Text: s, Strong: strong})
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
