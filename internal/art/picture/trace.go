package picture

import (
	"strconv"
	"strings"
)

// trace reads a path in SVG's notation, with absolute M, L, Q and C only, and spaces between all the words.
// The paths are all written in this package, so a mistake in one panics.
func trace(notation string) (path Path) {
	var command string
	var xy []float64
	for word := range strings.FieldsSeq(notation) {
		if _, isCommand := numbersAfter[word]; isCommand {
			command = word
			continue
		}
		number, err := strconv.ParseFloat(word, 64)
		if err != nil {
			panic(err)
		}
		xy = append(xy, number)
		if len(xy) == numbersAfter[command] {
			path = append(path, path.next(command, xy))
			xy = nil
		}
	}
	if xy != nil {
		panic("picture: numbers are left over in " + notation)
	}
	return path
}

var numbersAfter = map[string]int{"M": 2, "L": 2, "Q": 4, "C": 6}

func (path Path) next(command string, xy []float64) Segment {
	switch command {
	case "M":
		return straight(Move, xy[0], xy[1])
	case "L":
		return straight(Line, xy[0], xy[1])
	case "Q":
		return bend(path.end(), Point{xy[0], xy[1]}, Point{xy[2], xy[3]})
	default:
		return curve(xy[0], xy[1], xy[2], xy[3], xy[4], xy[5])
	}
}

// bend is a curve with only one control.
func bend(from, control, to Point) Segment {
	return Segment{Curve, [3]Point{between(from, control, 2.0/3), between(to, control, 2.0/3), to}}
}

// symmetric traces the right half of a shape from top to bottom, and adds its reflection in x = 0.
func symmetric(notation string) Path {
	half := trace(notation)
	other := half.stretched(-1, 1).reversed()
	other[0].Op = Line
	return append(half, other...)
}
