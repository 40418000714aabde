package monitors

import (
	"image"
	"slices"
)

// An edid is what a screen says of itself, in blocks of 128 bytes.
type edid []byte

const edidBlock = 128

func (e edid) millimeters() image.Point {
	// These hold centimeters.
	const (
		widthAt  = 21
		heightAt = 22
	)
	if len(e) < edidBlock {
		return image.Point{}
	}
	return image.Pt(int(e[widthAt]), int(e[heightAt])).Mul(10)
}

func (e edid) takesSound() bool {
	const (
		televisionTag = 2
		flagsAt       = 3
		basicAudio    = 1 << 6
	)
	for at := edidBlock; at+edidBlock <= len(e); at += edidBlock {
		if e[at] == televisionTag && e[at+flagsAt]&basicAudio != 0 {
			return true
		}
	}
	return false
}

// shapes are what many screens, and most of them televisions, give in place of their size.
var shapes = []image.Point{{16, 9}, {16, 10}, {160, 90}, {160, 100}, {1600, 900}, {1600, 1000}}

// IsTrueSize reports whether the millimeters that a screen claims can be its size, either way round.
func IsTrueSize(mm image.Point) bool {
	long := max(mm.X, mm.Y)
	short := min(mm.X, mm.Y)
	return short > 0 && !slices.Contains(shapes, image.Pt(long, short))
}
