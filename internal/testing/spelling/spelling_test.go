package spelling

import (
	"slices"
	"testing"
)

func TestMisspellingsAreFound(t *testing.T) {
	got := Read(t).Misspelled("Score 10 forevery card in Ann’s meld: QS JK, but not the colour. Teh end.")
	if !slices.Equal(got, []string{"forevery", "colour", "Teh"}) {
		t.Errorf("got %q", got)
	}
}
