// Package kms shows pixels on a screen through the kernel's mode setting.
package kms

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// A mode is one way of driving a screen.
type mode struct {
	size       image.Point
	hertz      int
	interlaced bool
}

// fits allows for a panel that stands upright.
func (m mode) fits(largest image.Point) bool {
	return max(m.size.X, m.size.Y) <= largest.X && min(m.size.X, m.size.Y) <= largest.Y
}

func (m mode) hasShapeOf(other mode) bool {
	const leeway = 0.03
	shape := func(size image.Point) float64 { return float64(size.X) / float64(size.Y) }
	return math.Abs(shape(m.size)/shape(other.size)-1) < leeway
}

// bestMode returns an index into the kernel's list. That has the native mode first, and
// then the rest from the largest, and among equals from the fastest.
//
// A faster picture only asks more of the cable, and an interlaced one makes text flicker.
func bestMode(modes []mode, largest image.Point) int {
	const bestHertz = 60
	native := modes[0]
	placeOfSize := func(m mode) int {
		return slices.IndexFunc(modes, func(other mode) bool { return other.size == m.size })
	}
	hertzOff := func(m mode) int { return max(m.hertz-bestHertz, bestHertz-m.hertz) }
	best := slices.MinFunc(modes, func(a, b mode) int {
		return cmp.Or(
			prefer(a.fits(largest), b.fits(largest)),
			prefer(!a.interlaced, !b.interlaced),
			prefer(a.hasShapeOf(native), b.hasShapeOf(native)), // or the screen would stretch the picture
			cmp.Compare(placeOfSize(a), placeOfSize(b)),
			cmp.Compare(hertzOff(a), hertzOff(b)),
		)
	})
	return slices.Index(modes, best)
}

// prefer sorts what is true before what is false.
func prefer(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
