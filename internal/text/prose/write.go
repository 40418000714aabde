package prose

import "headtable/catalog"

// Line returns a paragraph that starts in bold.
func Line(strong, rest string) catalog.Block {
	return catalog.Paragraph{Text: catalog.Text{{Text: strong, Strong: true}, {Text: rest}}}
}

// Plain returns a paragraph of plain words.
func Plain(text string) catalog.Block { return catalog.Paragraph{Text: catalog.Text{{Text: text}}} }

// Row returns a table's row of plain words.
func Row(texts ...string) (row []catalog.Cell) {
	for _, text := range texts {
		row = append(row, catalog.Cell{Text: catalog.Text{{Text: text}}})
	}
	return row
}
