// Package dicetray holds what the screens of the dice games share: the dice on the felt, the tray for those kept, and the players.
package dicetray

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/play/cup"
)

// A Tray gives each die one spot on the felt, and a kept die the first free slot, so that keeping a die moves no other.
type Tray struct {
	dice cup.Dice
	// thrownAt holds the roll from which each die came. Its id and its angle follow from that.
	thrownAt []int
	// slots holds the place of the die in each slot, or free.
	slots []int
}

const free = -1

// New returns a tray for so many dice.
func New(count int) *Tray {
	return &Tray{thrownAt: make([]int, count), slots: slices.Repeat([]int{free}, count)}
}

// Set takes the dice as a roll has left them. Each roll of a game must have its own number.
func (t *Tray) Set(dice cup.Dice, roll int) {
	t.dice = dice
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
// A low panel has no Tray: there a kept die stays on its spot, in a well of its own.
type Places struct{ Tray, Cloth ui.Rect }

func (at Places) hasTray() bool { return at.Tray != ui.Rect{} }

const keptLabel = "Kept"

// PlacesIn puts the tray along the top of r, as high as makes its slots square.
func (t *Tray) PlacesIn(f *ui.Frame, r ui.Rect) Places {
	slot := (r.W - f.Gap/2) / ui.MM(len(t.slots))
	tray := r.CutTop(slot+f.Gap/2, f.Gap)
	return Places{Tray: tray, Cloth: r}
}

// fillSlots frees the slots of dice that have left the tray, and finds one for each that has come.
func (t *Tray) fillSlots(poseOf func(cup.Die) Pose) {
	kept := slices.DeleteFunc(slices.Clone(t.dice), func(die cup.Die) bool { return !poseOf(die).IsInTray })
	for slot, place := range t.slots {
		if !kept.Has(place) {
			t.slots[slot] = free
		}
	}
	for _, die := range kept {
		if !slices.Contains(t.slots, die.Place) {
			t.slots[slices.Index(t.slots, free)] = die.Place
		}
	}
}

// Draw draws the tray and the dice.
func (t *Tray) Draw(f *ui.Frame, at Places, poseOf func(cup.Die) Pose) {
	var slots []ui.Rect
	if at.hasTray() {
		t.fillSlots(poseOf)
		slots = t.drawSlots(f, at.Tray)
	}
	for _, die := range t.dice {
		pose := poseOf(die)
		p := ui.Piece{
			ID: fmt.Sprint("die ", die.Place, t.thrownAt[die.Place]), Drawing: picture.Die(die.Face),
			Words: fmt.Sprintf("Kept %d", die.Face), IsLit: pose.IsLit, IsDim: pose.IsDim,
		}
		h := ui.Handle{Do: pose.Tap}
		spot := spots(at.Cloth, len(t.dice))[die.Place]
		otherSide := at.Cloth
		switch {
		case !pose.IsInTray:
			t.throw(&p, die, spot)
			p.From = scene.Point{X: at.Cloth.X - p.Rect.W, Y: at.Cloth.Bottom()}
			h.Target.Rect = spot
			otherSide = at.Tray
		case at.hasTray():
			p.Rect = slots[slices.Index(t.slots, die.Place)]
		default:
			h.Target.Rect = spot
			p.Rect = drawWell(f, spot.Inset(f.Gap/4, f.Gap/4))
		}
		if at.hasTray() {
			h.Drops = []ui.Drop{{Rect: otherSide, Do: pose.Tap}}
		}
		if pose.IsNext {
			h.Target.Key = input.KeyEnter
		}
		f.Handle(h, p)
	}
}

// drawSlots draws the tray, and returns its slots.
func (t *Tray) drawSlots(f *ui.Frame, r ui.Rect) []ui.Rect {
	f.Fill(r, f.Radius, scene.Well)
	slots := r.Inset(f.Gap/2, f.Gap/2).Grid(len(t.slots), 1, f.Gap/2)
	// The words take only the room that the dice leave at the end.
	firstSpare := len(slots)
	for firstSpare > 0 && t.slots[firstSpare-1] == free {
		firstSpare--
	}
	word := ui.Label{Text: keptLabel, Size: f.MinCap * 1.3, Bold: true, Ink: scene.OnFelt, Align: ui.Center, OneLine: true}
	if firstSpare == len(slots) {
		return slots
	}
	spare := slots[firstSpare].Union(slots[len(slots)-1])
	switch {
	case firstSpare == 0:
		word.Text = "Kept dice go here"
	case firstSpare < len(slots)-1:
		word.Align = ui.Left // next to the dice that it names
		spare.CutLeft(1.5*f.Gap, 0)
	}
	f.Unspoken(func() { f.Label(spare, word) })
	return slots
}

// drawWell marks one die as kept, and returns the room for it.
func drawWell(f *ui.Frame, r ui.Rect) ui.Rect {
	r = r.Middle(r.W, min(r.H, r.W+ui.Height(1, f.MinCap)))
	f.Fill(r, f.Radius, scene.Well)
	if r.H < f.Target*1.2 {
		// The word would leave the die too small to read.
		return r.Inset(f.Gap, f.Gap)
	}
	word := r.CutBottom(ui.Height(1, f.MinCap), 0)
	f.Unspoken(func() { felt.Caption(f, word, keptLabel) })
	r.CutTop(f.Gap*0.7, 0)
	return r.Inset(r.W*0.1, 0)
}

// throw lays a die on the felt, a little off its spot and askew.
func (t *Tray) throw(p *ui.Piece, die cup.Die, spot ui.Rect) {
	const (
		mostAngle = 14
		// reach is the width of a die that is turned so far, in sides.
		reach = 1.21
	)
	side := min(spot.W, spot.H) * 0.98 / reach
	scatter := rand.New(rand.NewPCG(uint64(t.thrownAt[die.Place]), uint64(die.Place)))
	either := func() float64 { return 2*scatter.Float64() - 1 }
	p.Rect = spot.Middle(side, side)
	p.Rect.X += ui.MM(either()) * (spot.W - side*reach) / 3
	p.Rect.Y += ui.MM(either()) * (spot.H - side*reach) / 3
	p.Angle = mostAngle * either()
	p.Words = fmt.Sprintf("Rolled %d", die.Face)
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
