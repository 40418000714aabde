// Package dicetray holds what the screens of the dice games share: the dice on the felt, the tray for those kept, and the players.
package dicetray

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/play/cup"
)

// A Tray gives each die one slot, and one spot on the felt, so that keeping a die moves no other.
type Tray struct {
	dice cup.Dice
	// thrownAt holds the roll from which each die came. Its id and its angle follow from that.
	thrownAt []int
}

// New returns a tray for so many dice. Until they are rolled, they show one of each face.
func New(count int) *Tray {
	t := &Tray{thrownAt: make([]int, count)}
	t.Set(nil, 0)
	return t
}

// Set takes the dice as a roll has left them. Each roll of a game must have its own number.
func (t *Tray) Set(dice cup.Dice, roll int) {
	t.dice = dice
	if len(dice) == 0 {
		for place := range t.thrownAt {
			t.dice = append(t.dice, cup.Die{Place: place, Face: place + 1})
		}
	}
	for _, die := range t.dice.Loose() {
		t.thrownAt[die.Place] = roll
	}
}

// A Pose is how one die is shown.
type Pose struct {
	IsInTray, IsLit, IsDim bool
	// IsNext gives it the Enter key.
	IsNext bool
	// Tap, if it is set, moves the die between the felt and the tray. So does dragging it there.
	Tap func()
}

// Places are the tray, and the felt on which the dice are thrown.
type Places struct{ Tray, Cloth ui.Rect }

// Draw draws the tray and the dice.
func (t *Tray) Draw(f *ui.Frame, at Places, poseOf func(cup.Die) Pose) {
	f.Fill(at.Tray, f.Radius, scene.Well)
	slots := at.Tray.Inset(f.Gap/2, f.Gap/2).Grid(len(t.dice), 1, f.Gap/2)
	if slices.ContainsFunc(t.dice, func(die cup.Die) bool { return poseOf(die).IsInTray }) {
		for _, slot := range slots {
			side := min(slot.W, slot.H) * 0.86
			f.Fill(slot.Middle(side, side), side*picture.DieCorner, scene.Felt)
		}
	}
	for _, die := range t.dice {
		pose := poseOf(die)
		p := ui.Piece{
			ID: fmt.Sprint("die ", die.Place, t.thrownAt[die.Place]), Drawing: picture.Die(die.Face),
			Words: fmt.Sprintf("Kept %d", die.Face), Rect: slots[die.Place], IsLit: pose.IsLit, IsDim: pose.IsDim,
		}
		h := ui.Handle{Do: pose.Tap, Drops: []ui.Drop{{Rect: at.Cloth, Do: pose.Tap}}}
		if !pose.IsInTray {
			t.throw(&p, die, at.Cloth)
			h.Drops[0].Rect = at.Tray
		}
		if t.thrownAt[die.Place] == 0 && !pose.IsInTray {
			p.Words = "" // it has not been rolled yet
		}
		if pose.IsNext {
			h.Target.Key = input.KeyEnter
		}
		f.Handle(h, p)
	}
}

// throw lays a die on the felt, a little off its spot and askew.
func (t *Tray) throw(p *ui.Piece, die cup.Die, cloth ui.Rect) {
	const (
		mostAngle = 13
		// reach is the width of a die that is turned so far, in sides.
		reach = 1.2
	)
	spot := spots(cloth, len(t.dice))[die.Place]
	side := min(spot.W*0.94, spot.H) / reach
	scatter := rand.New(rand.NewPCG(uint64(t.thrownAt[die.Place]), uint64(die.Place)))
	either := func() float64 { return 2*scatter.Float64() - 1 }
	p.Rect = spot.Middle(side, side)
	p.Rect.X += ui.MM(either()) * (spot.W - side*reach) / 3
	p.Rect.Y += ui.MM(either()) * (spot.H - side*reach) / 3
	p.Angle = mostAngle * either()
	p.Words = fmt.Sprintf("Rolled %d", die.Face)
	p.From = scene.Point{X: cloth.X - side, Y: cloth.Bottom()}
	p.Tumbles = true
}

// spots divides the felt into one row or two, whichever makes the dice larger.
func spots(cloth ui.Rect, count int) []ui.Rect {
	across := ui.Groups(count, 2)
	oneRow := cloth.Grid(count, 1, 0)
	twoRows := cloth.Grid(across, 2, 0)
	if min(oneRow[0].W, oneRow[0].H) >= min(twoRows[0].W, twoRows[0].H) {
		return oneRow
	}
	for i := across; i < count; i++ {
		twoRows[i].X += twoRows[i].W / 2 * ui.MM(2*across-count)
	}
	return twoRows[:count]
}

// Mismatch returns the dice that must be tapped to go from those picked to those wanted. The ones to add come first.
func Mismatch(picked, wanted cup.Dice) (dice cup.Dice) {
	for _, die := range wanted {
		if !picked.Has(die.Place) {
			dice = append(dice, die)
		}
	}
	for _, die := range picked {
		if !wanted.Has(die.Place) {
			dice = append(dice, die)
		}
	}
	return dice
}
