package ocr

import (
	"image"
	"image/color"
	"image/draw"
)

// These are in pixels.
const (
	// A patch is larger than any letter of a sentence.
	leastSide = 30
	leastArea = 1200
	// edge is room for the line round a box.
	edge = 5
	// margin is the white that Tesseract needs round its text.
	margin = 12
)

// A patch is an unbroken area of one color: a button, a bar or the page behind them.
type patch struct {
	color  color.RGBA
	bounds image.Rectangle
	area   int
	// rows holds how far it reaches on each row, which leaves out round corners.
	rows map[int]image.Rectangle
}

func patches(picture *image.RGBA) (found []patch) {
	seen := image.NewAlpha(picture.Rect)
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if seen.AlphaAt(x, y).A != 0 {
				continue
			}
			p := flood(picture, seen, image.Pt(x, y))
			if p.area >= leastArea && min(p.bounds.Dx(), p.bounds.Dy()) >= leastSide {
				found = append(found, p)
			}
		}
	}
	return found
}

// flood returns the patch that a pixel is in, and marks it as seen.
func flood(picture *image.RGBA, seen *image.Alpha, start image.Point) patch {
	p := patch{color: picture.RGBAAt(start.X, start.Y), rows: map[int]image.Rectangle{}}
	for todo := []image.Point{start}; len(todo) > 0; {
		at := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if !at.In(picture.Rect) || seen.AlphaAt(at.X, at.Y).A != 0 || picture.RGBAAt(at.X, at.Y) != p.color {
			continue
		}
		seen.SetAlpha(at.X, at.Y, color.Alpha{A: 0xff})
		p.area++
		p.bounds = p.bounds.Union(pixel(at))
		p.rows[at.Y] = p.rows[at.Y].Union(pixel(at))
		todo = append(todo, image.Pt(at.X-1, at.Y), image.Pt(at.X+1, at.Y), image.Pt(at.X, at.Y-1), image.Pt(at.X, at.Y+1))
	}
	return p
}

func pixel(at image.Point) image.Rectangle { return image.Rect(at.X, at.Y, at.X+1, at.Y+1) }

// ink returns what is drawn on the patch and not on another, in black on white, or nil if nothing is.
func (p patch) ink(picture *image.RGBA, all []patch) *image.Gray {
	sheet := image.NewGray(p.bounds.Inset(-margin))
	draw.Draw(sheet, sheet.Rect, image.White, image.Point{}, draw.Src)
	for y, row := range p.rows {
		for x := row.Min.X; x < row.Max.X; x++ {
			sheet.SetGray(x, y, shade(picture.RGBAAt(x, y), p.color))
		}
	}
	for _, other := range all {
		if !p.bounds.In(other.bounds) {
			draw.Draw(sheet, other.bounds.Inset(-edge), image.White, image.Point{}, draw.Src)
		}
	}
	return trim(sheet)
}

// shade is the darker, the more that a color differs from its background.
func shade(c, background color.RGBA) color.Gray {
	gap := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return color.Gray{Y: 0xff - max(gap(c.R, background.R), gap(c.G, background.G), gap(c.B, background.B))}
}

// trim cuts a sheet down to its ink and a margin. It returns nil for a blank one.
func trim(sheet *image.Gray) *image.Gray {
	const dark = 0xa0
	var inked image.Rectangle
	for y := sheet.Rect.Min.Y; y < sheet.Rect.Max.Y; y++ {
		for x := sheet.Rect.Min.X; x < sheet.Rect.Max.X; x++ {
			if sheet.GrayAt(x, y).Y < dark {
				inked = inked.Union(pixel(image.Pt(x, y)))
			}
		}
	}
	if inked.Empty() {
		return nil
	}
	return sheet.SubImage(inked.Inset(-margin)).(*image.Gray)
}
