package words

import (
	"testing"

	"headtable/internal/testing/must"
)

func TestWords(t *testing.T) {
	for _, pair := range [][2]string{
		{Number(0), "0"}, {Number(-200), "−200"}, {Number(10450), "10,450"}, {Number(-1234567), "−1,234,567"},
		{Signed(5), "+5"}, {Signed(0), "0"}, {Count(1, "point"), "1 point"}, {Count(0, "point"), "0 points"},
		{Ordinal(1), "1st"}, {Ordinal(3), "3rd"}, {Ordinal(12), "12th"}, {Ordinal(22), "22nd"},
		{And([]string{"A"}), "A"}, {And([]string{"A", "B", "C"}), "A, B and C"}, {Capital("élan"), "Élan"},
	} {
		must.Equal(t, "the words", pair[0], pair[1])
	}
}
