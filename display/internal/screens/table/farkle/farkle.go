// Package farkle lays out Farkle: the dice, beside a card with the turn's points.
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
}

// New is a [table.Maker].
func New(t *table.Table) table.Layout { return &layout{Table: t, tray: dicetray.New(farkle.AllDice)} }

func (l *layout) Reset() {
	l.view = l.Seen().(farkle.View)
	l.offers = l.view.Offers()
	l.picked = farkle.Offer{}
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
	const cardShare = 0.385
	room.H -= f.Margin
	side := room.CutRight(room.W*cardShare, 1.5*f.Gap)
	dicetray.DrawPlayers(f, &side, l.Table, 1)
	l.drawPlay(f, room)
	l.drawTurn(f, felt.Panel(f, side))
}

// drawPlay has the tray at the top, the buttons at the foot, and the thrown dice between them.
func (l *layout) drawPlay(f *ui.Frame, r ui.Rect) {
	buttons := r.CutBottom(f.Bar, f.Gap)
	l.drawDice(f, l.tray.PlacesIn(f, r))
	l.drawButtons(f, buttons)
}

func (l *layout) drawDice(f *ui.Frame, at dicetray.Places) {
	toTap := l.toTap()
	lit := toTap
	if l.IsMyTurn() && len(l.picked.Dice) == 0 {
		lit = l.suggested().Dice // those that the Keep button means
	}
	l.tray.Draw(f, at, func(die cup.Die) dicetray.Pose {
		pose := dicetray.Pose{IsInTray: die.IsKept || l.picked.Dice.Has(die.Place), IsLit: lit.Has(die.Place)}
		pose.IsNext = len(toTap) > 0 && toTap[0].Place == die.Place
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
