package ui

import (
	"cmp"
	"slices"
	"time"

	"headtable/display/internal/gfx/scene"
	"headtable/internal/art/picture"
)

// A Piece is a card, die, tile or peg on the table. A screen only says where each
// lies now. One that lay elsewhere under the same ID travels, and one whose drawing
// has changed turns over.
type Piece struct {
	// ID must be unique in the scene. A piece without one never travels.
	ID string
	// Drawing is kept as a sprite by its address, so it must not be made afresh for each frame.
	// It is drawn as large as fits in the middle of Rect.
	Drawing *picture.Drawing
	Rect    Rect
	// Angle turns it clockwise about its center, in degrees.
	Angle float64
	// Words say what it is. Leave them out for decoration and for what is buried in a pile:
	// a piece with words must keep its rank and suit in view.
	Words string
	// IsDim grays it, and IsLit rings it with gold.
	IsDim, IsLit bool
	// IsCovered says that only a card's left side will show. A card in a fan need not say so.
	IsCovered bool
	// ShowsHead draws only the top line of a card, so that the next one in its column slices nothing in two.
	ShowsHead bool

	// From is where its center starts if it was not in the last scene. If that is zero, it just appears.
	From scene.Point
	// Route, unless it is nil, is the way by which it came here.
	Route *scene.Route
	// Tumbles spins it on the way, as a die does. Give a die a new ID and a From for each roll.
	Tumbles bool
	// Delay holds back its travel, and Lasts, unless it is 0, is how long that takes. Confetti uses both.
	Delay, Lasts time.Duration
}

func (p Piece) item() scene.Item {
	scale := min(p.Rect.W/MM(p.Drawing.W), p.Rect.H/MM(p.Drawing.H))
	token := scene.Token{ID: p.ID, Angle: p.Angle, IsDim: p.IsDim, From: p.From, Tumbles: p.Tumbles, Delay: p.Delay, Lasts: p.Lasts}
	token.ShowsHead = p.ShowsHead
	token.Route = p.Route
	token.IsCovered = p.IsCovered
	if p.IsLit {
		token.Ring = scene.LitRing
	}
	place := p.Rect.Middle(MM(p.Drawing.W)*scale, MM(p.Drawing.H)*scale)
	return scene.Item{Kind: scene.Piece, Rect: place, Drawing: p.Drawing, Ink: scene.OnFelt, Text: p.Words, Token: token}
}

// Felt covers the panel with the table's cloth. Draw it first. The inks for what lies on it start at [scene.Felt].
func (f *Frame) Felt() { f.Cloth(f.Panel.Bounds(), 0) }

// Cloth draws a rounded box of felt.
func (f *Frame) Cloth(r Rect, radius MM) {
	f.add(scene.Item{Kind: scene.Cloth, Rect: r, Radius: radius, Ink: scene.Felt})
}

// EmptyPlace marks on the felt where a piece may lie. With words, it is all that [Frame.Tappable] needs to draw.
func (f *Frame) EmptyPlace(r Rect, words string) {
	const roundness = 0.08
	f.add(scene.Item{Kind: scene.Box, Rect: r, Radius: r.W * roundness, Stroke: f.Stroke, Ink: scene.Well, Edge: scene.Chalk, Text: words})
}

// Piece draws a piece over those drawn before it. It may run off the bottom of the panel.
func (f *Frame) Piece(p Piece) {
	item := p.item()
	f.coverNeighbor(item.Rect)
	f.add(item)
}

// coverNeighbor marks the piece that was drawn last as covered, if a new one hides its right side as in a fan.
func (f *Frame) coverNeighbor(over Rect) {
	// These are in widths of the neighbor.
	const (
		leastStrip = 0.3
		mostStrip  = 0.94
		mostRise   = 0.45
	)
	for i, item := range slices.Backward(f.Scene.Items) {
		if item.Kind != scene.Piece {
			continue
		}
		strip := (over.X - item.Rect.X) / item.Rect.W
		rise := (over.Y - item.Rect.Y) / item.Rect.W
		isInFan := leastStrip < strip && strip < mostStrip && -mostRise < rise && rise < mostRise
		if isInFan && item.Drawing.Covered != nil {
			f.Scene.Items[i].IsCovered = true
		}
		return
	}
}

// Exit sends a piece that is no longer drawn to a place, where it vanishes: a trick to its winner, say.
// It does nothing unless the piece was in the last scene.
func (f *Frame) Exit(id string, to scene.Point) {
	f.Scene.Exits = append(f.Scene.Exits, scene.Exit{ID: id, To: to})
}

// A Handle makes a target of some pieces.
type Handle struct {
	// Target's Rect defaults to the box round the pieces, and its Label to the last one's words.
	// Handles may overlap: the one drawn last takes the tap.
	Target scene.Target
	// Do is what a tap does. Without it the pieces are only drawn.
	Do func()
	// Drops are where the pieces may be dragged to, if anywhere.
	Drops []Drop
	// Carries names other pieces that are dragged along, such as the cards on top in a column.
	Carries []string
}

// A Drop is a place to drag pieces to, and what that does.
type Drop struct {
	Rect Rect
	Do   func()
}

// A Drag is what dragging a target moves, and where to.
type Drag struct {
	IDs   []string
	Drops []Drop
}

// Handle draws one or more pieces as one target.
func (f *Frame) Handle(h Handle, pieces ...Piece) {
	draw := func() {
		for _, p := range pieces {
			f.Piece(p)
		}
	}
	if h.Do == nil {
		draw()
		return
	}
	h.Target.Rect = cmp.Or(h.Target.Rect, f.around(pieces))
	h.Target.Label = cmp.Or(h.Target.Label, pieces[len(pieces)-1].Words)
	f.Tappable(h.Target, h.Do, draw)
	if len(h.Drops) == 0 {
		return
	}
	drag := Drag{Drops: h.Drops}
	for _, p := range pieces {
		drag.IDs = append(drag.IDs, p.ID)
	}
	drag.IDs = append(drag.IDs, h.Carries...)
	f.Draggable(drag)
}

// Draggable lets the target that was drawn last be dragged.
func (f *Frame) Draggable(drag Drag) {
	if f.drags == nil {
		f.drags = map[int]Drag{}
	}
	f.drags[len(f.Scene.Targets)-1] = drag
}

// around returns as much of the box round some pieces as is on the panel.
func (f *Frame) around(pieces []Piece) Rect {
	box := pieces[0].item().Rect
	for _, p := range pieces {
		item := p.item()
		box = box.Union(item.Bounds())
	}
	box.H = min(box.H, f.Panel.H-box.Y)
	return box
}

// Drag returns what dragging the target with that index does. It has no drops if the target cannot be dragged.
func (f *Frame) Drag(target int) Drag { return f.drags[target] }

// Drop lets go of a target that has been dragged to a drop.
func (f *Frame) Drop(target int, drop Drop) {
	if f.Tapped != nil {
		f.Tapped(target)
	}
	drop.Do()
}

// DropAt returns the drop at or nearest to a place, if one is near enough.
func (d Drag) DropAt(p scene.Point) (drop Drop, found bool) {
	const nearMiss MM = 8
	nearest := nearMiss
	for _, candidate := range d.Drops {
		if distance := candidate.Rect.Distance(p); distance <= nearest {
			drop = candidate
			found = true
			nearest = distance
		}
	}
	return drop, found
}
