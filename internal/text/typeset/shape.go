package typeset

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A Glyph is one shape in one font. Glyphs can be compared.
type Glyph struct {
	// With no file, id is a character of the built-in face.
	file *fontFile
	face Face
	id   rune
}

// A Placed glyph is X ems from the start of the baseline, and Y below it.
type Placed struct {
	Glyph
	X, Y float64
}

// A word is a stretch of text that is placed as one.
type word struct {
	glyphs      []Placed
	width       float64
	rightToLeft bool
}

type wordKey struct {
	text string
	face Face
}

// mostWords bounds the cache. It is every word of the largest roster.
const mostWords = 5000

// shaper keeps the words that it has shaped, since layout measures each many times.
var shaper struct {
	sync.Mutex
	shaping.HarfbuzzShaper
	words map[wordKey]word
}

// thickening is how far a second copy of a glyph is moved, to stand in for bold.
const thickening = 0.035

// joiners change how the letters beside them join.
const joiners = "\u200c\u200d"

// wordEnd returns the length of the word of a script that text starts with.
func wordEnd(text string, s *script) int {
	end := strings.IndexFunc(text, func(r rune) bool { return scriptOf(r) != s && !strings.ContainsRune(joiners, r) })
	if end < 0 {
		return len(text)
	}
	return end
}

// firstWord returns the word of another script that text starts with, or else its first character, and its length.
func (f Face) firstWord(text string) (word, int) {
	r, size := utf8.DecodeRuneInString(text)
	if s := scriptOf(r); s != nil && s.regular.load() != nil {
		end := wordEnd(text, s)
		return f.shape(text[:end], s), end
	}
	return word{glyphs: []Placed{{Glyph: Glyph{face: f, id: r}}}, width: faces()[f].advance(r)}, size
}

func (f Face) shape(text string, s *script) word {
	file := s.regular
	if f == Bold && s.bold != nil && s.bold.load() != nil {
		file = s.bold
	}
	shaper.Lock()
	defer shaper.Unlock()
	key := wordKey{text, f}
	if known, isKnown := shaper.words[key]; isKnown {
		return known
	}
	if shaper.words == nil || len(shaper.words) > mostWords {
		shaper.words = map[wordKey]word{}
	}
	letters := []rune(text)
	input := shaping.Input{Text: letters, RunEnd: len(letters), Face: file.face, Size: fixed.I(int(unitsPerEm * (1 - file.shrink))), Script: s.tag}
	if s.rightToLeft {
		input.Direction = di.DirectionRTL
	}
	w := word{rightToLeft: s.rightToLeft}
	for _, g := range shaper.Shape(input).Glyphs {
		placed := Placed{Glyph{file: file, id: rune(g.GlyphID)}, w.width + ems(g.XOffset), -ems(g.YOffset) - file.rise}
		w.glyphs = append(w.glyphs, placed)
		if f == Bold && file != s.bold {
			placed.X += thickening
			w.glyphs = append(w.glyphs, placed)
		}
		w.width += ems(g.Advance)
	}
	shaper.words[key] = w
	return w
}

func ems(units fixed.Int26_6) float64 { return float64(units) / OutlineUnits }

// Glyphs sets a line from left to right. The words of a name in Arabic or Hebrew run the other way within it.
func (f Face) Glyphs(line string) (glyphs []Placed) {
	if !IsShaped(line) {
		return f.plainGlyphs(line)
	}
	var words []word
	for line != "" {
		w, length := f.firstWord(line)
		words = append(words, w)
		line = line[length:]
	}
	for start := 0; start < len(words); start++ {
		if words[start].rightToLeft {
			end := nameEnd(words, start)
			slices.Reverse(words[start:end])
			start = end - 1
		}
	}
	x := 0.0
	for _, w := range words {
		for _, g := range w.glyphs {
			g.X += x
			glyphs = append(glyphs, g)
		}
		x += w.width
	}
	return glyphs
}

func (f Face) plainGlyphs(line string) []Placed {
	face := faces()[f]
	glyphs := make([]Placed, 0, len(line))
	x := 0.0
	for _, r := range line {
		glyphs = append(glyphs, Placed{Glyph: Glyph{face: f, id: r}, X: x})
		x += face.advance(r)
	}
	return glyphs
}

// nameEnd returns where a right-to-left name ends. A comma or an ampersand parts it from the next.
func nameEnd(words []word, start int) int {
	end := start + 1
	for at := end; at < len(words); at++ {
		switch between := words[at].glyphs; {
		case words[at].rightToLeft:
			end = at + 1
		case len(between) != 1 || between[0].file != nil:
			return end
		case between[0].id == '…' && at == end:
			end++
		case !unicode.IsSpace(between[0].id) && !strings.ContainsRune("-'’.", between[0].id):
			return end
		}
	}
	return end
}

var segmentOps = map[opentype.SegmentOp]sfnt.SegmentOp{
	opentype.SegmentOpMoveTo: sfnt.SegmentOpMoveTo, opentype.SegmentOpLineTo: sfnt.SegmentOpLineTo,
	opentype.SegmentOpQuadTo: sfnt.SegmentOpQuadTo, opentype.SegmentOpCubeTo: sfnt.SegmentOpCubeTo,
}

// Outline returns the glyph's contours in [OutlineUnits], from the pen on the baseline, with y growing downwards.
func (g Glyph) Outline() (segments sfnt.Segments) {
	if g.file == nil {
		return g.face.outline(g.id)
	}
	shaper.Lock()
	defer shaper.Unlock()
	outline, _ := g.file.face.GlyphDataOutline(font.GID(g.id)) // one with none is blank
	scale := OutlineUnits * float32(1-g.file.shrink) / float32(g.file.face.Upem())
	for _, s := range outline.Segments {
		segment := sfnt.Segment{Op: segmentOps[s.Op]}
		for i, point := range s.Args {
			segment.Args[i] = fixed.Point26_6{X: fixed.Int26_6(point.X * scale), Y: fixed.Int26_6(-point.Y * scale)}
		}
		segments = append(segments, segment)
	}
	return segments
}
