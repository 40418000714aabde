// Package canvas puts the kiosk's picture into a panel's pixels, turned and dimmed.
package canvas

import (
	"encoding/binary"
	"image"
	"math"
	"math/bits"
)

// A Canvas draws on one buffer, and notes which areas of it have changed.
type Canvas struct {
	shown Buffer
	// bright is the picture at full light. It is the shown buffer itself unless
	// the light is down, because a second copy would be a quarter of the kiosk's memory.
	bright Buffer

	rotate     int
	upsideDown bool
	light      uint32
	changes    []image.Rectangle
}

const fullLight = math.MaxUint8

// New returns a canvas that turns its picture clockwise by 0, 90, 180 or 270 degrees.
func New(buffer Buffer, rotate int) *Canvas {
	return &Canvas{shown: buffer, bright: buffer, rotate: rotate, light: fullLight}
}

// Turn returns a size as it is after a rotation.
func Turn(size image.Point, degrees int) image.Point {
	if degrees == 90 || degrees == 270 {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// Size returns the picture's pixels.
func (c *Canvas) Size() image.Point { return Turn(c.shown.Size, c.rotate) }

// Degrees returns how far the picture is turned, all told.
func (c *Canvas) Degrees() int {
	if c.upsideDown {
		return (c.rotate + 180) % 360
	}
	return c.rotate
}

// TakeChanges returns the areas of the buffer that have changed since it was last called.
func (c *Canvas) TakeChanges() []image.Rectangle {
	changes := c.changes
	c.changes = nil
	return changes
}

// SetUpsideDown turns the picture over, or back.
func (c *Canvas) SetUpsideDown(upsideDown bool) {
	if upsideDown == c.upsideDown {
		return
	}
	c.upsideDown = upsideDown
	c.bright.turnOver()
	c.refresh(c.shown.Bounds())
}

// SetLight darkens the picture, from 1 down to 0.
func (c *Canvas) SetLight(share float64) {
	light := uint32(min(max(share, 0), 1) * fullLight)
	whole := c.shown.Bounds()
	switch {
	case light == c.light:
		return
	case c.light == fullLight:
		c.bright = NewBuffer(c.shown.Size)
		c.bright.copyFrom(c.shown, whole)
	case light == fullLight:
		c.shown.copyFrom(c.bright, whole)
		c.bright = c.shown
	}
	c.light = light
	c.refresh(whole)
}

// Draw replaces part of the picture.
func (c *Canvas) Draw(patch *image.RGBA) {
	area := patch.Rect.Intersect(image.Rectangle{Max: c.Size()})
	if area.Empty() {
		return
	}
	// A step to the right in the picture is this far in the buffer.
	step := c.bright.offset(c.place(image.Pt(1, 0))) - c.bright.offset(c.place(image.Pt(0, 0)))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := patch.Pix[patch.PixOffset(area.Min.X, y):patch.PixOffset(area.Max.X, y)]
		start := c.bright.offset(c.place(image.Pt(area.Min.X, y)))
		if step == 1 {
			drawLevelRow(c.bright.Pix[start:start+area.Dx()], row)
		} else {
			drawRow(c.bright.Pix, start, step, row)
		}
	}
	c.refresh(c.placeArea(area))
}

// drawRow converts a row of RGBA bytes into every step'th pixel from at.
func drawRow(pixels []uint32, at, step int, row []byte) {
	for len(row) >= 4 {
		pixels[at] = pixelOf(row)
		at += step
		row = row[4:]
	}
}

// drawLevelRow is drawRow for a picture that is not turned. Four pixels at a time, it checks few bounds.
func drawLevelRow(pixels []uint32, row []byte) {
	for len(pixels) >= 4 && len(row) >= 16 {
		pixels[0] = pixelOf(row[0:4])
		pixels[1] = pixelOf(row[4:8])
		pixels[2] = pixelOf(row[8:12])
		pixels[3] = pixelOf(row[12:16])
		pixels = pixels[4:]
		row = row[16:]
	}
	drawRow(pixels, 0, 1, row)
}

// pixelOf moves alpha from last to first.
func pixelOf(rgba []byte) uint32 { return bits.RotateLeft32(binary.BigEndian.Uint32(rgba), -8) }

// place returns where a pixel of the picture is in the buffer.
func (c *Canvas) place(p image.Point) image.Point {
	last := c.shown.Size.Sub(image.Pt(1, 1))
	switch c.Degrees() {
	case 90:
		return image.Pt(last.X-p.Y, p.X)
	case 180:
		return image.Pt(last.X-p.X, last.Y-p.Y)
	case 270:
		return image.Pt(p.Y, last.Y-p.X)
	}
	return p
}

func (c *Canvas) placeArea(area image.Rectangle) image.Rectangle {
	onePixel := image.Pt(1, 1)
	first := c.place(area.Min)
	last := c.place(area.Max.Sub(onePixel))
	placed := image.Rectangle{Min: first, Max: last}.Canon()
	placed.Max = placed.Max.Add(onePixel)
	return placed
}

// refresh follows a change to an area of the bright picture.
func (c *Canvas) refresh(area image.Rectangle) {
	c.changes = append(c.changes, area)
	if c.light == fullLight {
		return
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		shown := c.shown.row(area, y)
		for x, pixel := range c.bright.row(area, y) {
			shown[x] = dim(pixel, c.light)
		}
	}
}

func dim(pixel, light uint32) uint32 {
	red := (pixel >> 16 & 0xff) * light / fullLight
	green := (pixel >> 8 & 0xff) * light / fullLight
	blue := (pixel & 0xff) * light / fullLight
	return black | red<<16 | green<<8 | blue
}
