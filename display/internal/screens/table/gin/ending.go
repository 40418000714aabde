package gin

import (
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play/gin"
	"headtable/internal/text/words"
)

var laidOffCaptions = []string{"Laid off", "Off"}

// drawEnding lays out both hands beside the sum.
func (l *layout) drawEnding(f *ui.Frame, room ui.Rect) {
	room.H -= f.Gap
	side := room.CutRight(room.W*0.31, f.Gap)
	button := side.CutTop(f.Bar, f.Gap)
	felt.Ledger(f, side, l.sum())
	switch {
	case l.view.Score.Finished:
		f.Button(button, f.Control*1.3, l.GoOn("Who won?"))
	case l.view.Phase == gin.HandIsOver:
		f.Button(button, f.Control*1.3, l.GoOn("Next hand"))
	default:
		felt.Caption(f, felt.Tray(f, button), "Adding up…")
	}

	halves := room.Grid(1, 2, f.Gap)
	heading := captionHeight(f) * 1.1
	rows, width := l.laidOut(f, room.W)
	width = min(width, (halves[0].H-heading-captionHeight(f)-1.5*f.Gap)/picture.CardHeight)
	for i, seat := range []int{l.opponent(), l.view.Seat} {
		half := halves[i]
		l.drawHeading(f, half.CutTop(heading, f.Gap/2), seat)
		rows[seat].width = width
		rows[seat].headroom = f.Gap / 2
		rows[seat].draw(f, half, func(held piece.Card, r ui.Rect) {
			card := felt.Card(held, r)
			card.From = scene.Point{X: room.X + width, Y: room.Y + width}
			card.IsLit = slices.Contains(l.view.Result.LaidOff(), held)
			f.Piece(card)
		})
	}
}

// laidOut returns each seat's row, and the widest card that suits both.
// Cards that are laid off join the knocker's melds, unless that would make them too small to read.
func (l *layout) laidOut(f *ui.Frame, length ui.MM) (rows []row, width ui.MM) {
	result := l.view.Result
	for _, joinsMelds := range []bool{true, false} {
		rows = []row{rowOf(result, 0, joinsMelds), rowOf(result, 1, joinsMelds)}
		width = min(rows[0].widest(f, length), rows[1].widest(f, length))
		if width*picture.CardRank >= f.MinCap {
			break
		}
	}
	return rows, width
}

func rowOf(result gin.Result, seat int, joinsMelds bool) row {
	hand := result.Hands[seat]
	groups := meldGroups(hand.Melds)
	if joinsMelds {
		for i, meld := range result.Melds(seat) {
			if len(meld) > len(groups[i].cards) {
				groups[i] = group{cards: meld, captions: laidOffCaptions, isGold: true}
			}
		}
	} else if len(hand.LaidOff) > 0 {
		groups = append(groups, group{cards: hand.LaidOff, captions: laidOffCaptions, isGold: true})
	}
	return row{groups: withDeadwood(groups, hand.Deadwood, hand.Points)}
}

func (l *layout) drawHeading(f *ui.Frame, r ui.Rect, seat int) {
	result := l.view.Result
	text := l.Says(seat, "Your cards", "%s’s cards")
	if result.Ending != gin.StockRanLow && seat == result.Knocker {
		text = l.tellKnock()
	}
	f.Figure(r.CutLeft(r.H, f.Gap), l.Face(seat), scene.OnFelt, "")
	f.Label(r, ui.Label{Text: text, Size: f.MinCap * 1.4, Bold: true, Ink: scene.OnFelt, OneLine: true})
}

var bonusNames = map[gin.Ending]string{gin.Undercut: "Undercut", gin.WentGin: "Gin", gin.WentBigGin: "Big Gin"}

// sum takes the lower deadwood from the higher, adds any bonus, and says how far there is to go.
func (l *layout) sum() []felt.Entry {
	result := l.view.Result
	toGo := l.ToGo()
	if result.Ending == gin.StockRanLow {
		return append([]felt.Entry{{Text: "Nobody scores"}}, toGo...)
	}
	winner := result.Knocker
	if result.Ending == gin.Undercut {
		winner = gin.Other(winner)
	}
	deadwoodOf := func(seat, sign int) felt.Entry {
		return felt.Entry{Text: l.Says(seat, "Yours", "%s’s"), Figure: words.Number(sign * result.Hands[seat].Points)}
	}
	var bonus, total felt.Entry
	if result.Bonus > 0 {
		bonus = felt.Entry{Text: bonusNames[result.Ending], Figure: words.Signed(result.Bonus)}
	}
	if l.view.Phase == gin.HandIsOver {
		total = felt.Entry{Text: l.Says(winner, "You score", "%s scores"), Figure: words.Number(result.Points), IsLit: true}
	}
	entries := []felt.Entry{{Text: "Deadwood"}, deadwoodOf(gin.Other(winner), 1), deadwoodOf(winner, -1)}
	if result.Ending != gin.Knocked {
		entries = append(entries, bonus)
	}
	return slices.Concat(entries, []felt.Entry{total}, toGo)
}
