// Package scene describes one picture of the kiosk as plain data. Painting, hit
// testing and the legibility audit all read it, so no screen does any of them.
package scene

import (
	"slices"

	"headtable/internal/art/picture"
	"headtable/internal/text/typeset"
)

// A Scene is everything on the panel.
type Scene struct {
	Theme Theme
	// Items are painted in order, over the color [Page].
	Items   []Item
	Targets []Target
	// Exits say where pieces go that were in the scene before, and are not in this one.
	Exits []Exit

	// Opening and Closing are said before and after its words, and are not drawn.
	Opening, Closing string
	// IsSecret means that what is typed must not be said aloud.
	IsSecret bool
	// IsWaiting means that a game is going on by itself. IsHinting means that its hint is the target with the Enter key.
	IsWaiting, IsHinting bool
}

// An Item is a box, a line of text, a figure or a piece. Items are comparable, which is
// how the painter finds what changed.
type Item struct {
	Kind Kind
	// Rect of a line of text runs from the top of its capitals to its baseline.
	Rect Rect
	// Ink fills a box, and is the color of text and of a figure's pen.
	Ink Ink

	// A box may have round corners, and an edge inside its Rect.
	Radius, Stroke MM
	Edge           Ink

	// Text is a line's words, or what a figure shows; empty for decoration.
	Text    string
	Face    typeset.Face
	Drawing *picture.Drawing
	// IsUnspoken leaves it out of [Scene.Prose].
	IsUnspoken bool

	// Token is for a [Piece] only.
	Token
}

// A Kind is a sort of [Item].
type Kind uint8

// The kinds of item.
const (
	Box Kind = iota
	Text
	Figure
	// An Outline is a box with no fill, over part of a figure. Its Text says what that part is.
	Outline
	// A Piece is a figure that lies on the table: it casts a shadow, and may turn, overlap and travel.
	Piece
	// Cloth is a box of felt. No part of it is lighter than the ink [Felt].
	Cloth
)

// Em returns the size of type whose capitals are height high.
func Em(height MM) MM { return height / typeset.CapHeight }

// A Target is something to tap.
type Target struct {
	Rect  Rect
	Label string
	Role  Role
	// On reports whether a [Choice] is chosen.
	On bool
	// Order, unless it is 0, is its place in a list that is not read row by row.
	Order int
	// Key is the key on a keyboard that does the same, or 0.
	Key rune
	// Allowance lets it be smaller than other targets.
	Allowance Allowance
	// Items[First:End] of the scene draw it.
	First, End int
}

// An Allowance is a reason for a target to be smaller than the panel's least.
type Allowance uint8

// The allowances.
const (
	FullSize Allowance = iota
	// A Strip is what shows of a covered piece. Its whole pile must take the
	// tap, or else a first tap must only lift the piece.
	Strip
	// A Row of a score card may be 15 mm high.
	Row
	// A Square of a grid may be 12 mm, or 9 mm on a 7-inch panel.
	Square
)

// A Role says what sort of thing a target does.
type Role uint8

// The roles.
const (
	Action Role = iota
	Choice
	Back
	Home
	// Typing is a key of the on-screen keyboard or number pad.
	Typing
	// Paging turns a page.
	Paging
)

// nearMiss is how far outside a target a touch may land and still count.
const nearMiss MM = 3

// Hit returns the index of the target at or nearest to p, or -1. Of targets that overlap, the last is on top.
func (s *Scene) Hit(p Point) int {
	found := -1
	nearest := nearMiss
	for i, target := range s.Targets {
		if distance := target.Rect.Distance(p); distance <= nearest {
			found = i
			nearest = distance
		}
	}
	return found
}

// Pressing returns the scene as it looks with a finger on that target.
func (s *Scene) Pressing(target int) *Scene {
	pressed := *s
	pressed.Items = slices.Clone(s.Items)
	for i := s.Targets[target].First; i < s.Targets[target].End; i++ {
		item := &pressed.Items[i]
		if item.Kind == Piece {
			item.Ring = PressRing
			continue
		}
		item.Ink = OnPressed
		if item.Kind == Box {
			item.Ink = Pressed
			item.Edge = OnPressed
		}
		if item.Kind == Outline {
			item.Edge = Pressed
			item.Stroke = 0.6
		}
	}
	return &pressed
}

// Focusing returns the scene with a bold ring on that target.
func (s *Scene) Focusing(target int) *Scene {
	focused := s.Pressing(target)
	for i := s.Targets[target].First; i < s.Targets[target].End; i++ {
		if item := &focused.Items[i]; item.Kind == Piece {
			item.Ring = FocusRing
		}
	}
	box := &focused.Items[s.Targets[target].First]
	box.Stroke = max(1, 2.5*box.Stroke)
	box.Edge = Accent
	return focused
}
