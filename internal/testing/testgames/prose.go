package testgames

import "headtable/internal/text/rich"

// Prose returns the words of some parts in reading order, for checking that a
// layout has lost none.
func Prose(parts []rich.Part) (texts []string) {
	for _, part := range parts {
		texts = append(texts, part.Title)
		for _, block := range part.Blocks {
			switch b := block.(type) {
			case rich.Paragraph:
				texts = append(texts, b.Text.String())
			case rich.Heading:
				texts = append(texts, b.Text.String())
			case rich.Item:
				texts = append(texts, b.Text.String())
			case rich.Figure:
				texts = append(texts, b.Caption.String())
			case rich.Link:
				texts = append(texts, b.Text.String())
			case rich.Table:
				for _, row := range b.Rows {
					for _, cell := range row {
						texts = append(texts, cell.Text.String())
					}
				}
			}
		}
	}
	return texts
}
