package audit

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/testing/must"
)

// card returns a heart that is 30 mm wide.
func card(rank int, x, y ui.MM) ui.Piece {
	heart := piece.Card{Rank: rank, Suit: 'H'}
	return ui.Piece{ID: heart.Index(), Drawing: picture.Card(heart), Rect: ui.Rect{X: x, Y: y, W: 30, H: 42}, Words: heart.String()}
}

func TestAuditOfATable(t *testing.T) {
	pieces := func(pieces ...ui.Piece) func(*ui.Frame) {
		return func(f *ui.Frame) {
			for _, p := range pieces {
				f.Handle(ui.Handle{Do: func() {}}, p)
			}
		}
	}
	strip := func(allowance scene.Allowance) func(*ui.Frame) {
		target := scene.Target{Rect: ui.Rect{X: 10, Y: 10, W: 30, H: 8}, Allowance: allowance}
		return func(f *ui.Frame) { f.Handle(ui.Handle{Target: target, Do: func() {}}, card(2, 10, 10)) }
	}
	words := func(ink scene.Ink, x ui.MM) func(*ui.Frame) {
		return func(f *ui.Frame) {
			f.Piece(card(2, 10, 10))
			f.Label(ui.Rect{X: x, Y: 30, W: 30, H: 10}, ui.Label{Text: "Trump", Ink: ink})
		}
	}
	small := card(2, 10, 10)
	small.Rect.W = 10
	for name, test := range map[string]struct {
		draw  func(*ui.Frame)
		fault string
	}{
		"fan":             {draw: pieces(card(2, 10, 10), card(3, 22, 10))},
		"column":          {draw: pieces(card(2, 10, 10), card(3, 10, 23))},
		"pile":            {draw: pieces(card(2, 10, 10), card(3, 11, 11))},
		"off the bottom":  {draw: pieces(card(2, 10, 70))},
		"strip":           {draw: strip(scene.Strip)},
		"words on felt":   {draw: words(scene.OnFelt, 60)},
		"tight fan":       {pieces(card(2, 10, 10), card(3, 16, 10)), "covered: the rank"},
		"staircase":       {pieces(card(2, 10, 10), card(3, 22, 10), card(4, 10, 23)), "covered: the suit"},
		"too low":         {pieces(card(2, 10, 80)), "covered: the rank"},
		"off the side":    {pieces(card(2, 130, 10)), "clipped"},
		"twins":           {pieces(card(2, 10, 10), card(2, 60, 10)), "same ID"},
		"small card":      {pieces(small), "small capital"},
		"bare strip":      {strip(scene.FullSize), "small target"},
		"small square":    {strip(scene.Square), "small target"},
		"dark words":      {words(scene.Body, 60), "low contrast"},
		"words on a card": {words(scene.OnFelt, 20), "overlap"},
	} {
		f := ui.NewFrame(ui.Measure(scene.NewPanel(image.Pt(800, 480), 7), ui.Look{}))
		f.Felt()
		test.draw(f)
		faults := Check(&f.Scene, f.Panel, Limits{Target: 12, Cap: 3.5})
		isFound := slices.ContainsFunc(faults, func(fault string) bool { return strings.HasPrefix(fault, test.fault) })
		must.Equal(t, fmt.Sprintf("%s: whether %q is among %q", name, test.fault, faults), isFound, (test.fault != ""))
	}
}

func TestTheTableIsLegibleInEveryTheme(t *testing.T) {
	for theme := range scene.Yellow + 1 {
		for _, pair := range [][2]scene.Ink{
			{scene.OnFelt, scene.Felt}, {scene.OnFelt, scene.Well}, {scene.Accent, scene.Well},
			{scene.Body, scene.Note}, {scene.Muted, scene.Note}, {scene.Heading, scene.Note}, {scene.Warning, scene.Note},
		} {
			if ratio := Contrast(theme.Color(pair[0]), theme.Color(pair[1])); ratio < 7 {
				t.Errorf("%v: ink %d on ink %d is %.1f to 1", theme, pair[0], pair[1], ratio)
			}
		}
		for _, edge := range []scene.Ink{scene.Chalk, scene.Glow} {
			if ratio := Contrast(theme.Color(edge), theme.Color(scene.Felt)); ratio < 3 {
				t.Errorf("%v: ink %d on felt is %.1f to 1", theme, edge, ratio)
			}
		}
		for _, token := range []scene.Token{{}, {IsDim: true}, {Ring: scene.PressRing}} {
			shade := func(tone picture.Tone) color.RGBA { return token.Shade(theme, theme.Tone(tone, scene.OnFelt)) }
			for _, rank := range []picture.Tone{picture.Black, picture.Red} {
				if ratio := Contrast(shade(rank), shade(picture.White)); ratio < 7 {
					t.Errorf("%v: tone %d on a card that is %+v is %.1f to 1", theme, rank, token, ratio)
				}
			}
		}
	}
}
