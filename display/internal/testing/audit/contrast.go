package audit

import (
	"image/color"
	"math"
)

// linear holds the light that each level of an sRGB channel gives.
var linear = func() (levels [256]float64) {
	for i := range levels {
		if level := float64(i) / 255; level <= 0.04045 {
			levels[i] = level / 12.92
		} else {
			levels[i] = math.Pow((level+0.055)/1.055, 2.4)
		}
	}
	return levels
}()

// Contrast returns the ratio between two colors as WCAG defines it, from 1 to 21.
func Contrast(a, b color.RGBA) float64 {
	la := luminance(a) + 0.05
	lb := luminance(b) + 0.05
	return max(la, lb) / min(la, lb)
}

func luminance(c color.RGBA) float64 {
	return 0.2126*linear[c.R] + 0.7152*linear[c.G] + 0.0722*linear[c.B]
}
