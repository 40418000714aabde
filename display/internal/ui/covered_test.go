package ui_test

import (
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/testing/rig"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/slice"
	"headtable/internal/testing/must"
)

func TestOnlyACardWithAnotherOverItsRightSideIsCovered(t *testing.T) {
	f := ui.NewFrame(rig.New(t, rig.Large, 0).Frame.Metrics)
	// A fan of two, one that stands apart, and one under that as in a column.
	for _, at := range []scene.Point{{X: 0}, {X: 10}, {X: 50}, {X: 50, Y: 9}} {
		f.Piece(ui.Piece{Drawing: picture.Card(piece.Card{Rank: 7, Suit: 'C'}), Rect: ui.Rect{X: at.X, Y: at.Y, W: 20, H: 28}})
	}
	got := slice.Map(f.Scene.Items, func(item scene.Item) bool { return item.IsCovered })
	must.Equal(t, "which are covered", got, []bool{true, false, false, false})
}
