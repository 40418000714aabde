package canvas

import "image"

// A Surface is a screen that is open.
type Surface interface {
	// Buffer returns the pixels to draw on. They are good until the screen changes size.
	Buffer() Buffer
	// Millimeters returns the size that the screen reports, which may be zero or wrong.
	Millimeters() image.Point
	// Show puts those areas of the buffer on the screen.
	Show(areas []image.Rectangle)
	// Recheck follows a change in what is plugged in. It returns an error if the surface is of no more use.
	Recheck() error
	Close()
}

// Nowhere returns a surface that nobody can see, of the smallest panel's size.
func Nowhere() Surface { return nowhere{NewBuffer(image.Pt(800, 480))} }

type nowhere struct{ buffer Buffer }

func (n nowhere) Buffer() Buffer         { return n.buffer }
func (nowhere) Millimeters() image.Point { return image.Point{} }
func (nowhere) Show([]image.Rectangle)   {}
func (nowhere) Recheck() error           { return nil }
func (nowhere) Close()                   {}
