package bingo

import (
	"fmt"

	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/printdialog"
	"headtable/display/internal/ui"
	"headtable/internal/event/bingo"
	"headtable/internal/paper"
	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
)

const (
	usualCards = 24
	mostCards  = 200
)

// askCards asks where to start too, so that a second batch need not repeat the first.
func (h *hall) askCards() {
	askFirst := func(count int) {
		h.Nav.Push(&dialog.Numbering{
			Nav: h.Nav, Title: "Start from which card?", Prompt: "The first card’s number",
			Least: 1, Most: bingo.LastCard - count + 1, Number: ui.Offer(1),
			Done: func(first int) { h.offerCards(ui.Range(first, first+count-1)) },
		})
	}
	h.Nav.Push(&dialog.Numbering{
		Nav: h.Nav, Title: "How many cards?", Prompt: "Cards to print",
		Least: 1, Most: mostCards, Number: ui.Offer(usualCards), Done: askFirst,
	})
}

func (h *hall) offerCards(numbers []int) {
	offers := slice.Map([]int{1, 2, 4}, func(perPage int) printdialog.Offer {
		label := fmt.Sprintf("%s to a page", words.Count(perPage, "card"))
		return printdialog.One(label, func(size paper.Size) paper.Document { return paper.BingoCards(size, numbers, perPage) })
	})
	h.Prints.Offer(offers...)
}

func (a *afternoon) printButton() ui.Button {
	prints := a.hall.Prints
	return prints.Button(func() []printdialog.Offer {
		whole := a.InFull().Match()
		offers := printdialog.Report("Winners", "Bingo winners", prints.Date(a.Game), winnerList("Game by game", whole))
		return append(offers, prints.Certificates("Certificates", a.Game, certificates(whole))...)
	})
}

func certificates(m *scorers.Match) (earned []printdialog.Honor) {
	for _, player := range m.Winners {
		feat := "won " + words.Count(m.Totals[player], "game") + " of Bingo"
		earned = append(earned, printdialog.Honor{Title: "Bingo!", Name: m.Players[player], For: feat})
	}
	return earned
}
