package picture

import (
	"cmp"
	"slices"
)

var stillLifeDrawings cache[string]

// GameTile draws a still life that stands for a game, 3 by 2, to lie on felt or on a plain button.
// A game that has none of its own gets its section's. It never returns nil, and has no words that must be read.
func GameTile(id, section string) *Drawing {
	draw, hasOwn := stillLifes[id]
	if !hasOwn {
		return cmp.Or(Icon(section), Icon("party"))
	}
	return stillLifeDrawings.get(id, func() *Drawing { return fitted(3, 2, draw) })
}

// HasTile reports whether a game has a picture of its own.
func HasTile(id string) bool { return stillLifes[id] != nil }

// ScoredGame is [GameTile] where the section is not known. A game with no picture of its own gets a score pad.
func ScoredGame(id string) *Drawing {
	if !HasTile(id) {
		return ScoreDoor()
	}
	return GameTile(id, "")
}

var icons cache[string]

// Icon returns the picture for a section of the catalog or for a Bingo "ball", 3 by 2. For any other name it returns nil.
func Icon(name string) *Drawing {
	draw, isKnown := sectionPictures[name]
	if !isKnown {
		return nil
	}
	return icons.get(name, func() *Drawing { return fitted(3, 2, draw) })
}

var sectionPictures = map[string]func(pen){
	"cards":    hand("AS", "KH"),
	"dice":     roll(5, 3),
	"dominoes": pair(6, 3, 3, 5),
	"board":    pen.checkersCorner,
	"pencil":   notes("", pen.ticTacToe),
	"party":    talk("Ha!", "…"),
	"ball":     pen.bingoBalls,
}

// fitted returns whatever draw draws, as large as fits in the middle of w by h.
func fitted(w, h float64, draw func(pen)) *Drawing {
	loose := drawn(0, 0, draw)
	return loose.framed(loose.bounds(), w, h)
}

// snug is [fitted] to a box that has the shape of what is drawn.
func snug(draw func(pen)) *Drawing {
	const height = 2
	loose := drawn(0, 0, draw)
	b := loose.bounds()
	return loose.framed(b, height*b.W/b.H, height)
}

// framed returns the drawing with its part b as large as fits in the middle of w by h.
func (d *Drawing) framed(b Box, w, h float64) *Drawing {
	// margin keeps the smoothed edges inside the box.
	const margin = 0.96
	scale := margin * min(w/b.W, h/b.H)
	return drawn(w, h, func(p pen) { p.at(w/2, h/2).scaled(scale).at(-b.X-b.W/2, -b.Y-b.H/2).copy(d) })
}

// bounds follows the curves of only those shapes that may reach beyond the ones under them.
func (d *Drawing) bounds() Box {
	reach := noExtent()
	for _, shape := range d.Shapes {
		corners := shape.Path.outerCorners()
		isBeyond := func(corner Point) bool { return !reach.has(shape.Place(corner)) }
		if slices.ContainsFunc(corners[:], isBeyond) {
			reach.include(shape.Path.mapped(shape.Place).points())
		}
	}
	return reach.box()
}
