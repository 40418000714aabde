package rig

import (
	"regexp"
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/text/typeset"
)

var plainSpaces = strings.NewReplacer("\u00a0", " ")

// Text returns the words on the screen.
func (r *Rig) Text() string { return textOf(r.Frame) }

func textOf(f *ui.Frame) string {
	var words []string
	for _, item := range f.Scene.Items {
		words = append(words, strings.Fields(plainSpaces.Replace(item.Text))...)
	}
	return strings.Join(words, " ")
}

// See fails the test unless each text is on the screen.
func (r *Rig) See(texts ...string) {
	r.tb.Helper()
	for _, text := range texts {
		if !strings.Contains(r.Text(), text) {
			r.tb.Fatalf("%T does not say %q. It says: %s", r.Nav.Top(), text, r.Text())
		}
	}
}

// SeeNo fails the test if the text is on the screen.
func (r *Rig) SeeNo(text string) {
	r.tb.Helper()
	if strings.Contains(r.Text(), text) {
		r.tb.Errorf("%q is in: %s", text, r.Text())
	}
}

// SeeOnTV is [Rig.See] for the television.
func (r *Rig) SeeOnTV(texts ...string) {
	r.tb.Helper()
	for _, text := range texts {
		if !strings.Contains(textOf(r.OnTV), text) {
			r.tb.Fatalf("the television does not say %q. It says: %s", text, textOf(r.OnTV))
		}
	}
}

// ReadAll turns to the last page, and returns the words of them all.
func (r *Rig) ReadAll() (text string) {
	for text = r.Text(); r.Find("Next") >= 0; text += " " + r.Text() {
		r.Tap("Next")
	}
	return text
}

var capitals = regexp.MustCompile(`\p{Lu}{5}`)

// ReadToTheEnd turns every page, and returns the letters set at reading size or above.
func (r *Rig) ReadToTheEnd() string {
	r.tb.Helper()
	var text strings.Builder
	for {
		body := r.Frame.Body(!r.Frame.OneBar())
		size := r.Frame.Reading
		for _, item := range r.Frame.Scene.Items {
			if item.Kind == scene.Text && item.Rect.H >= size && body.Distance(item.Rect.Center()) == 0 {
				text.WriteString(item.Text)
			}
		}
		if page := r.Text(); strings.ContainsRune(page, typeset.Missing) || capitals.MatchString(page) {
			r.tb.Errorf("a missing glyph or a run of capitals: %s", page)
		}
		if r.Find("Next") < 0 {
			return Letters(text.String())
		}
		r.Tap("Next")
	}
}

// Letters returns text without the spaces and hyphens that wrapping changes.
var Letters = strings.NewReplacer(" ", "", "-", "", "\u00a0", "").Replace
