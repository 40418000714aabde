package patience

import (
	"fmt"
	"strings"

	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/felt"
	"headtable/internal/machine/device"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/patience"
	"headtable/internal/text/words"
)

func (l *layout) Prompt() string {
	switch {
	case l.question.isWhichCard:
		return "Which card? Tap\u00a0a\u00a0lit\u00a0one."
	case l.question.isWhereTo():
		return "Where to? Tap a lit place."
	case !l.view.CanTurn():
		return "Tap a card to\u00a0move\u00a0it."
	case len(l.view.Stock) == 0:
		return "Tap a card, or the arrow."
	}
	return "Tap a card to move it, or tap the deck."
}

func (l *layout) Tell(e play.Event) table.News {
	card := e.Move.Card()
	news := table.News{Sound: device.CardSound}
	switch verb := e.Move.Verb(); {
	case verb == patience.Deal && l.view.Deal == 0:
		return table.News{}
	case verb == patience.Deal:
		news.Text = fmt.Sprintf("This is deal %d of %d.", l.view.Deal+1, l.Score().Length)
	case verb == patience.GiveUp:
		return table.News{Text: "That is as far as this deal goes."}
	case verb == patience.Show:
		return table.News{Text: fmt.Sprintf("Up comes the %s.", card), IsEvident: true}
	case l.view.IsDealOver:
		news.Text = "Every card is on its foundation!"
	case e.Seat == play.House && (!l.hasCells() || l.Turn() == play.House):
	case l.Turn() == play.House && !l.hasCells():
		news.Text = "You have done it! The rest is easy."
	case verb == patience.TurnStock && len(l.view.Waste) == 0:
		news.Text = "The deck starts again."
	case verb == patience.SendHome:
		news.Text = fmt.Sprintf("The %s goes up.", card)
	case verb == patience.Park:
		news.Text = fmt.Sprintf("The %s is in a free cell.", card)
	case verb == patience.Move:
		news.Text = fmt.Sprintf("You moved the %s.", card)
	}
	return news
}

func (l *layout) ReadHand() string {
	if l.hasCells() {
		return l.readCells()
	}
	stock := fmt.Sprintf("The deck has %s.", words.Count(len(l.view.Stock), "card"))
	if len(l.view.Waste) == 0 {
		return stock
	}
	return fmt.Sprintf("The %s is on top of the waste. %s", patience.Top(l.view.Waste), stock)
}

func (l *layout) readCells() string {
	held := play.Without(l.view.Cells, piece.Card{})
	if len(held) == 0 {
		return "The free cells are all empty."
	}
	return fmt.Sprintf("The free cells hold %s. You have %s left.", felt.NameCards(held), words.Count(l.view.EmptyCells(), "empty cell"))
}

func (l *layout) ReadTable() string {
	var sentences []string
	for at, column := range l.view.Columns {
		sentences = append(sentences, readColumn(at+1, column))
	}
	var tops []piece.Card
	for _, suit := range []byte(piece.Suits) {
		if cards := l.view.Foundation(suit); cards != nil {
			tops = append(tops, patience.Top(cards))
		}
	}
	foundations := "The foundations are empty."
	if tops != nil {
		foundations = fmt.Sprintf("The foundations have reached %s.", felt.NameCards(tops))
	}
	return strings.Join(append(sentences, foundations), " ")
}

func readColumn(number int, column patience.Column) string {
	if len(column.Up) == 0 {
		return fmt.Sprintf("Column %d is empty.", number)
	}
	shown := fmt.Sprintf("Column %d has the %s.", number, column.Up[0])
	switch {
	case len(column.Run()) < len(column.Up):
		shown = fmt.Sprintf("Column %d has %s.", number, felt.NameCards(column.Up))
	case len(column.Up) > 1:
		shown = fmt.Sprintf("Column %d runs from the %s to the %s.", number, column.Up[0], patience.Top(column.Up))
	}
	if len(column.Down) == 0 {
		return shown
	}
	return fmt.Sprintf("%s It hides %s.", shown, words.Count(len(column.Down), "card"))
}
