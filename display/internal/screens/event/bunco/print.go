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
		offers := report("Honors", e.honors())
		if earned := e.certificates(); earned != nil {
			offers = append(offers, prints.Certificates("Certificates", e.Game, earned))
		}
		return offers
	}
	tables := len(e.state().Tables)
	names := e.NamesForTallies()
	pad := func(size paper.Size) (paper.Document, error) {
		return paper.BuncoPad(paper.Format{Size: size, Large: true}), nil
	}
	signs := func(size paper.Size) (paper.Document, error) { return paper.Signs(size, tables), nil }
	return slices.Concat(
		report("Seating", e.seating()),
		report("Standings", e.standings()),
		[]printdialog.Offer{{Label: "Table signs", Make: signs}, {Label: "Table pads", Make: pad, Copies: tables}},
		printdialog.Both("Tallies", func(f paper.Format) (paper.Document, error) { return paper.BuncoTallies(f, names), nil }))
}
