package scene

import (
	"image"
	"math"

	"headtable/internal/machine/monitors"
)

const inch = 25.4

// The smallest panel that screens are laid out for, and the largest: the
// official 7-inch one, and 15.6 inches.
const (
	smallestW       MM = 154
	smallestH       MM = 86
	largestDiagonal    = 15.6
)

// A Panel is the screen, the right way up.
type Panel struct {
	Pixels image.Point
	W, H   MM
}

// NewPanel returns a panel of that many pixels and inches from corner to corner.
//
// Beyond the sizes that screens are laid out for, it returns the nearest of
// them: everything then shrinks to fit, or grows to be read from further off.
func NewPanel(pixels image.Point, diagonal float64) Panel {
	x := float64(pixels.X)
	y := float64(pixels.Y)
	if pixels == image.Pt(800, 480) && math.Abs(diagonal-7) < 0.1 {
		return Panel{pixels, smallestW, smallestH} // its pixels are not square
	}
	pitch := max(min(diagonal, largestDiagonal)*inch/math.Hypot(x, y), float64(smallestW)/x, float64(smallestH)/y)
	return Panel{pixels, MM(x * pitch), MM(y * pitch)}
}

// GuessDiagonal returns a panel's size in inches: the reported size if it is
// believable, or else that of the commonest panel with so many pixels.
func GuessDiagonal(pixels, reportedMM image.Point) float64 {
	switch pixels {
	case image.Pt(800, 480), image.Pt(1024, 600):
		return 7 // small HDMI panels copy their details from a monitor
	}
	if monitors.IsTrueSize(reportedMM) {
		diagonal := math.Hypot(float64(reportedMM.X), float64(reportedMM.Y)) / inch
		shape := float64(reportedMM.X*pixels.Y) / float64(reportedMM.Y*pixels.X)
		if 5 <= diagonal && diagonal <= 100 && 0.85 < shape && shape < 1.15 {
			return diagonal
		}
	}
	switch {
	case pixels.Y <= 720:
		return 7
	case pixels.X*10 == pixels.Y*16:
		return 10.1
	}
	return largestDiagonal
}

// Diagonal returns the panel's size in inches.
func (p Panel) Diagonal() float64 { return math.Hypot(float64(p.W), float64(p.H)) / inch }

// Bounds returns the whole panel.
func (p Panel) Bounds() Rect { return Rect{W: p.W, H: p.H} }

// Density returns the pixels to a millimeter, across and down.
func (p Panel) Density() (x, y float64) {
	return float64(p.Pixels.X) / float64(p.W), float64(p.Pixels.Y) / float64(p.H)
}
