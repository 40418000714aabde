package canvas

import (
	"image"
	"slices"
	"unsafe"
)

// A Buffer is pixels as a panel takes them: in its own rows, each pixel 0xAARRGGBB.
type Buffer struct {
	Pix []uint32
	// Stride is the number of pixels from one row to the next.
	Stride int
	Size   image.Point
}

// NewBuffer returns a black buffer.
func NewBuffer(size image.Point) Buffer {
	return Buffer{Pix: make([]uint32, size.X*size.Y), Stride: size.X, Size: size}
}

// BufferAt returns a buffer over memory that Go does not own. Pitch is the number of bytes in a row.
func BufferAt(memory unsafe.Pointer, pitch int, size image.Point) Buffer {
	const bytesInPixel = 4
	stride := pitch / bytesInPixel
	return Buffer{Pix: unsafe.Slice((*uint32)(memory), stride*size.Y), Stride: stride, Size: size}
}

// Bounds returns the whole of the buffer's area.
func (b Buffer) Bounds() image.Rectangle { return image.Rectangle{Max: b.Size} }

func (b Buffer) offset(p image.Point) int { return p.Y*b.Stride + p.X }

// row returns the part of row y that is within the area.
func (b Buffer) row(area image.Rectangle, y int) []uint32 {
	start := b.offset(image.Pt(area.Min.X, y))
	return b.Pix[start : start+area.Dx()]
}

// copyFrom writes rows in order and reads none of b, which suits a graphics card's memory.
func (b Buffer) copyFrom(source Buffer, area image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(b.row(area, y), source.row(area, y))
	}
}

// turnOver rotates the pixels by 180 degrees.
func (b Buffer) turnOver() {
	whole := b.Bounds()
	for y := range b.Size.Y {
		slices.Reverse(b.row(whole, y))
	}
	for y := range b.Size.Y / 2 {
		top := b.row(whole, y)
		bottom := b.row(whole, b.Size.Y-1-y)
		for x := range top {
			top[x], bottom[x] = bottom[x], top[x]
		}
	}
}
