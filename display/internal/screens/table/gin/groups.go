package gin

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/play/gin"
	"headtable/internal/text/words"
)

// A group is some cards in a tray: a meld, or the deadwood.
type group struct {
	cards []piece.Card
	// captions run from long to short. The first that fits is shown.
	captions []string
	isGold   bool
}

func meldGroups(melds [][]piece.Card) (groups []group) {
	for _, meld := range melds {
		g := group{cards: meld, captions: []string{"Run"}, isGold: true}
		if gin.IsSet(meld) {
			g.captions = []string{"Set"}
		}
		groups = append(groups, g)
	}
	return groups
}

func withDeadwood(groups []group, deadwood []piece.Card, points int) []group {
	if len(deadwood) == 0 {
		return groups
	}
	captions := []string{fmt.Sprintf("Deadwood %d", points), fmt.Sprintf("%d left", points), words.Number(points)}
	return append(groups, group{cards: deadwood, captions: captions})
}

// A row lays groups side by side, each in its tray.
type row struct {
	groups []group
	// width is a card's, and headroom is the space to lift one.
	width, headroom ui.MM
	// fresh is the card that gets room for its tag.
	fresh piece.Card
}

// freshStrip is how much of a card's width its tag needs.
const freshStrip = 0.7

func captionHeight(f *ui.Frame) ui.MM { return ui.Height(1, f.MinCap*(1.05+0.1*ui.MM(f.Class))) }

// trim returns the width that so many trays take up beside their cards.
func trim(f *ui.Frame, trays int) ui.MM { return f.Gap * ui.MM(2*trays-1) }

// span returns a group's length in card widths, if each card shows a strip of itself.
func (r row) span(g group, strip ui.MM) ui.MM {
	span := ui.MM(1)
	for _, card := range g.cards[:len(g.cards)-1] {
		span += r.stripOf(card, strip)
	}
	return span
}

func (r row) stripOf(card piece.Card, strip ui.MM) ui.MM {
	if card == r.fresh {
		return max(strip, freshStrip)
	}
	return strip
}

func (r row) spanOfAll(strip ui.MM) (span ui.MM) {
	for _, g := range r.groups {
		span += r.span(g, strip)
	}
	return span
}

// widest returns how wide the cards can be in some length.
func (r row) widest(f *ui.Frame, length ui.MM) ui.MM {
	return (length - trim(f, len(r.groups))) / r.spanOfAll(picture.CardLeftStrip)
}

// draw draws the trays, spreads the cards as far as there is room, and has each drawn at its place.
func (r row) draw(f *ui.Frame, room ui.Rect, drawCard func(piece.Card, ui.Rect)) {
	const widestStrip, closer = 0.8, 0.01
	length := func(strip ui.MM) ui.MM { return r.spanOfAll(strip)*r.width + trim(f, len(r.groups)) }
	strip := ui.MM(widestStrip)
	for length(strip) > room.W && strip > picture.CardLeftStrip {
		strip = max(strip-closer, picture.CardLeftStrip)
	}
	room = room.Middle(length(strip), room.H)
	room.H = min(room.H, captionHeight(f)+r.headroom+r.width*picture.CardHeight+f.Gap/2)
	var places []ui.Rect
	var all []piece.Card
	for _, g := range r.groups {
		tray := room.CutLeft(r.span(g, strip)*r.width+f.Gap, f.Gap)
		f.Fill(tray, f.Radius, scene.Well)
		g.drawCaption(f, tray.CutTop(captionHeight(f), r.headroom))
		x := tray.X + f.Gap/2
		for _, card := range g.cards {
			places = append(places, felt.CardAt(x, tray.Y, r.width))
			x += r.stripOf(card, strip) * r.width
		}
		all = slices.Concat(all, g.cards)
	}
	for i, card := range all {
		drawCard(card, places[i])
	}
}

func (g group) drawCaption(f *ui.Frame, r ui.Rect) {
	label := ui.Label{Size: f.MinCap * 1.3, Bold: true, Ink: scene.OnFelt, Align: ui.Center, OneLine: true}
	if g.isGold {
		label.Ink = scene.Accent
	}
	for _, label.Text = range g.captions {
		if f.Holds(label, r.W, r.H) {
			break
		}
	}
	f.Label(r, label)
}
