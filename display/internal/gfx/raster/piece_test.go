package raster

import (
	"bytes"
	"image"
	"image/draw"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"headtable/display/internal/gfx/motion"
	"headtable/display/internal/gfx/scene"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
)

var (
	smallPanel = scene.NewPanel(image.Pt(800, 480), 7)
	largePanel = scene.NewPanel(image.Pt(1920, 1080), 15.6)
)

// scatter returns a whole pack strewn face up over the felt, with cards an eighth of the panel wide.
func scatter(panel scene.Panel, random *rand.Rand) *scene.Scene {
	const mostAngle = 30
	s := &scene.Scene{Items: []scene.Item{{Kind: scene.Cloth, Rect: panel.Bounds(), Ink: scene.Felt}}}
	for i := range piece.King * len(piece.Suits) {
		card := piece.Card{Rank: 1 + i%piece.King, Suit: piece.Suits[i/piece.King]}
		place := scene.Rect{W: panel.W / 8, H: panel.W / 8 * picture.CardHeight}
		place.X = scene.MM(random.Float64()) * (panel.W - place.W)
		place.Y = scene.MM(random.Float64()) * (panel.H - place.H)
		token := scene.Token{ID: strconv.Itoa(i), Angle: mostAngle * (2*random.Float64() - 1)}
		s.Items = append(s.Items, scene.Item{Kind: scene.Piece, Rect: place, Drawing: picture.Card(card), Token: token})
	}
	return s
}

// A glass is a painter with the picture that it has made.
type glass struct {
	*Painter
	picture *image.RGBA
	// pixels counts those that have been painted.
	pixels int
}

func newGlass(panel scene.Panel) *glass {
	return &glass{Painter: New(panel), picture: image.NewRGBA(image.Rectangle{Max: panel.Pixels})}
}

func (g *glass) show(s *scene.Scene) {
	g.Paint(s, func(patch *image.RGBA) {
		draw.Draw(g.picture, patch.Rect, patch, patch.Rect.Min, draw.Src)
		g.pixels += patch.Rect.Dx() * patch.Rect.Dy()
	})
}

// plainly paints a scene of sprites with nothing skipped.
func (g *glass) plainly(s *scene.Scene) *image.RGBA {
	whole := image.NewRGBA(g.picture.Rect)
	g.arrange(s)
	for _, l := range g.layers {
		reach := l.reach.Intersect(whole.Rect)
		for y := reach.Min.Y; y < reach.Max.Y; y++ {
			l.blitSpan(whole, y, l.row(y).shown.within(span{reach.Min.X, reach.Max.X}), false)
		}
	}
	return whole
}

func TestMotionLeavesNoTrailAndHidesNothingThatShows(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	g := newGlass(smallPanel)
	var stage motion.Stage
	now := time.Now()
	for range 3 {
		s := scatter(smallPanel, random)
		s.Items = s.Items[:12]
		for i := 1; i < len(s.Items); i++ {
			item := &s.Items[i]
			item.Angle = float64(45 * random.IntN(8))
			item.Ring = scene.Ring(random.IntN(int(scene.FocusRing) + 1))
			item.Drawing = []*picture.Drawing{item.Drawing, picture.EmptyPlace()}[random.IntN(2)]
			item.Rect.Y += item.Rect.H / 2
		}
		stage.Follow(s, now)
		for isMoving := true; isMoving; isMoving = stage.IsMoving() {
			now = now.Add(50 * time.Millisecond)
			frame := stage.At(s, now)
			g.show(frame)
			if !bytes.Equal(g.picture.Pix, g.plainly(frame).Pix) {
				t.Fatal("a frame differs from one that is painted whole")
			}
		}
		if !bytes.Equal(g.picture.Pix, Image(smallPanel, s).Pix) {
			t.Fatal("the picture at rest is not the scene's")
		}
	}
}

func TestPiecesThatOnlyChangeOrderArePaintedAgain(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	g := newGlass(smallPanel)
	s := scatter(smallPanel, random)
	for range 10 {
		g.show(s)
		if !bytes.Equal(g.picture.Pix, g.plainly(s).Pix) {
			t.Fatal("the picture is stale")
		}
		card := 1 + random.IntN(len(s.Items)-1)
		others := slices.Delete(slices.Clone(s.Items), card, card+1)
		s = &scene.Scene{Items: slices.Insert(others, 1+random.IntN(len(others)), s.Items[card])}
	}
}

