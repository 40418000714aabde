package styles

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"headtable/display/internal/screens/score/form"
	"headtable/display/internal/ui"
	"headtable/scorers"
)

// bidding saves the bids before play, and comes back for the tricks.
type bidding struct {
	// noTricks is what a bid of none is called.
	noTricks string
}

func (b bidding) ask(f *form.Form, _ scorers.Maybe) {
	switch {
	case f.Old.Bids != nil && f.IsPending():
		b.askTricks(f, f.Old)
	case f.Old.Tricks.Each != nil:
		b.askBids(f, func(bid scorers.Entry) { b.askTricks(f, bid) })
	default:
		b.askBids(f, f.Submit)
	}
}

// speakers returns the seats that bid, from the dealer's left. With one bid a team, its first speaks for it.
func speakers(f *form.Form) []int {
	seats := f.Seats()
	dealer := slices.Index(seats, f.Status.Dealer.N)
	seats = slices.Concat(seats[dealer+1:], seats[:dealer+1])
	if f.Rule("team_bid") {
		seats = slices.DeleteFunc(seats, func(seat int) bool { return f.Seat(f.Before.SideOf(seat)).N != seat })
	}
	return seats
}

func speaker(f *form.Form, seat int) string {
	if f.Rule("team_bid") {
		return f.Sides[f.Before.SideOf(seat)]
	}
	return f.Names[seat]
}

// A bidRound is the bids of one hand.
type bidRound struct {
	*form.Form
	bidding
	seats   []int
	isBlind map[int]bool
}

func (b bidding) askBids(f *form.Form, done func(scorers.Entry)) {
	r := bidRound{f, b, speakers(f), map[int]bool{}}
	for _, seat := range f.Old.Blind {
		r.isBlind[seat] = true
	}
	f.EachSeat(r.seats, r.askBid, func(bids []int) {
		e := scorers.Entry{Bids: bids}
		for _, seat := range f.Seats() {
			if r.isBlind[seat] {
				e.Blind = append(e.Blind, seat)
			}
		}
		done(e)
	})
}

func (b bidding) label(f *form.Form, bid int) string {
	if bid == 0 && !f.Rule("team_bid") {
		return b.noTricks
	}
	return strconv.Itoa(bid)
}

func (r bidRound) askBid(seat int, bids []int, next func(int)) {
	var buttons []ui.Button
	for bid := range r.Status.Cards + 1 {
		buttons = append(buttons, ui.Answer(r.label(r.Form, bid), func() { next(bid) }))
	}
	note := ""
	isRestricted := r.Rule("dealer_restriction") && seat == r.Status.Dealer.N
	if barred := r.Status.Cards - sum(bids); isRestricted && barred >= 0 {
		buttons = slices.Delete(buttons, barred, barred+1)
		note = fmt.Sprintf("As dealer, %s may not bid %d.", r.Names[seat], barred)
	}
	step := r.Pick(speaker(r.Form, seat)+"’s bid?", buttons...)
	step.Note = note
	step.Progress = r.Progress(r.seats, seat, func(seat int) string { return r.label(r.Form, bids[seat]) })
	if old := form.At(r.Old.Bids, seat); old.Set {
		step.Was = r.label(r.Form, old.N)
	}
	if r.Rule("blind_nil") || r.Value("blind_bid") > 0 || r.isBlind[seat] {
		step.Actions = func() []ui.Button {
			return []ui.Button{ui.Toggle("Bidding blind", r.isBlind[seat], func() { r.isBlind[seat] = !r.isBlind[seat] })}
		}
	}
}

func (b bidding) askTricks(f *form.Form, bid scorers.Entry) {
	seats := speakers(f)
	slices.Sort(seats)
	tricks := sharing{
		total: f.Status.Cards, seats: seats, was: f.Old.Tricks,
		title: func(seat int) string {
			return fmt.Sprintf("%s bid %s. Tricks won?", speaker(f, seat), strings.ToLower(b.label(f, bid.Bids[seat])))
		},
	}
	tricks.ask(f, func(won []int) {
		e := bid
		e.Tricks = scorers.Each(won...)
		f.Submit(e)
	})
}
