package canvas

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"testing"

	"headtable/input"
	"headtable/internal/testing/must"
)

// padded returns a buffer whose rows have spare pixels, as a graphics card's may.
func padded(size image.Point) Buffer {
	return Buffer{Pix: make([]uint32, (size.X+3)*size.Y), Stride: size.X + 3, Size: size}
}

func randomPatch(random *rand.Rand, within image.Point) *image.RGBA {
	// Some patches hang over the edge.
	corner := func() (int, int) { return random.IntN(within.X+4) - 2, random.IntN(within.Y+4) - 2 }
	x0, y0 := corner()
	x1, y1 := corner()
	patch := image.NewRGBA(image.Rect(x0, y0, x1, y1))
	for i := range patch.Pix {
		patch.Pix[i] = uint8(random.Uint32())
	}
	return patch
}

// TestPanelShowsThePictureWhereTouchFindsIt takes a picture through random
// changes, and holds each page up to it by the mapping that touch uses.
func TestPanelShowsThePictureWhereTouchFindsIt(t *testing.T) {
	for _, rotate := range []int{0, 90, 180, 270} {
		random := rand.New(rand.NewPCG(1, uint64(rotate)))
		size := image.Pt(91, 47)
		buffer := padded(size)
		c := New(buffer, rotate)
		pages := []*Page{NewPage(padded(size)), NewPage(padded(size))}
		picture := image.NewRGBA(image.Rectangle{Max: c.Size()})
		light := 1.0
		for step := range 200 {
			switch random.IntN(6) {
			case 0:
				c.SetUpsideDown(random.IntN(2) == 0)
			case 1:
				light = []float64{0, 0.35, 0.8, 1, 1}[random.IntN(5)]
				c.SetLight(light)
			default:
				patch := randomPatch(random, c.Size())
				draw.Draw(picture, patch.Rect, patch, patch.Rect.Min, draw.Src)
				c.Draw(patch)
			}
			_, erase := buffer.DrawPointer(image.Pt(random.IntN(size.X+1), random.IntN(size.Y+1)))
			erase()
			changes := c.TakeChanges()
			pages[0].Outdate(changes)
			pages[1].Outdate(changes)
			page := pages[step%2]
			page.CatchUp(buffer)
			expectPicture(t, page.buffer, picture, c.Degrees(), light)
		}
	}
}

func expectPicture(t *testing.T, panel Buffer, picture *image.RGBA, degrees int, light float64) {
	t.Helper()
	near := func(got, bright uint8) bool {
		off := float64(got) - float64(bright)*light
		return off == 0 || light < 1 && -2 < off && off < 2
	}
	for y := range panel.Size.Y {
		for x := range panel.Size.X {
			across, down := input.Unrotate((float64(x)+0.5)/float64(panel.Size.X), (float64(y)+0.5)/float64(panel.Size.Y), degrees)
			want := picture.RGBAAt(int(across*float64(picture.Rect.Dx())), int(down*float64(picture.Rect.Dy())))
			got := panel.Pix[y*panel.Stride+x]
			if !near(uint8(got>>16), want.R) || !near(uint8(got>>8), want.G) || !near(uint8(got), want.B) {
				t.Fatalf("at %d degrees and %v of the light, pixel %d,%d is %06x, want %v", degrees, light, x, y, got, want)
			}
		}
	}
}

func TestOnlyWhatChangedIsCopied(t *testing.T) {
	buffer := NewBuffer(image.Pt(20, 40))
	c := New(buffer, 90)
	page := NewPage(NewBuffer(buffer.Size))
	page.CatchUp(buffer)

	c.SetLight(1)
	c.SetUpsideDown(false)
	c.Draw(image.NewRGBA(image.Rect(1, 2, 4, 8)))
	changes := c.TakeChanges()
	must.Equal(t, "the changes", changes, []image.Rectangle{image.Rect(12, 1, 18, 4)})
	page.buffer.Pix[0] = white
	page.Outdate(changes)
	page.CatchUp(buffer)
	must.Equal(t, "a pixel outside the change", page.buffer.Pix[0], white)
}

func TestPointerIsABullsEye(t *testing.T) {
	buffer := NewBuffer(image.Pt(800, 450))
	buffer.DrawPointer(image.Pt(100, 100))
	for x, want := range map[int]uint32{100: black, 105: white, 109: black, 111: 0} {
		must.Equal(t, fmt.Sprint("pixel ", x), buffer.Pix[100*800+x], want)
	}
}

func BenchmarkDrawWholePanel(b *testing.B) {
	for name, rotate := range map[string]int{"level": 0, "turned": 90} {
		b.Run(name, func(b *testing.B) {
			c := New(NewBuffer(Turn(image.Pt(1920, 1080), rotate)), rotate)
			band := image.NewRGBA(image.Rect(0, 0, 1920, 60))
			draw.Draw(band, band.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
			for b.Loop() {
				for y := 0; y < 1080; y += 60 {
					band.Rect = image.Rect(0, y, 1920, y+60)
					c.Draw(band)
				}
				c.TakeChanges()
			}
		})
	}
}

func TestWholeRowsCoverEachChangedRowOnce(t *testing.T) {
	areas := []image.Rectangle{image.Rect(5, 30, 9, 40), {}, image.Rect(1, 2, 3, 20), image.Rect(7, 4, 8, 6), image.Rect(0, 20, 2, 22)}
	want := []image.Rectangle{image.Rect(0, 2, 10, 22), image.Rect(0, 30, 10, 40)}
	must.Equal(t, "the rows", WholeRows(areas, 10), want)
}
