package hearts

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/screens/table/tricktable"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/hearts"
)

var noCard piece.Card

// passPlaces returns where passed cards lie, and the room under them for a few words.
func passPlaces(f *ui.Frame, middle ui.Rect) (places []ui.Rect, caption ui.Rect) {
	const across = hearts.ToPass + 0.12
	captionHeight := ui.Height(1, f.MinCap*(1.1+0.2*ui.MM(f.Class)))
	width := min(middle.W/across, (middle.H-captionHeight-f.Gap)/picture.CardHeight)
	room := middle.Middle(middle.W, width*picture.CardHeight+f.Gap/2+captionHeight)
	caption = room.CutBottom(captionHeight, 0)
	return felt.Fan(room, hearts.ToPass, width), caption
}

// drawPickingInRows gives the felt to the hand, where one row of thirteen would be too narrow to pick from.
func (l *layout) drawPickingInRows(f *ui.Frame, p tricktable.Places) {
	const (
		rows = 2
		// rowHeight is in card widths, and leaves room to lift one.
		rowHeight = picture.CardHeight + 0.15
	)
	tray := p.Above
	p.IsFanned = false
	p.Seats[l.view.To] = p.Below.Middle(p.Below.W, p.Corner.H)
	l.DrawSeat(f, p, l.view.To, l.Name(l.view.To), l.total(l.view.To))
	var hand []tricktable.Held
	cards := l.view.Hand
	inARow := ui.Groups(len(cards), rows)
	for i, row := range p.Wide.Grid(1, rows, 0) {
		p.Hand = row
		p.CardWidth = row.H / rowHeight
		hand = append(hand, l.hold(f, p, cards[i*inARow:min(len(cards), (i+1)*inARow)])...)
	}
	p.Hand = p.Wide
	l.drawPicking(f, p, tray, hand)
}

// hold lays out a row of cards to pick from, with the hint's lifted.
func (l *layout) hold(f *ui.Frame, p tricktable.Places, cards []piece.Card) []tricktable.Held {
	next := l.nextForHint()
	return l.Hold(f, p, cards, func(card piece.Card) tricktable.Stance {
		if card == next {
			return tricktable.Lifted
		}
		return tricktable.Standing
	})
}

// drawPicking moves each card that is tapped to the tray, from where another tap brings it back.
func (l *layout) drawPicking(f *ui.Frame, p tricktable.Places, tray ui.Rect, hand []tricktable.Held) {
	places, caption := passPlaces(f, tray)
	next := l.nextForHint()
	felt.Caption(f, caption, fmt.Sprintf("For %s", l.Name(l.view.To)))
	for i, card := range l.picked {
		if card == noCard {
			f.EmptyPlace(places[i], "")
			continue
		}
		held := tricktable.Held{Piece: felt.Card(card, places[i])}
		held.Do = func() { l.putBack(i) }
		held.Drops = []ui.Drop{{Rect: p.Hand, Do: held.Do}}
		if card == next {
			held.Point()
		}
		held.Draw(f)
	}
	for i, card := range l.view.Hand {
		if slices.Contains(l.picked, card) {
			continue
		}
		held := hand[i]
		held.Do = func() { l.pick(card) }
		held.Drops = []ui.Drop{{Rect: tray, Do: held.Do}}
		if card == next {
			held.Point()
		}
		held.Draw(f)
	}
	if l.toPick() == 0 {
		pass := ui.Action("Pass them", func() { l.Play(play.CardMoves(hearts.Give, l.picked)...) })
		if next == noCard {
			pass.Ink = scene.Accent
			pass.Key = input.KeyEnter
		}
		f.Button(p.Corner, f.Control, pass)
	}
}

// nextForHint returns the card to tap next on the way to the hint's three, if there is one.
func (l *layout) nextForHint() piece.Card {
	if l.Hint() == "" {
		return noCard
	}
	wanted := l.view.Riskiest()
	for _, card := range l.picked {
		if l.toPick() == 0 && !slices.Contains(wanted, card) {
			return card
		}
	}
	for _, card := range wanted {
		if !slices.Contains(l.picked, card) {
			return card
		}
	}
	return noCard
}

func (l *layout) toPick() int { return len(l.picked) - len(play.Without(l.picked, noCard)) }

func (l *layout) pick(card piece.Card) {
	free := slices.Index(l.picked, noCard)
	if free < 0 {
		l.Refuse("You have picked three. Tap one of them to take it back.")
		return
	}
	l.picked[free] = card
	l.Picked(fmt.Sprintf("You picked the %s. %s", card, l.Prompt()))
}

func (l *layout) putBack(place int) {
	l.Picked(fmt.Sprintf("You took back the %s.", l.picked[place]))
	l.picked[place] = noCard
}

// drawReceived shows what came in the pass, until the first card is played.
func (l *layout) drawReceived(f *ui.Frame, p tricktable.Places) {
	v := l.view
	for _, card := range v.Given {
		f.Exit(felt.CardID(card), p.Seats[v.To].Center())
	}
	if len(v.Received) == 0 {
		return
	}
	places, caption := passPlaces(f, p.Middle)
	felt.Caption(f, caption, fmt.Sprintf("%s passed you these", l.Name(v.From)))
	for i, card := range v.Received {
		shown := felt.Card(card, places[i])
		shown.ID = "received " + shown.ID // the card itself is in the hand
		shown.From = p.Seats[v.From].Center()
		f.Piece(shown)
	}
}
