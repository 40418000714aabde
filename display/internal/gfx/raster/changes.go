package raster

import (
	"image"
	"maps"
	"reflect"
	"slices"

	"headtable/display/internal/gfx/scene"
)

// changes returns the areas of the items that came, went or changed places in the order of painting.
func (p *Painter) changes(s *scene.Scene) []image.Rectangle {
	if p.shown == nil || p.shown.Theme != s.Theme {
		return []image.Rectangle{{Max: p.panel.Pixels}}
	}
	balance := make(map[scene.Item]int, len(s.Items))
	for _, item := range p.shown.Items {
		balance[item]--
	}
	for _, item := range s.Items {
		balance[item]++
	}
	maps.DeleteFunc(balance, func(_ scene.Item, count int) bool { return count == 0 })
	var areas []image.Rectangle
	for item, count := range balance {
		if !isRedrawn(item, count, balance) {
			areas = append(areas, p.reach(&item))
		}
	}
	for _, item := range reordered(kept(p.shown.Items, balance), kept(s.Items, balance)) {
		areas = append(areas, p.reach(item))
	}
	return areas
}

// isRedrawn reports whether a figure that came or went was only made afresh, and looks the same.
func isRedrawn(item scene.Item, count int, changed map[scene.Item]int) bool {
	if item.Kind != scene.Figure {
		return false
	}
	for other, otherCount := range changed {
		if otherCount == -count && other.Rect == item.Rect && reflect.DeepEqual(other, item) {
			return true
		}
	}
	return false
}

// kept returns the items that have not changed.
func kept(items []scene.Item, changed map[scene.Item]int) (same []*scene.Item) {
	for i := range items {
		if changed[items[i]] == 0 {
			same = append(same, &items[i])
		}
	}
	return same
}

// reordered takes the same items in two orders, and returns those that have sunk below another.
func reordered(before, after []*scene.Item) (sunk []*scene.Item) {
	for _, item := range after {
		at := slices.IndexFunc(before, func(other *scene.Item) bool { return *other == *item })
		if at > 0 {
			sunk = append(sunk, item)
			before = slices.Delete(before, at, at+1)
		} else if at == 0 {
			before = before[1:]
		}
	}
	return sunk
}
