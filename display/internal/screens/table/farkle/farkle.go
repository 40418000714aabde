// Package farkle lays out Farkle: the dice, beside a card with the turn's points and a chart of what scores.
package farkle

import (
	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/dicetray"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/play/cup"
	"headtable/internal/play/farkle"
)

type layout struct {
	*table.Table
	view   farkle.View
	tray   *dicetray.Tray
	offers []farkle.Offer
	// picked is one of the offers, or has no dice.
	picked farkle.Offer
	chart  chart
}

// New is a [table.Maker].
func New(t *table.Table) table.Layout { return &layout{Table: t, tray: dicetray.New(farkle.AllDice)} }

func (l *layout) Reset() {
	l.view = l.Seen().(farkle.View)
	l.offers = l.view.Offers()
	l.picked = farkle.Offer{}
	l.chart = chartOf(l.Score())
	l.tray.Set(l.view.Run.Dice, l.view.Rolls)
}

func (l *layout) Pause() table.Pause {
	if l.view.Run.Stage == farkle.Banked {
		return table.Beat
	}
	return table.Look
}

func (l *layout) isChoosing() bool { return l.view.Run.Stage == farkle.Choosing }

func (l *layout) Draw(f *ui.Frame, room ui.Rect) {
	const (
		wideCard   = 0.43
		narrowCard = 0.38
		turnShare  = 0.35
	)
	room.H -= f.Margin
	if f.Class != ui.Large {
		// The chart is left under More, so that the dice stay large.
		side := room.CutRight(room.W*narrowCard, 1.5*f.Gap)
		dicetray.DrawPlayers(f, &side, l.Table, 1)
		l.drawPlay(f, room)
		l.drawTurn(f, felt.Panel(f, side))
		return
	}
	side := room.CutRight(room.W*wideCard, 2*f.Gap)
	dicetray.DrawPlayers(f, &room, l.Table, 2)
	l.drawPlay(f, room)
	l.drawTurn(f, felt.Panel(f, side.CutTop(side.H*turnShare, f.Gap)))
	l.chart.draw(f, felt.Panel(f, side))
}

// drawPlay has the tray at the top, the buttons at the foot, and the thrown dice between them.
func (l *layout) drawPlay(f *ui.Frame, r ui.Rect) {
	buttons := r.CutBottom(f.Bar, f.Gap)
	l.drawDice(f, l.tray.PlacesIn(f, r))
	l.drawButtons(f, buttons)
}

func (l *layout) drawDice(f *ui.Frame, at dicetray.Places) {
	toTap := l.toTap()
	l.tray.Draw(f, at, func(die cup.Die) dicetray.Pose {
		pose := dicetray.Pose{IsInTray: die.IsKept || l.picked.Dice.Has(die.Place), IsLit: toTap.Has(die.Place)}
		pose.IsNext = pose.IsLit && toTap[0].Place == die.Place
		pose.IsDim = !die.IsKept && !l.scores(die)
		if l.IsMyTurn() && l.isChoosing() && !die.IsKept {
			pose.Tap = func() { l.tap(die) }
		}
		return pose
	})
	if l.view.Run.Stage == farkle.NotBegun {
		dicetray.DrawCup(f, at.Cloth, l.Table)
	}
}
