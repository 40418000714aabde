package ui

import (
	"fmt"
	"slices"
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/input"
	"headtable/internal/art/picture"
)

// Bars are the controls above and below a screen's body.
type Bars struct {
	Title string
	// Tools stand in the top bar, before Home. Actions make the bottom bar.
	Tools, Actions []Button
	// Pager adds Previous and Next if there is more than one page.
	Pager Pager
}

// A Pager says which of some pages is showing, counting from 0.
type Pager struct {
	Page, Pages int
	Turn        func(page int)
}

func (p Pager) buttons() (previous, next Button) {
	previous = Button{Label: "Previous", Lead: picture.Left, Role: scene.Paging, Key: input.KeyPageBack}
	next = Button{Label: "Next", Trail: picture.Right, Ink: scene.Primary, Role: scene.Paging, Key: input.KeyPageOn}
	if p.Page > 0 {
		previous.Do = func() { p.Turn(p.Page - 1) }
	}
	if p.Page < p.Pages-1 {
		next.Do = func() { p.Turn(p.Page + 1) }
	}
	return previous, next
}

func (p Pager) String() string { return fmt.Sprintf("%d of\u00a0%d", p.Page+1, p.Pages) }

func (m Metrics) topBand() Rect { return Rect{W: m.Panel.W, H: m.Bar + m.Margin} }

// Body returns the room under the top bar, and above a bottom bar if there is one.
func (m Metrics) Body(bottomBar bool) Rect {
	body := m.Panel.Bounds().Inset(m.Margin, 0)
	body.CutTop(m.topBand().H, m.Margin*0.85)
	body.CutBottom(m.Margin*0.85, 0)
	if bottomBar {
		body.CutBottom(m.Bar, m.Gap)
	}
	return body
}

// Draw draws the bars and returns the body between them.
func (f *Frame) Draw(bars Bars) Rect {
	paged := bars.Pager.Pages > 1
	f.Title(f.TopBar(bars.Tools...), bars.Title)
	if !paged && len(bars.Actions) == 0 {
		return f.Body(false)
	}
	bar := f.Body(false)
	bar = bar.CutBottom(f.Bar, 0)
	if paged {
		f.pagingRow(bar, bars.Actions, bars.Pager, scene.Muted)
	} else {
		f.Row(bar, bars.Actions...)
	}
	return f.Body(true)
}

// Title draws a screen's name in the top bar. People choose some of these names,
// so one that cannot fit is cut short.
func (f *Frame) Title(r Rect, title string) {
	f.offerRepeat(&r)
	r = r.Inset(f.Gap/2, -f.Margin/4)
	label := func(text string) Label { return Label{Text: text, Size: f.Control * 1.3, Bold: true, Ink: scene.OnBar} }
	fits := func(text string) bool { return f.Holds(label(text), r.W, r.H) }
	if !fits(title) {
		if f.Repeat != nil {
			f.Scene.Opening = title // it is heard, which is what matters now
			return
		}
		f.CutTitle = title
		title = abridge(title, fits)
	}
	f.Label(r, label(title))
}

// RepeatButton has the screen said again. It does something only while the kiosk is talking.
func (f *Frame) RepeatButton() Button { return Action("Repeat", f.Repeat) }

// offerRepeat cuts the Repeat button from what is left of the top bar, while the kiosk is talking.
func (f *Frame) offerRepeat(r *Rect) {
	repeat := f.RepeatButton()
	if width := f.Width(repeat, f.MinCap); f.Repeat != nil && width <= r.W {
		f.Button(r.CutRight(min(r.W, f.Width(repeat, f.Control*0.9)), f.Gap/2), f.Control*0.9, repeat)
	}
}

// TopBar draws Back, the tools and Home, and returns the room that is left.
func (f *Frame) TopBar(tools ...Button) Rect {
	room := f.BackBar()
	tools = offered(append(slices.Clip(tools), Button{Label: "Home", Role: scene.Home, Do: f.Home}))
	size := f.Control
	for f.rowWidth(tools, size) > room.W*0.58 && size > f.MinCap {
		size = max(f.MinCap, size*0.96)
	}
	cells := make([]Rect, len(tools))
	for i, b := range slices.Backward(tools) {
		// A long label takes two lines rather than the title's room.
		cells[i] = room.CutRight(min(f.Width(b, size), f.Panel.W*0.28), f.Gap)
	}
	for i, b := range tools {
		f.Button(cells[i], size, b)
	}
	return room
}

// offered returns the buttons that do something.
func offered(buttons []Button) []Button {
	return slices.DeleteFunc(buttons, func(b Button) bool { return b.Do == nil })
}

// BarOf draws Back and some buttons as the only bar, and returns the body under it.
func (f *Frame) BarOf(buttons ...Button) Rect {
	f.Row(f.BackBar(), append(buttons, Button{Label: "Home", Role: scene.Home, Do: f.Home})...)
	return f.Body(false)
}

