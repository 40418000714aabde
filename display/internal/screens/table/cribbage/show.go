package cribbage

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/play/cribbage"
	"headtable/internal/text/words"
	"headtable/scorers/cards"
)

func (l *layout) drawShow(f *ui.Frame, room ui.Rect) {
	room.H -= f.Gap
	side := room.CutRight(room.W*0.32, 2*f.Gap)
	below := room.CutBottom(f.Bar, f.Gap/2)
	l.drawShown(f, room)
	if l.IsMyTurn() {
		l.drawClaim(f, below, side)
		return
	}
	l.drawOrder(f, below)
	if l.view.IsHandOver() && !l.view.Score.Finished {
		f.Button(side.CutBottom(f.Bar, f.Gap), f.Control*1.3, l.GoOn("Next hand"))
		felt.Ledger(f, side, l.summary())
		return
	}
	felt.Ledger(f, side, l.counted())
}

// drawShown lays out four cards and the starter. Those that are being counted stand up.
func (l *layout) drawShown(f *ui.Frame, r ui.Rect) {
	const (
		cardsAcross = 5.45
		lift        = 0.12 // of a card's width
	)
	showing := l.view.Showing()
	captionHeight := ui.Height(1, f.MinCap*1.2)
	width := min(r.W/cardsAcross, (r.H-captionHeight)/(picture.CardHeight+lift))
	r = r.Middle(r.W, width*(picture.CardHeight+lift)+captionHeight)
	captions := r.CutBottom(captionHeight, 0)
	r.CutTop(width*lift, 0)
	starterPlace := r.CutRight(r.W/cardsAcross, r.W/cardsAcross/5)
	felt.Caption(f, captions.CutLeft(r.W, 0), l.nameOf(showing))
	felt.Caption(f, captions.CutRight(starterPlace.W, 0), "Starter")

	lit := l.lit()
	draw := func(card ui.Piece, isLit bool) {
		card.IsLit = isLit
		if isLit {
			card.Rect.Y -= width * lift
		}
		f.Piece(card)
	}
	for i, place := range felt.Fan(r, len(showing.Cards), width) {
		card := felt.Card(showing.Cards[i], place)
		card.From = scene.Point{X: place.Center().X, Y: f.Panel.H}
		draw(card, holds(lit, showing.Cards[i]))
	}
	draw(l.starter(felt.Fan(starterPlace, 1, width)[0]), holds(lit, l.view.Starter))
}

// lit returns what has just been counted, or afterwards what the person seems to have missed.
func (l *layout) lit() []cards.Combination {
	showing := l.view.Showing()
	switch {
	case l.view.Phase == cribbage.Pegged:
		return missed(showing)
	case showing.Counted == 0:
		return nil
	}
	return showing.Combinations[showing.Counted-1 : showing.Counted]
}

func (l *layout) nameOf(showing cribbage.Showing) string {
	if showing.IsCrib {
		return l.whoseCrib()
	}
	return l.Says(showing.Seat, "Your hand", "%s’s hand")
}

// drawOrder shows the three counts in their order, with what each has pegged.
func (l *layout) drawOrder(f *ui.Frame, r ui.Rect) {
	v := l.view
	order := []cribbage.Showing{{Seat: cribbage.Other(v.Dealer)}, {Seat: v.Dealer}, {Seat: v.Dealer, IsCrib: true}}
	for i, cell := range r.Grid(len(order), 1, f.Gap/2) {
		f.Fill(cell, f.Radius, scene.Well)
		label := ui.Label{Text: l.nameOf(order[i]), Size: f.MinCap * 1.2, Ink: scene.OnFelt, Align: ui.Center, OneLine: true}
		points := ui.Label{Text: "to come", Size: label.Size, Ink: scene.OnFelt, Align: ui.Center, OneLine: true}
		switch latest := len(v.Shows) - 1; {
		case i == latest && v.Phase != cribbage.Pegged:
			label.Ink = scene.Accent
			points.Ink = scene.Accent
			points.Text = "counting"
			points.Bold = true
		case i <= latest:
			points.Text = words.Count(cribbage.Points(v.Shows[i].Combinations), "point")
			points.Bold = true
		}
		cell = cell.Inset(0, f.Gap/3)
		f.Label(cell.CutTop(cell.H/2, 0), label)
		f.Label(cell, points)
	}
}

// counted lists what has been counted so far, with the total at the foot.
func (l *layout) counted() []felt.Entry {
	const mostKinds = 4
	showing := l.view.Showing()
	found := showing.Combinations[:showing.Counted]
	lit := l.lit()
	var entries []felt.Entry
	for _, group := range grouped(found) {
		isLit := len(lit) > 0 && isSameKind(lit[0], group[0])
		entries = append(entries, felt.Entry{Text: words.Capital(nameGroup(group)), Figure: words.Number(cribbage.Points(group)), IsLit: isLit})
	}
	if len(showing.Combinations) == 0 {
		entries = append(entries, felt.Entry{Text: "Nothing scores"})
	}
	entries = append(entries, make([]felt.Entry, max(0, mostKinds-len(entries)))...)
	total := felt.Entry{Text: "So far", Figure: words.Number(cribbage.Points(found)), IsTotal: true}
	if showing.IsCounted() {
		total.Text = "In all"
	}
	entries = append(entries, total)
	if showing.Claimed.Set {
		entries = append(entries, felt.Entry{Text: l.Says(showing.Seat, "You said", "%s said"), Figure: words.Number(showing.Claimed.N)})
	}
	return entries
}

func isSameKind(a, b cards.Combination) bool { return a.Kind == b.Kind && a.Points == b.Points }

// grouped gathers combinations of a kind, which are always counted one after another.
func grouped(found []cards.Combination) (groups [][]cards.Combination) {
	for len(found) > 0 {
		end := slices.IndexFunc(found, func(c cards.Combination) bool { return !isSameKind(c, found[0]) })
		if end < 0 {
			end = len(found)
		}
		groups = append(groups, found[:end])
		found = found[end:]
	}
	return groups
}

func nameGroup(group []cards.Combination) string {
	switch first := group[0]; {
	case first.Kind == cards.Fifteen:
		return words.Count(len(group), "fifteen")
	case first.Kind == cards.Nobs:
		return "his nobs"
	case len(group) == 1:
		return first.Name
	case first.Kind == cards.Run:
		return fmt.Sprintf("%d runs of %s", len(group), words.Spelled(len(first.Cards)))
	}
	return words.Count(len(group), "pair")
}

// summary says what the whole deal has scored, and how far there is to go.
func (l *layout) summary() (entries []felt.Entry) {
	for seat, tally := range l.view.Tallies {
		if l.ShowsScores() || l.IsYou(seat) {
			entries = append(entries, felt.Entry{Text: l.Says(seat, "You pegged", "%s pegged"), Figure: words.Number(tally.Total())})
		}
	}
	return append(entries, l.ToGo()...)
}
