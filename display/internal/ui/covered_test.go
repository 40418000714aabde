package ui_test

import (
	"slices"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
)

func TestOnlyACardWithAnotherOverItsRightSideIsCovered(t *testing.T) {
	f := ui.NewFrame(rig.New(t, rig.Large, 0).Frame.Metrics)
	// A fan of two, one that stands apart, and one under that as in a column.
	for _, at := range []scene.Point{{X: 0}, {X: 10}, {X: 50}, {X: 50, Y: 9}} {
		f.Piece(ui.Piece{Drawing: picture.Card(piece.Card{Rank: 7, Suit: 'C'}), Rect: ui.Rect{X: at.X, Y: at.Y, W: 20, H: 28}})
	}
	var got []bool
	for _, item := range f.Scene.Items {
		got = append(got, item.IsCovered)
	}
	if want := []bool{true, false, false, false}; !slices.Equal(got, want) {
		t.Errorf("covered: %v, want %v", got, want)
	}
}
