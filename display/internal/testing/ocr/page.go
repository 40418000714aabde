package ocr

import (
	"image"
	"math"
	"strings"
	"unicode"
)

// A Page is the words on one screen.
type Page struct {
	width int
	boxes []box
}

type box struct {
	bounds image.Rectangle
	text   string
}

// String returns the words, with bars between the boxes.
func (p Page) String() string {
	var texts []string
	for _, box := range p.boxes {
		texts = append(texts, box.text)
	}
	return strings.Join(texts, " | ")
}

// Says reports whether some words are on the page.
func (p Page) Says(words string) bool { return strings.Contains(fold(p.String()), fold(words)) }

// Button returns the middle of the button that has a label, and the least else. An icon is read as stray letters.
func (p Page) Button(label string) (middle image.Point, found bool) {
	shortest := math.MaxInt
	for _, box := range p.boxes {
		text := fold(box.text)
		isBackground := box.bounds.Dx() == p.width
		if isBackground || !strings.Contains(text, fold(label)) || len(text) > shortest {
			continue
		}
		shortest = len(text)
		middle = box.bounds.Min.Add(box.bounds.Max).Div(2)
		found = true
	}
	return middle, found
}

var lookalikes = strings.NewReplacer("0", "o", "1", "l", "i", "l")

// fold leaves out what Tesseract is unsure of: case, spaces, punctuation, and which of two like shapes it saw.
func fold(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
	return lookalikes.Replace(text)
}
