package audit

import (
	"math"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/internal/text/typeset"
)

// piece checks that a piece with words can be told: its index is large, clear, uncovered and on the panel.
func (c *checker) piece(i int) {
	item := c.Items[i]
	if item.ID != "" && slices.ContainsFunc(c.Items[:i], func(other scene.Item) bool { return other.ID == item.ID }) {
		c.fail("same ID: two pieces are %q", item.ID)
	}
	if item.Text == "" || c.isBuried(i) {
		return
	}
	c.figure(item)
	room := c.panel.Bounds()
	room.H += item.Rect.H
	if !inside(item.Bounds(), room) {
		c.fail("clipped: %q runs off the panel", item.Text)
	}
	for _, point := range indexPoints(item) {
		if c.panel.Bounds().Distance(point) > 0 {
			c.fail("clipped: the index of %q is off the panel", item.Text)
			return
		}
		for _, other := range c.Items[i+1:] {
			if (other.Kind == scene.Piece || other.Kind == scene.Box) && other.Covers(point) {
				c.fail("covered: the index of %q is under %q", item.Text, other.Text)
				return
			}
		}
	}
}

// isBuried reports whether another piece lies squarely on piece i, as in a pile.
func (c *checker) isBuried(i int) bool {
	const askew = 0.1 // of its width
	r := c.Items[i].Rect
	return slices.ContainsFunc(c.Items[i+1:], func(other scene.Item) bool {
		return other.Kind == scene.Piece && other.Rect.W >= r.W-slack && r.Center().Distance(other.Rect.Center()) <= askew*r.W
	})
}

// indexPoints returns the corners and the middle of a piece's first label, which on a card is its rank.
func indexPoints(item scene.Item) (points []scene.Point) {
	if len(item.Drawing.Labels) == 0 {
		return nil
	}
	label := item.Drawing.Labels[0]
	unit := item.Rect.W / scene.MM(item.Drawing.W)
	height := scene.MM(label.Cap) * unit
	width := scene.MM(typeset.Bold.Width(label.Text)) * scene.Em(height)
	center := scene.Point{X: item.Rect.X + scene.MM(label.At.X)*unit, Y: item.Rect.Y + scene.MM(label.At.Y)*unit}
	const reach = 0.45 // a letter does not fill the corners of its box
	for _, step := range []scene.Point{{}, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		point := scene.Point{X: center.X + step.X*reach*width, Y: center.Y + step.Y*reach*height}
		points = append(points, point.Turned(item.Rect.Center(), item.Angle))
	}
	return points
}

// clearOf checks that the line of text i, which fills mark, is clear of piece j or on a box over it.
// Pieces and figures may lie on each other, as pegs do on a board.
func (c *checker) clearOf(i, j int, mark scene.Rect) {
	if c.Items[i].Kind != scene.Text {
		return
	}
	isBacking := func(item scene.Item) bool { return item.Kind == scene.Box && inside(mark, item.Rect) }
	if j < i && slices.ContainsFunc(c.Items[j:i], isBacking) {
		return
	}
	columns := max(1, int(math.Ceil(float64(mark.W/mark.H))))
	for _, cell := range mark.Grid(2*columns, 2, 0) {
		if c.Items[j].Covers(cell.Center()) {
			c.fail("overlap: %q and the piece %q", c.Items[i].Text, c.Items[j].Text)
			return
		}
	}
}

// isPieces reports whether a target starts with a piece. Such targets may overlap, and need no edge.
func (c *checker) isPieces(target scene.Target) bool {
	return target.First < target.End && c.Items[target.First].Kind == scene.Piece
}

// least returns the smallest side that a target may have.
func (c *checker) least(allowance scene.Allowance) scene.MM {
	const (
		row         = 15
		square      = 12
		smallSquare = 9
	)
	switch {
	case allowance == scene.Strip:
		return c.limits.Cap
	case allowance == scene.Row:
		return min(row, c.limits.Target)
	case allowance == scene.Square && c.limits.Target <= square:
		return smallSquare
	case allowance == scene.Square:
		return square
	}
	return c.limits.Target
}
