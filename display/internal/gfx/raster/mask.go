package raster

import (
	"image"
	"math"
	"slices"
)

// silhouette returns how opaque each pixel of a picture is.
func silhouette(picture *image.RGBA) *image.Alpha {
	shape := image.NewAlpha(picture.Rect)
	for i := range shape.Pix {
		shape.Pix[i] = picture.Pix[4*i+3]
	}
	return shape
}

// shadow returns a faint and blurred copy of a shape.
func shadow(shape *image.Alpha, radius int) *image.Alpha {
	const darkness = 110
	soft := &image.Alpha{Pix: slices.Clone(shape.Pix), Stride: shape.Stride, Rect: shape.Rect}
	between := make([]uint8, len(soft.Pix))
	width := shape.Rect.Dx()
	height := shape.Rect.Dy()
	for y := range height {
		blurLine(between[y*width:], soft.Pix[y*width:], width, 1, radius, math.MaxUint8)
	}
	for x := range width {
		blurLine(soft.Pix[x:], between[x:], height, width, radius, darkness)
	}
	return soft
}

// cast returns a clear picture with a shadow on it, moved right and down by offset.
func cast(shadow *image.Alpha, offset image.Point) *image.RGBA {
	picture := image.NewRGBA(shadow.Rect)
	for y := offset.Y; y < shadow.Rect.Dy(); y++ {
		pixels := picture.Pix[y*picture.Stride+4*offset.X:]
		for x, level := range shadow.Pix[(y-offset.Y)*shadow.Stride:][:shadow.Rect.Dx()-offset.X] {
			pixels[4*x+3] = level
		}
	}
	return picture
}

// blurLine averages count levels that lie step apart, and scales them so that the most is peak.
func blurLine(dst, src []uint8, count, step, radius, peak int) {
	const fraction = 16 // bits
	scale := peak << fraction / (math.MaxUint8 * (2*radius + 1))
	sum := 0
	for i := -radius; i < count; i++ {
		if i+radius < count {
			sum += int(src[(i+radius)*step])
		}
		if i > radius {
			sum -= int(src[(i-radius-1)*step])
		}
		if i >= 0 {
			dst[i*step] = uint8(sum * scale >> fraction)
		}
	}
}

// spread returns a shape that has grown by radius pixels all round.
func spread(shape *image.Alpha, radius float64) *image.Alpha {
	const half = math.MaxUint8 / 2
	grown := &image.Alpha{Pix: slices.Clone(shape.Pix), Stride: shape.Stride, Rect: shape.Rect}
	reach := int(radius) + 1
	// disc holds how far inside a circle each pixel round its center is, in levels of cover.
	var disc []int
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			disc = append(disc, round((radius-math.Hypot(float64(dx), float64(dy)))*math.MaxUint8))
		}
	}
	side := 2*reach + 1
	for y := reach; y < shape.Rect.Dy()-reach; y++ {
		for x := reach; x < shape.Rect.Dx()-reach; x++ {
			at := y*shape.Stride + x
			level := shape.Pix[at]
			if level == 0 || min(shape.Pix[at-1], shape.Pix[at+1], shape.Pix[at-shape.Stride], shape.Pix[at+shape.Stride]) > half {
				continue // only the edge spreads
			}
			for row := range side {
				pixels := grown.Pix[at+(row-reach)*shape.Stride-reach:][:side]
				for column, depth := range disc[row*side:][:side] {
					pixels[column] = uint8(max(int(pixels[column]), min(depth+int(level), math.MaxUint8)))
				}
			}
		}
	}
	return grown
}
