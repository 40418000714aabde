package gin

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play/gin"
)

// drawEnding lays out both hands between the headline and the sum. The button lies where the next hand has nothing to choose.
func (l *layout) drawEnding(f *ui.Frame, room ui.Rect) {
	room.H -= f.Margin
	if f.Class != ui.Small { // there the top bar says it, and the cards need the height
		l.drawHeadline(f, room.CutTop(max(ui.Height(2, f.MinCap), room.H*0.12), f.Gap/2))
	}
	foot := room.CutBottom(max(f.Target, room.H*0.13), f.Gap/2)
	button := foot.CutRight(foot.W*0.27, f.Gap)
	if f.Class == ui.Small {
		f.Label(foot.CutTop(foot.H/2, 0), ui.Label{Text: l.story(), Size: f.MinCap, Ink: scene.OnFelt, Align: ui.Center, OneLine: true})
	}
	f.Label(foot, ui.Label{Text: l.sum(), Size: f.MinCap * 1.5, Bold: true, Ink: scene.OnFelt, Align: ui.Center, OneLine: true})
	switch {
	case l.view.Score.Finished:
		f.Button(button, f.Control*1.3, l.GoOn("Who won?"))
	case l.view.Phase == gin.HandIsOver:
		f.Button(button, f.Control*1.3, l.GoOn("Next hand"))
	}
	l.drawBothHands(f, room)
}

func (l *layout) drawBothHands(f *ui.Frame, room ui.Rect) {
	owners := room.CutLeft(room.W*0.17, f.Gap).Grid(1, 2, f.Gap)
	halves := room.Grid(1, 2, f.Gap)
	seats := []int{l.opponent(), l.view.Seat}
	width := (halves[0].H - trayHeight(f, 0)) / picture.CardHeight
	rows := make([]row, len(seats))
	for i, seat := range seats {
		rows[i] = row{groups: groupsOf(l.view.Result.Hands[seat]), width: width}
		rows[i].fit(f, room.W)
		width = rows[i].width
	}
	for i, seat := range seats {
		l.drawOwner(f, owners[i], seat)
		rows[i].width = width
		rows[i].fit(f, room.W)
		rows[i].draw(f, halves[i], func(held piece.Card, r ui.Rect) {
			card := felt.Card(held, r)
			card.From = owners[i].Center()
			f.Piece(card)
		})
	}
}

// drawHeadline says who scores, beside how the hand ended.
func (l *layout) drawHeadline(f *ui.Frame, r ui.Rect) {
	story := r.CutRight(r.W*0.4, f.Gap)
	f.Label(r, ui.Label{Text: l.headline(), Size: r.H * 0.65, Bold: true, Ink: scene.OnFelt, OneLine: true})
	f.Label(story, ui.Label{Text: l.story(), Size: captionSize(f), Ink: scene.OnFelt, Align: ui.Right})
}

func (l *layout) headline() string {
	result := l.view.Result
	switch {
	case result.Ending == gin.StockRanLow:
		return "Nobody scores"
	case l.view.Phase != gin.HandIsOver:
		return "The hand is over"
	}
	return l.Says(result.Winner, "You score %d", "%s scores %d", result.Points)
}

func (l *layout) story() string {
	result := l.view.Result
	switch {
	case result.Ending == gin.StockRanLow:
		return fmt.Sprintf("Only %d cards are left in the stock.", gin.LastInStock)
	case len(result.LaidOff()) > 0:
		knock := l.Says(result.Knocker, "You knock.", "%s knocks.")
		return knock + " " + l.tellLayOff(gin.Other(result.Knocker), countCards(result.LaidOff()))
	}
	return l.tellKnock()
}

// sum takes the lower deadwood from the higher, and adds any bonus.
func (l *layout) sum() string {
	result := l.view.Result
	switch {
	case result.Ending == gin.StockRanLow:
		return "This hand is a draw."
	case l.view.Phase != gin.HandIsOver:
		return "Adding up…"
	}
	name := l.Name(l.opponent())
	theirs := result.Hands[l.opponent()].Points
	yours := result.Hands[l.view.Seat].Points
	difference := fmt.Sprintf("%s’s %d − your %d", name, theirs, yours)
	if result.Winner != l.view.Seat {
		difference = fmt.Sprintf("Your %d − %s’s %d", yours, name, theirs)
	}
	if result.Bonus > 0 {
		return fmt.Sprintf("%s + bonus %d = %d", difference, result.Bonus, result.Points)
	}
	return fmt.Sprintf("%s = %d", difference, result.Points)
}
