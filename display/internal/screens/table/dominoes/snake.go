package dominoes

import (
	"math"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/piece"
	"headtable/internal/play/dominoes"
)

// A snake is the line as it winds across the table, measured in halves of a tile.
// It grows from the first tile. The right arm turns down at each edge, and the left arm turns up.
type snake struct {
	links []link
	// ends holds the square beyond each open end.
	ends   map[dominoes.End]ui.Rect
	bounds ui.Rect
}

// A link is one tile of a snake. Its angle is the way that its second half points, clockwise from the right.
type link struct {
	tile  piece.Domino
	box   ui.Rect
	angle float64
}

const (
	quarterTurn = 90
	halfTurn    = 180
)

// rowLengths are tried in turn. A shorter row is used only if it makes the tiles larger.
var rowLengths = []int{23, 19, 15, 13, 11, 9}

// largestHalf returns the size of half a tile while the line is short.
func largestHalf(room ui.Rect) ui.MM {
	const halvesHigh = 2.8
	return room.H / halvesHigh
}

// wind returns the snake whose tiles are largest in some room, and the size of half a tile then.
func wind(line dominoes.Line, room ui.Rect) (best snake, half ui.MM) {
	const tangled = 0.8 // what a snake is worth if its rows touch
	var most ui.MM
	for _, length := range rowLengths {
		// The first tile stays as near the middle of its row as it can.
		for try := range length - 2 {
			shift := (try + 1) / 2
			if try%2 == 1 {
				shift = -shift
			}
			s := newSnake(line, ui.MM(length), ui.MM(length/2+shift))
			fit := min(room.W/s.bounds.W, room.H/s.bounds.H, largestHalf(room))
			worth := fit
			if s.rowsTouch() {
				worth *= tangled
			}
			if worth > most {
				best = s
				half = fit
				most = worth
			}
		}
	}
	return best, half
}

// newSnake lays a line in rows of some length. Its first tile is a double, so many halves from the left edge.
func newSnake(line dominoes.Line, length, start ui.MM) snake {
	s := snake{ends: map[dominoes.End]ui.Rect{}}
	first := arm{length: length, x: start, heading: 1}
	s.links = []link{first.next(line.Tiles[line.First])}

	right := arm{length: length, x: start + 1, heading: 1, turning: 1}
	for _, tile := range line.Tiles[line.First+1:] {
		s.links = append(s.links, right.add(tile))
	}
	left := arm{length: length, x: start, heading: -1, turning: -1}
	for _, tile := range slices.Backward(line.Tiles[:line.First]) {
		s.links = append(s.links, left.add(piece.Domino{tile[1], tile[0]}))
	}
	s.ends[dominoes.Left] = left.ahead(1, 1)
	s.ends[dominoes.Right] = right.ahead(1, 1)
	s.bounds = s.ends[dominoes.Left].Union(s.ends[dominoes.Right])
	for _, l := range s.links {
		s.bounds = s.bounds.Union(l.box)
	}
	return s
}

// rowsTouch reports whether doubles in two rows meet, which would look like a join.
func (s snake) rowsTouch() bool {
	const near = 0.1
	doubles := slices.DeleteFunc(slices.Clone(s.links), func(l link) bool { return !dominoes.IsDouble(l.tile) })
	for i, double := range doubles {
		around := double.box.Inset(-near, -near)
		if slices.ContainsFunc(doubles[:i], func(other link) bool { return around.Overlaps(other.box) }) {
			return true
		}
	}
	return false
}

// An arm is the growing end of a snake. The next tile starts at x, on the row whose middle is at y.
type arm struct {
	length, x, y ui.MM
	// heading is 1 for right and -1 for left. turning is 1 for down and -1 for up.
	heading, turning ui.MM
	hasJustTurned    bool
}

// ahead returns a box of some size that starts at the arm's end.
func (a *arm) ahead(w, h ui.MM) ui.Rect {
	return ui.Rect{W: w, H: h}.CenteredOn(scene.Point{X: a.x + a.heading*w/2, Y: a.y})
}

// add lays a tile whose first half matches the end. It always leaves a square free, in which to turn.
func (a *arm) add(tile piece.Domino) link {
	l := a.next(tile)
	if beyond := a.x + a.heading*(l.box.W+1); beyond < 0 || beyond > a.length {
		return a.turn(tile)
	}
	a.x += a.heading * l.box.W
	a.hasJustTurned = false
	return l
}

// next returns where a tile would lie in this row. A double lies crosswise, which after a corner is along the row.
func (a *arm) next(tile piece.Domino) link {
	if dominoes.IsDouble(tile) && !a.hasJustTurned {
		return link{tile, a.ahead(1, 2), quarterTurn}
	}
	if a.heading < 0 {
		return link{tile, a.ahead(2, 1), halfTurn}
	}
	return link{tile, a.ahead(2, 1), 0}
}

// turn stands a tile at the end of the row, and starts the next row beyond its second half.
func (a *arm) turn(tile piece.Domino) link {
	corner := link{tile, a.ahead(1, 2), quarterTurn * float64(a.turning)}
	corner.box.Y += a.turning / 2
	a.x += a.heading
	a.y += 2 * a.turning
	a.heading = -a.heading
	a.hasJustTurned = true
	return corner
}

// upright returns the tile as a hand holds it, and the angle at which that lies the same way as the link.
// A tile so keeps one drawing as it travels.
func (l link) upright() (piece.Domino, float64) {
	if tile := dominoes.Upright(l.tile); tile != l.tile {
		return tile, math.Remainder(l.angle+halfTurn, 2*halfTurn)
	}
	return l.tile, l.angle
}
