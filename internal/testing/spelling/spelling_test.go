package spelling

import (
	"testing"

	"headtable/internal/testing/must"
)

func TestMisspellingsAreFound(t *testing.T) {
	got := Read(t).Misspelled("Score 10 forevery card in Ann’s meld: QS JK, but not the colour. Teh end.")
	must.Equal(t, "the misspellings", got, []string{"forevery", "colour", "Teh"})
}