// BackBar draws the top band with Back, which never moves, and returns the rest of it.
func (f *Frame) BackBar() Rect { return f.BackColumn(f.topBand(), f.Control) }

// BackColumn draws a band of any shape in the top left corner, with Back in text of that size, and returns the rest of Back's row.
func (f *Frame) BackColumn(band Rect, size MM) Rect {
	f.Fill(band, 0, scene.Bar)
	room := band.CutTop(f.topBand().H, 0).Inset(f.Margin, f.Margin/2)
	if f.Back != nil {
		back := Button{Label: "Back", Lead: picture.Left, Role: scene.Back, Key: input.KeyBack, Do: f.Back}
		f.Button(room.CutLeft(f.Width(back, size), f.Gap), size, back)
	}
	return room
}

// OnlyBar draws Back, one more button and the pager as a single bar, and
// returns the body under it. That button must lead to a screen with Home.
func (f *Frame) OnlyBar(more Button, pager Pager) Rect {
	f.pagingRow(f.BackBar(), []Button{more}, pager, scene.OnBar)
	return f.Body(false)
}

func (f *Frame) pagingRow(r Rect, actions []Button, pager Pager, ink scene.Ink) {
	previous, next := pager.buttons()
	if ink == scene.OnBar {
		next.Ink = scene.Accent // the usual green would be lost on the bar
	}
	buttons := slices.Concat(actions, []Button{previous, next})
	// The count may take two lines; its room is the same on every page, so that no button moves.
	count := BoldWidth(fmt.Sprintf("of %d", pager.Pages), f.MinCap) + 2*f.Gap
	size := f.rowSize(r.W-count, buttons)
	spare := r.W - count - f.rowWidth(buttons, size)
	extra := min(max(spare-count, 0)/MM(len(buttons)), f.Bar)
	if spare < 0 {
		extra = spare / MM(len(actions))
	}
	cells := make([]Rect, len(buttons))
	for i, b := range actions {
		cells[i] = r.CutLeft(f.Width(b, size)+extra, f.Gap)
	}
	cells[len(actions)+1] = r.CutRight(f.Width(next, size)+max(extra, 0), f.Gap)
	cells[len(actions)] = r.CutRight(f.Width(previous, size)+max(extra, 0), f.Gap)
	for i, b := range buttons {
		f.Button(cells[i], size, b)
	}
	f.Label(r, Label{Text: pager.String(), Size: size * 0.95, Ink: ink, Align: Center, OneLine: true})
}

// Row draws buttons across r: equally wide if their labels allow, and else in proportion to them.
func (f *Frame) Row(r Rect, buttons ...Button) {
	size := f.rowSize(r.W, buttons)
	even := r.Grid(len(buttons), 1, f.Gap)
	tooLong := func(b Button) bool { return f.Width(b, size) > even[0].W }
	if !slices.ContainsFunc(buttons, tooLong) {
		f.Buttons(even, size, buttons...)
		return
	}
	cells := make([]Rect, len(buttons))
	for i, width := range f.shares(r.W-f.Gap*MM(len(buttons)-1), buttons, size) {
		cells[i] = r.CutLeft(width, f.Gap)
	}
	f.Buttons(cells, size, buttons...)
}

// shares parts a width among buttons. If it is too little, labels of several words give way, since they can take two lines.
func (m Metrics) shares(width MM, buttons []Button, size MM) (shares []MM) {
	var (
		wanted, canSpare MM
		spares           []MM
	)
	for _, b := range buttons {
		whole := m.Width(b, size)
		least := m.Target
		for word := range strings.SplitSeq(b.Label, " ") {
			b.Label = word
			least = max(least, m.Width(b, size))
		}
		spare := whole - max(least, whole*0.6)
		shares = append(shares, whole)
		spares = append(spares, spare)
		wanted += whole
		canSpare += spare
	}
	given := min(max(0, wanted-width), canSpare)
	for i := range shares {
		if given > 0 {
			shares[i] -= given * spares[i] / canSpare
		}
		shares[i] *= width / (wanted - given)
	}
	return shares
}

func (m Metrics) rowWidth(buttons []Button, size MM) MM {
	width := -m.Gap
	for _, b := range buttons {
		width += m.Width(b, size) + m.Gap
	}
	return width
}

// rowSize returns the largest size at which the buttons fit side by side.
func (m Metrics) rowSize(width MM, buttons []Button) MM {
	size := max(m.Control, min(m.Reading*0.8, m.Bar*0.45))
	for size > m.MinCap && m.rowWidth(buttons, size) > width {
		size = max(m.MinCap, size*0.96)
	}
	return size
}

// BarCard draws the outline of a target that is a part of the top bar, and has its color.
func (f *Frame) BarCard(r Rect) {
	f.add(scene.Item{Kind: scene.Box, Rect: r, Radius: f.Radius, Stroke: f.Stroke * 0.7, Ink: scene.Bar, Edge: scene.Chalk})
}
