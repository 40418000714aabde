package ui

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"headtable/display/internal/gfx/scene"
	"headtable/input"
)

// A Keyboard is text being typed on the screen.
type Keyboard struct {
	Text string
	// Limit is the most characters that it takes.
	Limit int
	// Full reports that the last key was refused for the limit.
	Full bool
	// Names capitalizes each word, and Sentences each sentence. Both add a key to do otherwise.
	Names, Sentences bool

	// Secret takes any of a keyboard's characters just as they are typed, and shows none of them.
	Secret bool

	// layer counts the presses of the key that changes what the other keys are.
	layer   int
	shifted bool
}

// Eleven keys are as many as fit across the smallest panel.
const keyColumns = 11

var (
	letterRows = [3]string{"QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"}
	extraRows  = [3]string{"1234567890", "’-.&ÁÉÍÓÚ", "ÑÇÈÄÖÜÅ"}
	proseRows  = [3]string{"1234567890", ".,?!:’-&/", "()+=$ÉÑ"}
)

// secretLayers hold all that a password may have, but the space.
var secretLayers = [][3]string{letterRows, {"1234567890", "!@#$%&*-_", ".,?+=/:"}, {`()[]{}<>\|`, "'\"`~^;", ""}}

func (k *Keyboard) layers() [][3]string {
	switch {
	case k.Secret:
		return secretLayers
	case k.Sentences:
		return [][3]string{letterRows, proseRows}
	}
	return [][3]string{letterRows, extraRows}
}

// nextLayer names what the key that changes the layer leads to.
func (k *Keyboard) nextLayer() string {
	switch k.layer {
	case 0:
		return "123"
	case len(k.layers()) - 1:
		return "abc"
	}
	return "( )"
}

// Shown returns the text as the screen may have it.
func (k *Keyboard) Shown() string {
	if k.Secret {
		return strings.Repeat("•", utf8.RuneCountInString(k.Text))
	}
	return k.Text
}

var sentenceEnd = regexp.MustCompile(`[.?!] $`)

// capital reports whether the next letter will be one. The Capital key asks for the opposite of the usual.
func (k *Keyboard) capital() bool {
	last, _ := utf8.DecodeLastRuneInString(k.Text)
	usual := false
	switch {
	case k.Sentences:
		usual = k.Text == "" || sentenceEnd.MatchString(k.Text)
	case k.Names:
		usual = k.Text == "" || strings.ContainsRune(" -.", last)
	}
	if k.shifted {
		return !usual
	}
	return usual
}

func (k *Keyboard) press(r rune) {
	if r == ' ' && !k.Secret && (k.Text == "" || strings.HasSuffix(k.Text, " ")) {
		return
	}
	k.Full = utf8.RuneCountInString(k.Text) >= k.Limit
	if k.Full {
		return
	}
	if !k.capital() {
		r = unicode.ToLower(r)
	}
	k.Text += string(r)
	k.shifted = false
	if !k.Secret && !unicode.IsDigit(r) {
		k.layer = 0
	}
}

// typed takes a key of a real keyboard. Only a secret goes by its Shift key.
func (k *Keyboard) typed(r rune) {
	if k.Secret {
		k.shifted = unicode.IsUpper(r)
	}
	k.press(unicode.ToUpper(r))
}

func (k *Keyboard) erase() {
	_, size := utf8.DecodeLastRuneInString(k.Text)
	k.Text = k.Text[:len(k.Text)-size]
	k.Full = false
}

// KeyboardHeight returns the room that a keyboard needs.
func (m Metrics) KeyboardHeight() MM { return 3*(m.Target+MM(m.Class)*2+0.6) + 2*m.Gap }

// Keyboard draws the keys in r.
func (f *Frame) Keyboard(r Rect, k *Keyboard) {
	cells := r.Grid(keyColumns, 3, f.Squeeze(r.W, keyColumns))
	f.Typed = k.typed
	f.Scene.IsSecret = k.Secret
	for row, keys := range k.layers()[k.layer] {
		for column, key := range []rune(keys) {
			b := Button{Label: string(key), Role: scene.Typing, Do: func() { k.press(key) }}
			f.Button(cells[row*keyColumns+column], f.Reading*1.15, b)
		}
	}
	control := func(from, to int, b Button) {
		b.Role = scene.Typing
		b.Ink = scene.Tile
		f.Button(cells[from].Through(cells[to]), f.Control, b)
	}
	control(10, 10, Button{Label: k.nextLayer(), Do: func() { k.layer = (k.layer + 1) % len(k.layers()) }})
	control(20, 21, Button{Label: "Erase", Key: input.KeyErase, Do: k.erase})
	space := Button{Label: "Space", Key: ' ', Do: func() { k.press(' ') }}
	if !k.Names && !k.Sentences && !k.Secret {
		control(29, 32, space)
		return
	}
	control(29, 30, space)
	control(31, 32, Button{Label: "Capital", On: k.capital(), Do: func() { k.shifted = !k.shifted }})
}

// Field draws what has been typed, or else a prompt.
func (f *Frame) Field(r Rect, text, prompt string) {
	f.Card(r, scene.Plain, text != "")
	room := r.Inset(1.5*f.Gap, f.Stroke)
	if text == "" {
		f.Label(room, Label{Text: prompt, Ink: scene.Muted})
		return
	}
	// The stroke shows where the next letter will go, and so whether a space was typed.
	label := Label{Text: text + "|", Size: f.Reading * 1.15, Bold: true}
	const moreThanFits = 150
	for tail := []rune(text); len(tail) > 1 && !f.Holds(label, room.W, room.H); {
		tail = tail[max(0, len(tail)-moreThanFits):]
		tail = tail[1:]
		label.Text = "…" + string(tail) + "|"
	}
	f.Label(room, label)
}
