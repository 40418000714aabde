package cup

import (
	"fmt"
	"slices"
	"strconv"

	"headtable/internal/text/words"
)

// String says what they show, with those alike together: "a 2 and three 5s".
func (d Dice) String() string {
	faces := d.Faces()
	var groups []string
	for _, face := range slices.Compact(slices.Clone(faces)) {
		count := 0
		for _, other := range faces {
			if other == face {
				count++
			}
		}
		number := strconv.Itoa(face)
		several := fmt.Sprintf("%s %s", words.Spelled(count), words.Plural(number))
		groups = append(groups, words.ForCount(count, "a "+number, several))
	}
	return words.And(groups)
}
