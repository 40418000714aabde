package score

import (
	"cmp"
	"slices"

	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/screens/shared/printdialog"
	"headtable/display/internal/ui"
	"headtable/internal/paper"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
)

// printButton offers the sheet so far, or the final result.
func (s *standings) printButton() ui.Button {
	g := s.game
	prints := s.launcher.uses.Prints
	return prints.Button(func() []printdialog.Offer {
		if !g.Match().Finished {
			return g.sheetOffers(prints.Date(g.Game) + ". The game so far.")
		}
		whole := g.InFull()
		offers := g.sheetOffers(prints.Date(g.Game) + ". " + result(whole))
		return append(offers, prints.Certificates("Winner’s certificate", whole, wins(whole, prints.GameName(whole)))...)
	})
}

func wins(g *scorebook.Game, name string) (honors []printdialog.Honor) {
	m := g.Match()
	for _, side := range m.Winners {
		feat := "won " + name
		if g.Match().CountsPoints {
			feat += " with " + words.Count(m.Totals[side], "point")
		}
		for _, seat := range m.SideSeats()[side] {
			honors = append(honors, printdialog.Honor{Title: "Winner", Name: m.Players[seat], For: feat})
		}
	}
	return honors
}

func (g *game) sheetOffers(subtitle string) []printdialog.Offer {
	title := g.Title()
	sides := g.InFull().Match().Sides
	rows := append(slices.Clip(g.sheet().rows), rowOf("Total", g.Totals()))
	return printdialog.Both("Score sheet", func(f paper.Format) (paper.Document, error) {
		return paper.Report(f, title, subtitle, sheetParts(sides, rows, f.Large)...), nil
	})
}

// sheetParts makes tables of the sheet, with as many players in each as go across a page.
func sheetParts(sides []string, rows []row, large bool) (parts []rich.Part) {
	across := 6
	if large {
		across = 3
	}
	for first := 0; first < len(sides); first += across {
		last := min(len(sides), first+across)
		table := rich.Table{Columns: append([]string{""}, sides[first:last]...)}
		for i, r := range rows {
			cell := func(text string) rich.Cell {
				return rich.Cell{Text: rich.Text{{Text: cmp.Or(text, " "), Strong: i == len(rows)-1}}}
			}
			cells := []rich.Cell{cell(r.label)}
			for _, c := range r.cells[first:last] {
				cells = append(cells, cell(c.text))
			}
			table.Rows = append(table.Rows, cells)
		}
		parts = append(parts, rich.Part{Title: "Score sheet", Blocks: []rich.Block{table}})
	}
	return parts
}

// rowOf returns a row that no entry is behind.
func rowOf(label string, texts []string) row {
	r := row{label: label}
	for _, text := range texts {
		r.cells = append(r.cells, mark{text, noEntry})
	}
	return r
}