func TestOneMovedCardRepaintsLittleAndDrawsNoSprite(t *testing.T) {
	g := newGlass(smallPanel)
	s := scatter(smallPanel, rand.New(rand.NewPCG(5, 6)))
	g.show(s)
	whole := g.pixels
	sprites := len(g.sprites.sprites)
	moved := &scene.Scene{Items: slices.Clone(s.Items)}
	moved.Items[1].Rect.X += 3.3
	g.show(moved)
	if painted := g.pixels - whole; painted == 0 || painted > whole/5 || len(g.sprites.sprites) != sprites {
		t.Errorf("it painted %d of %d pixels, and drew %d sprites", painted, whole, len(g.sprites.sprites)-sprites)
	}
}

func TestSpritesStayWithinTheirLimit(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	g := newGlass(smallPanel)
	for range 12 {
		s := scatter(smallPanel, random)
		s.Items = s.Items[:8]
		g.show(s)
		if kept := g.sprites.bytes(); kept > spritePanels*len(g.picture.Pix) {
			t.Fatalf("they take %d bytes", kept)
		}
	}
}

func TestWarpPutsAPieceWhereItsOwnSpriteWouldBe(t *testing.T) {
	for _, angle := range []float64{0, 17, 90, 200} {
		s := scatter(largePanel, rand.New(rand.NewPCG(9, 10)))
		s.Items = s.Items[1:2]
		s.Items[0].Angle = angle
		sharp := Image(largePanel, s)
		s.Items[0].RestWidth = s.Items[0].Rect.W * 1.5
		unlike := 0
		for i, level := range Image(largePanel, s).Pix {
			if max(level, sharp.Pix[i])-min(level, sharp.Pix[i]) > 128 {
				unlike++
			}
		}
		if most := 4 * New(largePanel).snap(s.Items[0].Rect).Dx() * 10; unlike > most {
			t.Errorf("at %v degrees, %d levels are far out, and only %d may be", angle, unlike, most)
		}
	}
}

func TestCrowdOfTurningCardsLooksLikeItselfAndLeavesNoTrail(t *testing.T) {
	settled := scatter(smallPanel, rand.New(rand.NewPCG(11, 12)))
	turning := &scene.Scene{Items: slices.Clone(settled.Items)}
	for i := 1; i < len(turning.Items); i++ {
		turning.Items[i].RestWidth = turning.Items[i].Rect.W
	}
	sharp := Image(smallPanel, settled)
	g := newGlass(smallPanel)
	g.show(turning)
	unlike := 0
	for i, level := range g.picture.Pix {
		if max(level, sharp.Pix[i])-min(level, sharp.Pix[i]) > 128 {
			unlike++
		}
	}
	if unlike > len(sharp.Pix)/25 {
		t.Errorf("%d of %d levels are far out", unlike, len(sharp.Pix))
	}
	g.show(settled)
	if !bytes.Equal(g.picture.Pix, sharp.Pix) {
		t.Error("the picture at rest is not the scene's")
	}
}

// BenchmarkMovingCards makes and paints one frame in which each of 52 overlapping cards travels and turns.
func BenchmarkMovingCards(b *testing.B) {
	const (
		frames    = 9
		frameTime = time.Second / 60
	)
	random := rand.New(rand.NewPCG(1, 1))
	start := time.Now()
	var stage motion.Stage
	stage.Cut(scatter(largePanel, random))
	settled := scatter(largePanel, random)
	stage.Follow(settled, start)
	painter := New(largePanel)
	frame := 0
	paint := func() {
		painter.Paint(stage.At(settled, start.Add(time.Duration(1+frame%frames)*frameTime)), func(*image.RGBA) {})
		frame++
	}
	paint()
	for b.Loop() {
		paint()
	}
}

// BenchmarkNewSprite draws a king for the first time.
func BenchmarkNewSprite(b *testing.B) {
	painter := New(largePanel)
	key := spriteKey{drawing: picture.Card(piece.Card{Rank: piece.King, Suit: 'H'}), size: image.Pt(240, 336)}
	for b.Loop() {
		newSprite(painter.drawPiece(key))
	}
}
