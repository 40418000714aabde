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
	side := room.CutRight(room.W*0.3, 1.5*f.Gap)
	above := room.CutTop(f.Bar, f.Gap/2)
	l.drawShown(f, room)
	if l.IsMyTurn() {
		l.drawClaim(f, above, side)
		return
	}
	entries := l.counted()
	lines := l.earlierCounts()
	if l.view.IsHandOver() && !l.view.Score.Finished {
		entries = slices.DeleteFunc(entries, func(entry felt.Entry) bool { return entry == felt.Entry{} })
		f.Button(cutNextHand(f, &side, &above, len(entries)), f.Control*1.3, l.GoOn("Next hand"))
		lines = l.toGo()
	}
	felt.Ledger(f, side, entries)
	drawQuietly(f, above, lines)
}

// cutNextHand puts the button under the tally, unless the tally's rows need that room.
func cutNextHand(f *ui.Frame, tally, above *ui.Rect, rows int) ui.Rect {
	needed := ui.MM(rows)*ui.Height(1, f.MinCap) + f.Gap
	if tally.H-f.Bar-f.Gap < needed {
		return above.CutRight(above.W*0.4, f.Gap)
	}
	return tally.CutBottom(f.Bar, f.Gap)
}

// drawQuietly writes up to two sentences on the felt.
func drawQuietly(f *ui.Frame, r ui.Rect, lines []string) {
	rows := r.Grid(1, 2, 0)
	for i, line := range lines {
		f.Label(rows[i], ui.Label{Text: line, Size: f.MinCap * 1.3, Ink: scene.OnFelt, OneLine: true})
	}
}

// drawShown lays out four cards and the starter. Those that are being counted stand up.
func (l *layout) drawShown(f *ui.Frame, r ui.Rect) {
	const cardsAcross = 5.45
	showing := l.view.Showing()
	captionHeight := ui.Height(1, f.MinCap*1.2)
	width := min(r.W/cardsAcross, (r.H-captionHeight)/(picture.CardHeight+lift))
	r = r.Middle(r.W, width*(picture.CardHeight+lift)+captionHeight)
	captions := r.CutBottom(captionHeight, 0)
	r.CutTop(width*lift, 0)
	starterPlace := r.CutRight(r.W/cardsAcross, r.W/cardsAcross/5)
	drawCaption(f, captions.CutLeft(r.W, 0), l.nameOf(showing))
	drawCaption(f, captions.CutRight(starterPlace.W, 0), "Starter")

	lit := l.lit()
	draw := func(card ui.Piece, isLit bool) {
		if isLit {
			standUp(&card)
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

// earlierCounts says what the hands before this one scored.
func (l *layout) earlierCounts() (lines []string) {
	for _, showing := range l.view.Shows[:len(l.view.Shows)-1] {
		lines = append(lines, l.Says(showing.Seat, "Your hand scored %d.", "%s’s hand scored %d.", cribbage.Points(showing.Combinations)))
	}
	return lines
}

// counted lists what has been counted so far, with the total at the foot.
func (l *layout) counted() []felt.Entry {
	const usualKinds = 3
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
	entries = append(entries, make([]felt.Entry, max(0, usualKinds-len(entries)))...)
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

// toGo says how far each peg is from the end, if the game has one.
func (l *layout) toGo() (lines []string) {
	score := l.view.Score
	if score.Target == 0 {
		return l.earlierCounts()
	}
	for seat, total := range score.Totals {
		if l.ShowsScores() || l.IsYou(seat) {
			lines = append(lines, l.Says(seat, "You need %d more.", "%s needs %d more.", score.Target-total))
		}
	}
	return lines
}
