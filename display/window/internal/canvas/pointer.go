package canvas

import (
	"image"
	"math"
	"slices"
)

const (
	black = 0xff000000
	white = 0xffffffff
)

// DrawPointer marks a mouse's place with a bull's-eye, which shows on any color and
// any way up. It returns the area that it covers, and a way to put back what was there.
func (b Buffer) DrawPointer(center image.Point) (area image.Rectangle, erase func()) {
	const radiiInShortSide = 45
	radius := min(b.Size.X, b.Size.Y) / radiiInShortSide
	area = image.Rectangle{Min: center, Max: center}.Inset(-radius - 1).Intersect(b.Bounds())
	var under [][]uint32
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := b.row(area, y)
		under = append(under, slices.Clone(row))
		for i := range row {
			distance := math.Hypot(float64(area.Min.X+i-center.X), float64(y-center.Y)) / float64(radius)
			switch {
			case distance > 1:
			case distance > 0.75, distance < 0.35:
				row[i] = black
			default:
				row[i] = white
			}
		}
	}
	erase = func() {
		for i, row := range under {
			copy(b.row(area, area.Min.Y+i), row)
		}
	}
	return area, erase
}
