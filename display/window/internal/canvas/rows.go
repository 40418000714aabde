package canvas

import (
	"image"
	"slices"
)

// WholeRows returns the fewest bands, each of that width, that cover the areas and no other rows.
func WholeRows(areas []image.Rectangle, width int) (bands []image.Rectangle) {
	fromTop := func(a, b image.Rectangle) int { return a.Min.Y - b.Min.Y }
	for _, area := range slices.SortedFunc(slices.Values(areas), fromTop) {
		band := image.Rect(0, area.Min.Y, width, area.Max.Y)
		last := len(bands) - 1
		switch {
		case area.Empty():
		case last >= 0 && band.Min.Y <= bands[last].Max.Y:
			bands[last] = bands[last].Union(band)
		default:
			bands = append(bands, band)
		}
	}
	return bands
}
