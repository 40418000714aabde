package scene

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// Prose returns the words that are on no target, in the order they were drawn,
// less those that stood in the same place in the scene before, if there is one.
func (s *Scene) Prose(before *Scene) string {
	var items []Item
	for i, item := range s.Items {
		onTarget := slices.ContainsFunc(s.Targets, func(t Target) bool { return t.First <= i && i < t.End })
		if item.Text != "" && !item.IsUnspoken && !onTarget && !before.says(item) {
			items = append(items, item)
		}
	}
	if before != nil {
		return sentences(items)
	}
	items = slices.Concat([]Item{{Kind: Figure, Text: s.Opening}}, items, []Item{{Kind: Figure, Text: s.Closing}})
	return sentences(items)
}

// says reports whether a scene, which may be nil, has an item's words in the same place.
func (s *Scene) says(item Item) bool {
	return s != nil && slices.ContainsFunc(s.Items, func(its Item) bool { return its.Text == item.Text && its.Rect == item.Rect })
}

// Describe returns a target in words: all that is on it, and whether it is chosen.
func (s *Scene) Describe(target int) string {
	t := s.Targets[target]
	if s.IsSecret && t.Role == Typing && utf8.RuneCountInString(t.Label) == 1 {
		return "A key."
	}
	text := sentences(s.Items[t.First:t.End])
	// A label may say what a sighted person would tell from the target's place.
	if len(t.Label) > len(text) {
		text = t.Label + "."
	}
	if t.On {
		text += " Chosen."
	}
	return text
}

// sentences joins the lines of each label or paragraph, and ends each with a stop.
func sentences(items []Item) string {
	var (
		text strings.Builder
		last Item
	)
	stop := func() {
		if said := strings.TrimRight(text.String(), " ”’)"); said != "" && !strings.ContainsAny(said[len(said)-1:], ".!?:,") {
			text.WriteByte('.')
		}
	}
	for _, item := range items {
		if item.Text == "" {
			continue
		}
		alike := item.Kind == Text && last.Kind == Text && item.Ink == last.Ink && item.Rect.H == last.Rect.H
		down := item.Rect.Y - last.Rect.Y
		switch {
		case text.Len() == 0, alike && down == 0 && math.Abs(float64(item.Rect.X-last.Rect.Right())) < 0.01:
		case alike && down > 0 && down < 1.35*Em(item.Rect.H):
			text.WriteByte(' ')
		default:
			stop()
			text.WriteByte(' ')
		}
		text.WriteString(item.Text)
		last = item
	}
	stop()
	return strings.ReplaceAll(text.String(), "\u00a0", " ")
}
