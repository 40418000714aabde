package scene

import (
	"image/color"
	"math"
	"time"
)

// A Token is what a [Piece] has that other items lack.
type Token struct {
	// ID is the same for a piece in every scene. A piece without one never travels.
	ID string
	// Angle turns it clockwise about its center, in degrees.
	Angle float64
	IsDim bool
	Ring  Ring
	// IsCovered has it painted from its drawing's Covered, and ShowsHead from its Head.
	IsCovered, ShowsHead bool

	// From is where its center starts if it was not in the scene before. If that is zero, it just appears.
	From Point
	// Route, unless it is nil, is the way by which it came here.
	Route *Route
	// Tumbles spins it on the way.
	Tumbles bool
	// Delay holds back the start of its travel. Lasts, unless it is 0, is how long the travel takes.
	Delay, Lasts time.Duration
	// RestWidth is set only while it is turning or changing size. It is then painted
	// roughly, from an upright picture of that width, and not drawn afresh for each frame.
	RestWidth MM
}

// A Route is the places where a piece's center comes down on its way, as a checker's does in a run of jumps.
// A piece that lay at one of them hops along the rest. From anywhere else it goes straight.
type Route struct{ Stops []Point }

// HopTime is how long each hop of a [Route] takes.
const HopTime = 350 * time.Millisecond

// A Ring is a band round the shape of a piece.
type Ring uint8

// The rings.
const (
	NoRing Ring = iota
	LitRing
	PressRing
	FocusRing
)

// An Exit is the place to which a piece travels before it vanishes.
type Exit struct {
	ID string
	To Point
}

// Turned returns p turned clockwise about center.
func (p Point) Turned(center Point, degrees float64) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	dx := p.X - center.X
	dy := p.Y - center.Y
	return Point{center.X + dx*MM(cos) - dy*MM(sin), center.Y + dx*MM(sin) + dy*MM(cos)}
}

// Bounds returns the upright box that holds an item as it is turned.
func (item *Item) Bounds() Rect {
	if item.Angle == 0 {
		return item.Rect
	}
	sin, cos := math.Sincos(item.Angle * math.Pi / 180)
	across := MM(math.Abs(cos))
	along := MM(math.Abs(sin))
	r := item.Rect
	return r.Middle(r.W*across+r.H*along, r.W*along+r.H*across)
}

// Covers reports whether p is in an item's box, as that is turned.
func (item *Item) Covers(p Point) bool {
	return item.Rect.Distance(p.Turned(item.Rect.Center(), -item.Angle)) == 0
}

// Shade returns one of a piece's colors as it looks when the piece is dimmed or pressed.
// Dark colors darken with the light ones, so that a rank keeps its contrast.
func (t Token) Shade(theme Theme, c color.RGBA) color.RGBA {
	switch {
	case t.Ring >= PressRing:
		return filtered(c, pressFilters[theme])
	case t.IsDim:
		return filtered(c, dimFilters[theme])
	}
	return c
}

// A filter is the color that white turns to.
var (
	pressFilters = [...]uint32{Light: 0xffeeb0, Dark: 0xfff0b8, Yellow: 0xe0f0ff}
	dimFilters   = [...]uint32{Light: 0xd8dfdb, Dark: 0xc8d2d2, Yellow: 0xc0ccff}
)

// filtered lays a filter over c. It takes more from the dark levels of a channel than from the light ones.
func filtered(c color.RGBA, filter uint32) color.RGBA {
	channel := func(level, through uint8) uint8 {
		const full = math.MaxUint8
		share := int(through) * (full + int(level)) / (2 * full)
		return uint8(int(level) * share / full)
	}
	through := rgb(filter)
	return color.RGBA{channel(c.R, through.R), channel(c.G, through.G), channel(c.B, through.B), c.A}
}
