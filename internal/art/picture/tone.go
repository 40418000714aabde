package picture

import (
	"image/color"
	"math"
)

// A Tone is a kind of color, which the medium may change to suit itself.
type Tone uint8

// The tones. No drawing depends on telling Red from Black.
const (
	// Pen is the color of the text around the drawing.
	Pen Tone = iota
	Black
	White
	Red
	Wood
	Felt
	Blue
	Orange
	// Chalk is for faint marks on felt.
	Chalk
	Slate
	Gray
	Silver
	Mist
	Ivory
	IvoryShade
	IvoryEdge
	PaleGold
	Gold
	DarkGold
	Grain
	Maple
	MapleGrain
	Oak
	Walnut
	Umber
	Auburn
	Maroon
	Scarlet
	Vermilion
	Rose
	Pink
	Navy
	Azure
	Sky
	Pine
	Leaf
	Mint
	Teal
	Plum
	Lilac
	FairSkin
	FairShade
	TanSkin
	TanShade
	BrownSkin
	BrownShade
	Blush
	TanBlush
	BrownBlush
	toneCount
)

var daylight = [toneCount]uint32{
	Black: 0x14201a, White: 0xffffff, Red: 0xa8121c, Wood: 0xf0d9a8, Felt: 0x3f8060, Blue: 0x1c4f9c, Orange: 0xe39a14,
	Chalk: 0x8fbfa4, Slate: 0x444c55, Gray: 0x8d949b, Silver: 0xc6cbd0, Mist: 0xe9ebec,
	Ivory: 0xfdf7e4, IvoryShade: 0xe8dcbb, IvoryEdge: 0xbfae84,
	PaleGold: 0xffeaa6, Gold: 0xf7c233, DarkGold: 0xb97f12,
	Grain: 0xe6c990, Maple: 0xcb9a5c, MapleGrain: 0xc08d4f, Oak: 0xb97c40, Walnut: 0x5e3719, Umber: 0x2e1c12, Auburn: 0x9c4a1c,
	Maroon: 0x700c16, Scarlet: 0xd9302c, Vermilion: 0xfa4b3c, Rose: 0xd4626c, Pink: 0xf6c3c0,
	Navy: 0x142c5e, Azure: 0x4f8fd6, Sky: 0xbfdff5,
	Pine: 0x1c5c38, Leaf: 0x4c9e45, Mint: 0xc6e6c8, Teal: 0x178088, Plum: 0x6b3585, Lilac: 0xdccbee,
	FairSkin: 0xfbd9bd, FairShade: 0xe3ab88, TanSkin: 0xe0aa78, TanShade: 0xb97d4e, BrownSkin: 0xa46c45, BrownShade: 0x7a4a2b,
	Blush: 0xf8c0aa, TanBlush: 0xe0977a, BrownBlush: 0xad6448,
}

// Color returns the tone as it looks by daylight.
func (t Tone) Color() color.RGBA {
	hex := daylight[t]
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), math.MaxUint8}
}

// Lightness returns the gray that is as light as the tone.
func (t Tone) Lightness() uint8 {
	c := t.Color()
	gray, _, _ := color.RGBToYCbCr(c.R, c.G, c.B)
	return gray
}
