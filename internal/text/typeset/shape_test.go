package typeset

import (
	"math"
	"slices"
	"testing"
)

func shapes(line string) (glyphs []Glyph) {
	for _, placed := range Regular.Glyphs(line) {
		glyphs = append(glyphs, placed.Glyph)
	}
	return glyphs
}

func TestNamesInOtherScriptsAreWholeAndDrawn(t *testing.T) {
	for _, name := range []string{"王秀英", "さとう ユリー", "김영희", "فاطمة حسن", "שרה כהן", "सुनीता शर्मा"} {
		if Safe(name) != name {
			t.Errorf("%s became %s", name, Safe(name))
		}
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
		if !slices.Equal(shapes(line), want) {
			t.Errorf("%s is out of order", line)
		}
	}
	if slices.Contains(shapes("حسن"), shapes("س")[0]) {
		t.Error("an Arabic letter in the middle of a word has its lone form")
	}
	if shapes("कि")[1] != shapes("क")[0] {
		t.Error("the Hindi vowel i does not stand before its consonant")
	}
}

func inTurn(parts ...string) (glyphs []Glyph) {
	for _, part := range parts {
		glyphs = append(glyphs, shapes(part)...)
	}
	return glyphs
}

func TestMissingFontsAreNamed(t *testing.T) {
	if got := MissingFonts("王", "שרה", "सुनीता"); got != nil {
		t.Errorf("%v are not installed", got)
	}
	defer func(was string) { fontFolder = was }(fontFolder)
	fontFolder = t.TempDir()
	if got := MissingFonts("Ruth", "王", "김", "שרה"); !slices.Equal(got, []string{"fonts-wqy-microhei", "fonts-dejavu-core"}) {
		t.Error(got)
	}
}
