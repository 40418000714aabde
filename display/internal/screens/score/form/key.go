package form

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
)

// An answerKey stands for one answer to one question, wherever its button is. It is a checksum of both, with
// seats in place of names, so it outlasts a change of name and tells nobody who played.
type answerKey uint32

// backKey is that of Back, which means the same on every step.
const backKey answerKey = 0

// keys returns the key of each of a frame's targets.
func (s *step) keys(frame *ui.Frame) (keys []answerKey) {
	unnamed := seatsForNames(slices.Concat(s.form.Names, s.form.Sides))
	earlier := map[string]int{}
	for _, target := range frame.Scene.Targets {
		if target.Role == scene.Back {
			keys = append(keys, backKey)
			continue
		}
		answer := unnamed.Replace(strings.Join([]string{s.title, s.prompt, target.Label}, "\n"))
		// Two dice may show the same face.
		keys = append(keys, answerKey(crc32.ChecksumIEEE(fmt.Appendln(nil, answer, earlier[answer]))))
		earlier[answer]++
	}
	return keys
}

// seatsForNames replaces each name with its place among them.
func seatsForNames(names []string) *strings.Replacer {
	var pairs []string
	longestFirst := func(a, b string) int { return cmp.Compare(len(b), len(a)) } // so that Ann is not found in Anna
	for _, name := range slices.SortedStableFunc(slices.Values(names), longestFirst) {
		pairs = append(pairs, name, fmt.Sprintf("\x00%d\x00", slices.Index(names, name)))
	}
	return strings.NewReplacer(pairs...)
}
