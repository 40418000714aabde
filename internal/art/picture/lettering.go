package picture

import (
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"headtable/internal/text/typeset"
)

// Lettering is part of a picture. Unlike a [Label], it can be turned, narrowed and covered.

var boldFont = sync.OnceValue(func() *sfnt.Font {
	font, err := sfnt.Parse(liberationsansbold.TTF)
	if err != nil {
		panic(err) // the font is built in
	}
	return font
})

// lettering returns the outlines of text with capitals height high, centered on the origin and narrowed to at most width.
func lettering(text string, height, width float64) Path {
	// A piece is narrow, so its letters stand closer than those of a sentence.
	const spacing = 0.93
	var path Path
	x := 0.0
	for _, letter := range text {
		path = append(path, glyph(letter).moved(x, typeset.CapHeight/2)...)
		x += spacing * typeset.Bold.Width(string(letter))
	}
	bounds := path.bounds()
	scale := height / typeset.CapHeight
	return path.moved(-bounds.X-bounds.W/2, 0).stretched(min(scale, width/bounds.W), scale)
}

// glyph returns a letter one em high, standing on the origin. It is empty if the font lacks the letter.
func glyph(letter rune) (path Path) {
	const (
		em = fixed.Int26_6(1 << 16)
		// shortTail keeps a queen's Q within the top strip of its card.
		shortTail = 0.5
	)
	index, err := boldFont().GlyphIndex(nil, letter)
	if err != nil {
		return nil
	}
	segments, err := boldFont().LoadGlyph(nil, index, em, nil)
	if err != nil {
		return nil
	}
	for _, segment := range segments {
		var to [3]Point
		for i, arg := range segment.Args {
			to[i] = Point{float64(arg.X) / float64(em), float64(arg.Y) / float64(em)}
			if letter == 'Q' && to[i].Y > 0 {
				to[i].Y *= shortTail
			}
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path = append(path, straight(Move, to[0].X, to[0].Y))
		case sfnt.SegmentOpLineTo:
			path = append(path, straight(Line, to[0].X, to[0].Y))
		case sfnt.SegmentOpQuadTo:
			path = append(path, bend(path.end(), to[0], to[1]))
		case sfnt.SegmentOpCubeTo:
			path = append(path, Segment{Curve, to})
		}
	}
	return path
}
