package display

import (
	"bytes"
	"image"
	"image/draw"
	"testing"
	"time"

	"headtable/display/internal/gfx/raster"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/testing/must"
)

var (
	inHand = ui.Rect{X: 10, Y: 40, W: 25, H: 35}
	onPile = ui.Rect{X: 110, Y: 10, W: 25, H: 35}
	aside  = ui.Rect{X: 60, Y: 60, W: 30, H: 15}
)

// oneCard is a table with a card that a tap or a drag puts on a pile. It films the window too.
type oneCard struct {
	*harness
	film *image.RGBA

	place           ui.Rect
	words           string
	isDead, hasPass bool
	did             []string
}

func (c *oneCard) View(f *ui.Frame) {
	play := func(how string) func() {
		return func() {
			c.did = append(c.did, how)
			c.place = onPile
		}
	}
	f.Felt()
	handle := ui.Handle{Do: play("tap"), Drops: []ui.Drop{{Rect: onPile, Do: play("drop")}}}
	if c.isDead {
		handle.Do = nil
	}
	f.Handle(handle, ui.Piece{ID: "card", Drawing: picture.Card(piece.Card{Rank: 7, Suit: 'C'}), Rect: c.place, Words: c.words})
	if c.hasPass {
		f.Button(aside, f.Control, ui.Action("Pass", play("pass")))
	}
}

func (c *oneCard) Update(patch *image.RGBA) {
	draw.Draw(c.film, patch.Rect, patch, patch.Rect.Min, draw.Src)
}

// showsCardAt reports whether the window is light there, as felt is not.
func (c *oneCard) showsCardAt(r ui.Rect) bool {
	across, down := c.panel.Density()
	return c.film.RGBAAt(int(float64(r.Center().X)*across), int(float64(r.Y+2)*down)).R > 200
}

func (c *oneCard) isSettled() bool {
	return bytes.Equal(c.film.Pix, raster.Image(c.panel, c.scene()).Pix)
}

// byItself changes the table as an opponent would.
func (c *oneCard) byItself(change func()) {
	c.app.Clock.After(0, change)
	c.pass(0)
}

func (c *oneCard) finger(kind input.Kind, r ui.Rect) { c.pass(0, c.touchAt(kind, 0, r.Center())) }

func (c *oneCard) expect(did ...string) {
	c.t.Helper()
	must.Equal(c.t, "what it did", c.did, did)
}

func atTable(t *testing.T, test func(*oneCard)) {
	inRoom(t, nil, func(h *harness) {
		c := &oneCard{harness: h, film: image.NewRGBA(image.Rectangle{Max: h.panel.Pixels}), place: inHand, words: "7 of clubs"}
		h.kiosk.Window = c
		h.app.Nav.Push(c)
		h.pass(time.Second, input.Event{Kind: input.Resized})
		h.frames = 0
		test(c)
	})
}

func TestFramesArePaintedOnlyWhileAPieceTravels(t *testing.T) {
	atTable(t, func(c *oneCard) {
		c.tapAt(inHand.Center(), frameTime)
		if c.showsCardAt(onPile) || c.frames == 0 {
			t.Error("the card has not begun to travel by the next frame")
		}
		c.pass(400 * time.Millisecond)
		if c.frames < 12 || c.frames > 25 || !c.isSettled() {
			t.Errorf("after %d frames, settled: %t", c.frames, c.isSettled())
		}
		if wait := c.timeout(); wait < time.Second {
			t.Errorf("a settled table wakes in %v", wait)
		}
	})
}

func TestLessMotionPaintsOneFrame(t *testing.T) {
	atTable(t, func(c *oneCard) {
		c.app.Look.LessMotion = true
		c.tapAt(inHand.Center(), time.Second)
		if c.frames != 1 || !c.isSettled() {
			t.Errorf("%d frames, settled: %t", c.frames, c.isSettled())
		}
	})
}

func TestTapDuringMotionHitsWhereThePieceWillLie(t *testing.T) {
	atTable(t, func(c *oneCard) {
		c.tapAt(inHand.Center(), 50*time.Millisecond)
		c.tapAt(onPile.Center(), 0)
		c.expect("tap", "tap")
	})
}

func TestDraggedCardFollowsTheFingerToADropOrGlidesBack(t *testing.T) {
	halfWay := ui.Rect{X: 55, Y: 30, W: 25, H: 35}
	atTable(t, func(c *oneCard) {
		c.finger(input.Down, inHand)
		c.finger(input.Move, halfWay)
		if !c.showsCardAt(halfWay) || c.showsCardAt(inHand) {
			t.Error("the card is not under the finger")
		}
		c.finger(input.Up, halfWay)
		if !c.showsCardAt(halfWay) {
			t.Error("the card jumped back")
		}
		c.pass(400 * time.Millisecond)
		c.expect()
		if !c.isSettled() {
			t.Error("the card did not go back")
		}
		c.finger(input.Down, inHand)
		c.finger(input.Up, onPile)
		c.expect("drop")
		if !c.showsCardAt(onPile) {
			t.Error("the card did not stay where it was dropped")
		}
	})
}

func TestTapOutlastsAnOpponentsMove(t *testing.T) {
	atTable(t, func(c *oneCard) {
		foot := scene.Point{X: inHand.Center().X, Y: inHand.Bottom() - 1}
		c.pass(0, c.touchAt(input.Down, 0, foot))
		c.byItself(func() {
			c.place.Y -= 10
			c.words = "Play the 7 of clubs"
		})
		c.pass(0, c.touchAt(input.Up, 0, foot))
		c.expect("tap")
	})
}

func TestTapNeverLandsOnWhatHasJustAppeared(t *testing.T) {
	atTable(t, func(c *oneCard) {
		c.finger(input.Down, aside)
		c.byItself(func() { c.hasPass = true })
		c.finger(input.Up, aside)
		c.pass(reaction / 2)
		c.byItself(func() {})
		c.tapAt(aside.Center(), reaction/2)
		c.expect()
		c.tapAt(aside.Center(), 0)
		c.expect("pass")
	})
}

func TestCardThatWasInViewTakesATapAsSoonAsItMay(t *testing.T) {
	atTable(t, func(c *oneCard) {
		c.byItself(func() { c.isDead = true })
		c.byItself(func() { c.isDead = false })
		c.tapAt(inHand.Center(), 0)
		c.expect("tap")
	})
}
