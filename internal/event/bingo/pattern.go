package bingo

import (
	"errors"
	"fmt"
	"math/bits"
	"regexp"
	"slices"
	"strings"
)

// Squares is some of the squares of a card.
type Squares uint32

// Square returns one square.
func Square(row, column int) Squares { return 1 << (row*Side + column) }

// FreeSpace is the square in the middle.
var FreeSpace = Square(Side/2, Side/2)

// Has reports whether a square is among them.
func (s Squares) Has(row, column int) bool { return s&Square(row, column) != 0 }

// Count returns how many there are.
func (s Squares) Count() int { return bits.OnesCount32(uint32(s)) }

// String draws the squares as five rows, as in "x...x/...../...../...../x...x".
func (s Squares) String() string {
	var rows []string
	for row := range Side {
		marks := []byte(".....")
		for column := range Side {
			if s.Has(row, column) {
				marks[column] = 'x'
			}
		}
		rows = append(rows, string(marks))
	}
	return strings.Join(rows, "/")
}

// drawn is the opposite of [Squares.String].
func drawn(drawing string) (s Squares) {
	for row, marks := range strings.Split(drawing, "/") {
		for column, mark := range marks {
			if mark == 'x' {
				s |= Square(row, column)
			}
		}
	}
	return s
}

// A Pattern is what a card must have marked to win.
type Pattern struct {
	// Key names it in a game log. One that staff drew has its drawing for a key.
	Key, Title string
	// Winning holds each set of squares that wins. The first is the one to show.
	Winning []Squares
}

// Line is the usual pattern.
var Line = Pattern{"line", "Any line", lines()}

// Patterns are the usual ones, from the quickest to win.
var Patterns = []Pattern{
	Line,
	{"corners", "Four corners", []Squares{drawn("x...x/...../...../...../x...x")}},
	{"stamp", "Postage stamp", []Squares{
		drawn("...xx/...xx"), drawn("xx.../xx..."), drawn("///xx.../xx..."), drawn("///...xx/...xx"),
	}},
	{"x", "Letter X", []Squares{drawn("x...x/.x.x./..x../.x.x./x...x")}},
	{"frame", "Frame", []Squares{drawn("xxxxx/x...x/x...x/x...x/xxxxx")}},
	{"blackout", "Blackout", []Squares{drawn("xxxxx/xxxxx/xxxxx/xxxxx/xxxxx")}},
}

func lines() []Squares {
	ways := []Squares{drawn("x..../.x.../..x../...x./....x"), drawn("....x/...x./..x../.x.../x....")}
	for line := range Side {
		var across, down Squares
		for step := range Side {
			across |= Square(line, step)
			down |= Square(step, line)
		}
		ways = append(ways, across, down)
	}
	return ways
}

var isDrawing = regexp.MustCompile(`^([x.]{5}/){4}[x.]{5}$`)

// Lookup returns the pattern with a key.
func Lookup(key string) (Pattern, error) {
	key = strings.ToLower(strings.TrimSpace(key))
	var keys []string
	for _, pattern := range Patterns {
		if pattern.Key == key {
			return pattern, nil
		}
		keys = append(keys, pattern.Key)
	}
	if !isDrawing.MatchString(key) {
		return Pattern{}, fmt.Errorf("there is no pattern %q; give one of %s, or five rows such as %s",
			key, strings.Join(keys, ", "), Patterns[1].Winning[0])
	}
	if drawn(key)&^FreeSpace == 0 {
		return Pattern{}, errors.New("a pattern needs at least one square beside the free space")
	}
	return Pattern{key, "Our own", []Squares{drawn(key)}}, nil
}

// Nearest returns the way of winning that some marks come closest to, and the squares of it that they lack.
func (p Pattern) Nearest(marked Squares) (way, missing Squares) {
	way = slices.MinFunc(p.Winning, func(a, b Squares) int { return (a &^ marked).Count() - (b &^ marked).Count() })
	return way, way &^ marked
}

// Uses reports whether a ball could be of any help toward the pattern.
func (p Pattern) Uses(ball int) bool {
	var column Squares
	for row := range Side {
		column |= Square(row, Column(ball))
	}
	column &^= FreeSpace
	return slices.ContainsFunc(p.Winning, func(way Squares) bool { return way&column != 0 })
}

// FewestCalls returns how many calls it takes for any card to win.
func (p Pattern) FewestCalls() int {
	_, missing := p.Nearest(FreeSpace)
	return missing.Count()
}
