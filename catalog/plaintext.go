package catalog

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"headtable/internal/slice"
	"headtable/internal/text/rich"
)

// PlainText returns the game's whole rules as text, with its pictures in words.
func (g *Game) PlainText() (string, error) {
	parts, err := g.Rules(nil)
	if err != nil {
		return "", err
	}
	var out strings.Builder
	out.WriteString(underline(g.Name, "="))
	for _, part := range parts {
		out.WriteString("\n" + underline(part.Title, "-"))
		inList := false
		for _, block := range part.Blocks {
			if _, needsScreen := block.(rich.Trial); needsScreen {
				continue
			}
			_, isItem := block.(rich.Item)
			if !isItem || !inList {
				out.WriteString("\n")
			}
			inList = isItem
			out.WriteString(blockText(block) + "\n")
		}
	}
	return out.String(), nil
}

func underline(title, mark string) string {
	return title + "\n" + strings.Repeat(mark, utf8.RuneCountInString(title)) + "\n"
}

func blockText(block rich.Block) string {
	switch b := block.(type) {
	case rich.Paragraph:
		return b.Text.String()
	case rich.Heading:
		return b.Text.String() + ":"
	case rich.Item:
		if b.Number == 0 {
			return "- " + b.Text.String()
		}
		return fmt.Sprintf("%d. %s", b.Number, b.Text)
	case rich.Figure:
		return strings.TrimSpace(fmt.Sprintf("[%s] %s", b.Picture, b.Caption))
	case rich.Link:
		return fmt.Sprintf("%s: %s", b.Name, b.Text)
	case rich.Table:
		return tableText(b)
	}
	return ""
}

func tableText(table rich.Table) string {
	rows := [][]string{table.Columns}
	for _, row := range table.Rows {
		rows = append(rows, slice.Map(row, rich.Cell.String))
	}
	widths := make([]int, len(table.Columns))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	lines := make([]string, len(rows))
	for r, row := range rows {
		for i, cell := range row {
			lines[r] += fmt.Sprintf("  %-*s", widths[i], cell)
		}
		lines[r] = strings.TrimRight(lines[r], " ")
	}
	return strings.Join(lines, "\n")
}
