package bunco

import (
	"slices"

	"headtable/display/internal/screens/shared/printdialog"
	"headtable/display/internal/ui"
	"headtable/internal/paper"
	"headtable/internal/text/rich"
)

// printButton offers the honors once the evening is over, and before that what the tables need.
func (e *evening) printButton() ui.Button {
	return e.night.Prints.Button(func() []printdialog.Offer { return e.inFull().offers() })
}

// inFull returns the evening with whole names, only to be read.
func (e *evening) inFull() *evening { return e.night.newEvening(e.night.Meet(e.InFull())) }

func (e *evening) offers() []printdialog.Offer {
	prints := e.night.Prints
	date := prints.Date(e.Game)
	report := func(what string, parts []rich.Part) []printdialog.Offer {
		return printdialog.Report(what, title, date, parts)
	}
	if e.Match().Finished {
		return append(report("Honors", e.honors()), prints.Certificates("Certificates", e.Game, e.certificates())...)
	}
	tables := len(e.state().Tables)
	names := e.NamesForTallies()
	signs := printdialog.One("Table signs", func(size paper.Size) paper.Document { return paper.Signs(size, tables) })
	pads := printdialog.One("Table pads", func(size paper.Size) paper.Document { return paper.BuncoPad(paper.Format{Size: size, Large: true}) })
	pads.Copies = tables
	return slices.Concat(
		report("Seating", e.seating()),
		report("Standings", e.standings()),
		[]printdialog.Offer{signs, pads},
		printdialog.Both("Tallies", func(f paper.Format) (paper.Document, error) { return paper.BuncoTallies(f, names), nil }))
}
