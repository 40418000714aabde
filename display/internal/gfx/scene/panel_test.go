package scene

import (
	"image"
	"math"
	"testing"
)

func TestShapeGivenAsASizeIsNotBelieved(t *testing.T) {
	for mm, want := range map[image.Point]float64{{160, 90}: 15.6, {1600, 900}: 15.6, {}: 15.6, {294, 165}: 13.3} {
		if got := GuessDiagonal(image.Pt(1920, 1080), mm); math.Abs(got-want) > 0.1 {
			t.Errorf("%v millimeters is taken for %.1f inches, want %v", mm, got, want)
		}
	}
}
