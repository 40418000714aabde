package scene

import (
	"image/color"
	"math"

	"headtable/internal/art/picture"
)

// ownTones are the colors that a theme chooses for itself. It works out the others from their daylight colors.
var ownTones = [...]map[picture.Tone]uint32{
	Dark: {picture.Black: 0x0b1611, picture.Red: 0x960e17, picture.Wood: 0xdcc493, picture.Chalk: 0x7f9c8c},
	Yellow: {
		picture.Black: 0x000000, picture.Red: 0x850000, picture.Scarlet: 0xa81800, picture.Maroon: 0x500000,
		picture.Blue: 0x002a85, picture.Navy: 0x001850, picture.Azure: 0x2458b8,
		picture.Gold: 0xf0c400, picture.Orange: 0xb86e00, picture.Wood: 0xcdb900,
	},
}

// Tone returns the theme's color for a tone of a figure drawn with pen.
func (t Theme) Tone(tone picture.Tone, pen Ink) color.RGBA {
	if tone == picture.Pen {
		return t.Color(pen)
	}
	if own, isOwn := ownTones[t][tone]; isOwn {
		return rgb(own)
	}
	switch t {
	case Dark:
		return litBy(t.Color(Body), tone.Color())
	case Yellow:
		gray := tone.Lightness()
		return litBy(t.Color(Body), color.RGBA{gray, gray, gray, math.MaxUint8})
	default:
		return tone.Color()
	}
}

// litBy returns how a color looks under a colored lamp.
func litBy(lamp, c color.RGBA) color.RGBA {
	dim := func(a, b uint8) uint8 { return uint8(int(a) * int(b) / math.MaxUint8) }
	return color.RGBA{dim(lamp.R, c.R), dim(lamp.G, c.G), dim(lamp.B, c.B), c.A}
}
