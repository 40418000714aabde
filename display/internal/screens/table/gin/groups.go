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
	"headtable/scorers/cards"
)

// A group is some cards in a tray: a meld, those laid off, or the deadwood.
type group struct {
	cards []piece.Card
	// The tray is made wide enough for its caption. A fuller one is shown instead if it fits.
	caption, fuller string
	isDeadwood      bool
}

// groupsOf sorts a hand into trays, with the deadwood last.
func groupsOf(hand cards.Arrangement) (groups []group) {
	for _, meld := range hand.Melds {
		g := group{cards: meld, caption: "Run"}
		if gin.IsSet(meld) {
			g.caption = "Set"
		}
		groups = append(groups, g)
	}
	if len(hand.LaidOff) > 0 {
		groups = append(groups, group{cards: hand.LaidOff, caption: "Laid off"})
	}
	if len(hand.Deadwood) > 0 {
		groups = append(groups, group{cards: hand.Deadwood, caption: fmt.Sprintf("Deadwood %d", hand.Points), isDeadwood: true})
	}
	return groups
}

// A row lays groups side by side, each in its tray.
type row struct {
	groups []group
	// width is a card's, and the strips are the shares of it that the next card leaves uncovered.
	width, meldStrip, deadwoodStrip ui.MM
	// hasSmallMelds gives more of the row to the deadwood, which is what gets tapped.
	hasSmallMelds bool
	// Nothing covers a raised card, and the fresh one gets room for its tag.
	raised []piece.Card
	fresh  piece.Card
}

// Shares of a card's width.
const (
	// widestStrip stops short of the suit in the right-hand corner.
	widestStrip = 0.58
	// smallMeld is the width of a card in a meld that gives way.
	smallMeld = 0.8
	// clearance keeps a raised card's ring off its neighbors.
	clearance = 0.07
)

func captionSize(f *ui.Frame) ui.MM { return f.MinCap * (1 + 0.15*ui.MM(f.Class)) }

func captionHeight(f *ui.Frame) ui.MM { return ui.Height(1, captionSize(f)) + f.Gap/4 }

// trayHeight returns the height of a tray for cards of some width.
func trayHeight(f *ui.Frame, width ui.MM) ui.MM {
	return f.Gap/2 + width*picture.CardHeight + captionHeight(f)
}

// sizes returns the width of a group's cards, and how much of each is left uncovered.
func (r row) sizes(g group) (width, strip ui.MM) {
	if g.isDeadwood {
		return r.width, r.width * r.deadwoodStrip
	}
	width = r.width
	if r.hasSmallMelds {
		width *= smallMeld
	}
	return width, width * r.meldStrip
}

// offsets returns how far each card of a group lies from the first, and the length of them all.
func (r row) offsets(g group) (offsets []ui.MM, length ui.MM) {
	width, strip := r.sizes(g)
	var x ui.MM
	for i, card := range g.cards {
		isRaised := slices.Contains(r.raised, card)
		if isRaised && i > 0 {
			x += clearance * width
		}
		offsets = append(offsets, x)
		length = x + width
		switch {
		case isRaised:
			x += (1 + clearance) * width
		case card == r.fresh:
			x += max(strip, widestStrip*width)
		default:
			x += strip
		}
	}
	return offsets, length
}

func (r row) trayWidth(f *ui.Frame, g group) ui.MM {
	_, length := r.offsets(g)
	return max(length, ui.BoldWidth(g.caption, captionSize(f))+f.Gap) + f.Gap
}

func (r row) length(f *ui.Frame) ui.MM {
	length := -f.Gap
	for _, g := range r.groups {
		length += r.trayWidth(f, g) + f.Gap
	}
	return length
}

// fit spreads the cards as far as a length allows, and closes up the melds first.
// It narrows them only if they cannot overlap any more.
func (r *row) fit(f *ui.Frame, length ui.MM) {
	const step = 0.99
	r.meldStrip = widestStrip
	r.deadwoodStrip = widestStrip
	for _, strip := range []*ui.MM{&r.meldStrip, &r.deadwoodStrip} {
		for r.length(f) > length && *strip > picture.CardLeftStrip {
			*strip = max(*strip*step, picture.CardLeftStrip)
		}
	}
	for r.length(f) > length && r.width > f.Target {
		r.width *= step
	}
}

// draw draws the trays from the top left of room, and has each card drawn at its place.
// If room is low, the cards stand behind their captions as they would in a rack.
func (r row) draw(f *ui.Frame, room ui.Rect, drawCard func(piece.Card, ui.Rect)) {
	room.H = min(room.H, trayHeight(f, r.width))
	for _, g := range r.groups {
		tray := room.CutLeft(r.trayWidth(f, g), f.Gap)
		f.Fill(tray, f.Radius, scene.Well)
		offsets, length := r.offsets(g)
		left := tray.Middle(length, tray.H).X
		width, _ := r.sizes(g)
		top := tray.Y + f.Gap/2 + (r.width-width)*picture.CardHeight
		for i, card := range g.cards {
			drawCard(card, felt.CardAt(left+offsets[i], top, width))
		}
		lip := tray.CutBottom(captionHeight(f), 0)
		if trayHeight(f, r.width) > room.H {
			f.Fill(lip, f.Radius/2, scene.Well)
		}
		g.drawCaption(f, lip)
	}
}

func (g group) drawCaption(f *ui.Frame, r ui.Rect) {
	text := g.caption
	if g.fuller != "" && ui.BoldWidth(g.fuller, captionSize(f)) <= r.W-f.Gap {
		text = g.fuller
	}
	drawCaption(f, r, text)
}

func drawCaption(f *ui.Frame, r ui.Rect, text string) {
	f.Label(r, ui.Label{Text: text, Size: captionSize(f), Bold: true, Ink: scene.OnFelt, Align: ui.Center, OneLine: true})
}
