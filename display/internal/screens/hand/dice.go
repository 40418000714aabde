// Package hand holds the screens on which people tap in their real dice or cards.
package hand

import (
	"headtable/catalog"
	"headtable/display/internal/scene"
	"headtable/display/internal/ui"
	"headtable/input"
)

// Dice is some dice being tapped in.
type Dice struct {
	Faces []int
	// Most is how many can be.
	Most int
	// Changed is called after each die is added or erased.
	Changed func()
}

// Draw draws the six keys at the bottom of r and the dice so far at the top,
// and returns the room between.
func (d *Dice) Draw(f *ui.Frame, r ui.Rect, prompt string) ui.Rect {
	changed := func() {
		if d.Changed != nil {
			d.Changed()
		}
	}
	f.DiceKeys(r.CutBottom(min(r.H*0.36, r.W/6.5), f.Gap), func(face int) {
		if len(d.Faces) < d.Most {
			d.Faces = append(d.Faces, face)
			changed()
		}
	})
	top := r.CutTop(f.Bar*(1+0.2*ui.MM(f.Class)), f.Gap)
	if len(d.Faces) == 0 {
		f.Label(top.Inset(f.Gap, 0), ui.Label{Text: prompt, Bold: true, Ink: scene.Heading})
		return r
	}
	erase := eraser(func() {
		d.Faces = d.Faces[:len(d.Faces)-1]
		changed()
	})
	f.Button(top.CutRight(f.Width(erase, f.Control)*1.2, f.Gap), f.Control, erase)
	f.Pieces(top, catalog.Dice(d.Faces).Groups[0], d.Most)
	return r
}

func eraser(do func()) ui.Button {
	return ui.Button{Label: "Erase", Role: scene.Typing, Key: input.KeyErase, Do: do}
}
