package typeset

import (
	"math"
	"slices"
	"testing"

	"headtable/internal/slice"
	"headtable/internal/testing/must"
)

func shapes(line string) []Glyph {
	return slice.Map(Regular.Glyphs(line), func(p Placed) Glyph { return p.Glyph })
}

func TestNamesInOtherScriptsAreWholeAndDrawn(t *testing.T) {
	for _, name := range []string{"王秀英", "さとう ユリー", "김영희", "فاطمة حسن", "שרה כהן", "सुनीता शर्मा"} {
		must.Equal(t, name, Safe(name), name)
		for _, face := range []Face{Regular, Bold} {
			if first := face.Glyphs(name)[0]; len(first.Outline()) == 0 {
				t.Errorf("%s starts with a blank", name)
			}
			lines := Wrap([]Run{{name + " wins", face}}, face.Width(name))
			if len(lines) != 2 || math.Abs(lines[0].Width-face.Width(name)) > 1e-9 {
				t.Errorf("%s wraps as %v", name, lines)
			}
		}
	}
}

func TestLettersJoinAndRunTheRightWay(t *testing.T) {
	for line, want := range map[string][]Glyph{
		"שר":        inTurn("ר", "ש"),
		"שרה כהן":   inTurn("כהן", " ", "שרה"),
		"שרה & כהן": inTurn("שרה", " & ", "כהן"),
		"1. שרה: 5": inTurn("1. ", "שרה", ": 5"),
	} {
		must.Equal(t, line, shapes(line), want)
	}
	if slices.Contains(shapes("حسن"), shapes("س")[0]) {
		t.Error("an Arabic letter in the middle of a word has its lone form")
	}
	must.Equal(t, "the second shape, since the Hindi vowel i stands before its consonant", shapes("कि")[1], shapes("क")[0])
}

func inTurn(parts ...string) []Glyph {
	return slices.Concat(slice.Map(parts, shapes)...)
}

func TestMissingFontsAreNamed(t *testing.T) {
	must.Equal(t, "the missing fonts", MissingFonts("王", "שרה", "सुनीता"), nil)
	defer func(was string) { fontFolder = was }(fontFolder)
	fontFolder = t.TempDir()
	must.Equal(t, "the missing fonts", MissingFonts("Ruth", "王", "김", "שרה"), []string{"fonts-wqy-microhei", "fonts-dejavu-core"})
}
