package questions

import (
	"fmt"
	"strconv"
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/score/form"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/piece"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/cards"
)

const noTrump = "NT"

var strainNames = map[string]string{"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades", noTrump: "No-trump"}

// An auction asks for a winning bid: its number, and then its trump.
type auction struct {
	least, most int
	// strains are in the order that they rank.
	strains []string
	// others stand after the numbers.
	others []ui.Button
	// was is the contract that was given before, if any.
	was string
}

func (a auction) ask(f *form.Form, side int, done func(level int, contract string)) {
	old := strings.ToUpper(a.was)
	oldStrain := strings.TrimLeft(old, "0123456789 ")
	askStrain := func(level int) {
		var buttons []ui.Button
		for _, strain := range a.strains {
			b := ui.Answer(strainNames[strain], func() { done(level, fmt.Sprint(level, strain)) })
			b.Icon = picture.Suit(strain[0])
			buttons = append(buttons, b)
		}
		f.Pick(fmt.Sprintf("%d of what?", level), buttons...).Was = strainNames[oldStrain]
	}
	buttons := append(form.Values(ui.Range(a.least, a.most), askStrain), a.others...)
	f.Pick(f.Sides[side]+" bid how many?", buttons...).Was = strings.TrimSuffix(old, oldStrain)
}

// trickAnswers offers each number of tricks, with how a contract that needs so many came out.
func trickAnswers(most, needed int, chosen func(int)) (buttons []ui.Button) {
	for tricks := range most + 1 {
		b := ui.Answer(strconv.Itoa(tricks), func() { chosen(tricks) })
		switch {
		case tricks < needed:
			b.Ink = scene.Plain
			b.Detail = fmt.Sprintf("%d short", needed-tricks)
		case tricks > needed:
			b.Detail = fmt.Sprintf("%d over", tricks-needed)
		default:
			b.Detail = "Made"
		}
		buttons = append(buttons, b)
	}
	return buttons
}

func spelledOut(level int, contract string) string {
	strain := strings.TrimLeft(contract, "0123456789")
	if strain == noTrump {
		return fmt.Sprintf("%d no-trump", level)
	}
	return words.Count(level, piece.SuitNoun(strain[0]))
}

func bridge(f *form.Form, side scorers.Maybe) {
	old := form.Old[cards.BridgeHand](f)
	q := form.Question{Title: "Who won the bidding?", Known: side, Was: old.Declarer}
	f.Who(orNobody(f, q, "All four passed"), func(side int) {
		bids := auction{least: 1, most: 7, strains: []string{"C", "D", "H", "S", noTrump}, was: old.Contract}
		bids.ask(f, side, func(level int, contract string) {
			askBridgeResult(f, level, cards.BridgeHand{Declarer: f.Seat(side), Contract: contract})
		})
	})
}

func askBridgeResult(f *form.Form, level int, e cards.BridgeHand) {
	old := form.Old[cards.BridgeHand](f)
	const (
		book     = 6
		inAHand  = 13
		double   = 1
		redouble = 2
	)
	isDuplicate := f.Rules["scoring"] == "duplicate"
	hasHonors := old.Honors.Set
	e.Doubled = scorers.Some(old.Doubled.N)
	e.Vulnerable = old.Vulnerable && isDuplicate
	step := f.Pick(spelledOut(level, e.Contract)+": tricks won?", trickAnswers(inAHand, book+level, func(tricks int) {
		e.Tricks = scorers.Some(tricks)
		if hasHonors {
			askHonors(f, e)
		} else {
			f.Submit(e)
		}
	})...)
	step.Was = form.Label(old.Tricks)

	doubling := func(label string, times int) ui.Button {
		isOn := e.Doubled.N == times
		return ui.Toggle(label, isOn, func() {
			e.Doubled = scorers.Some(times)
			if isOn {
				e.Doubled = scorers.Some(0)
			}
		})
	}
	step.Actions = func() []ui.Button {
		buttons := []ui.Button{doubling("Doubled", double), doubling("Redoubled", redouble)}
		if isDuplicate {
			buttons = append(buttons, ui.Toggle("Vulnerable", e.Vulnerable, func() { e.Vulnerable = !e.Vulnerable }))
		}
		if hasHonors || f.Rules.IsOn("honors") && !isDuplicate {
			buttons = append(buttons, ui.Toggle("Honors", hasHonors, func() { hasHonors = !hasHonors }))
		}
		return buttons
	}
}

func askHonors(f *form.Form, e cards.BridgeHand) {
	old := form.Old[cards.BridgeHand](f)
	const (
		four = 100
		all  = 150
	)
	f.WhichPlayer(form.Question{Title: "Who held honors?", Was: old.Holder}, func(seat int) {
		held := func(label string, points int) ui.Button {
			withHonors := e
			withHonors.Holder = scorers.Some(seat)
			withHonors.Honors = scorers.Some(points)
			b := ui.Answer(label, func() { f.Submit(withHonors) })
			b.Detail = strconv.Itoa(points)
			b.On = old.Honors.N == points
			return b
		}
		if strings.HasSuffix(e.Contract, noTrump) {
			f.Pick("Which honors?", held("All four aces", all))
		} else {
			f.Pick("Which honors?", held("Four honors", four), held("All five", all))
		}
	})
}

func fiveHundred(f *form.Form, side scorers.Maybe) {
	old := form.Old[cards.FiveHundredHand](f)
	q := form.Question{Title: "Who won the bidding?", Known: side, Was: old.Bidder}
	f.Who(orNobody(f, q, "Everyone passed"), func(side int) {
		bids := auction{least: 6, most: 10, strains: []string{"S", "C", "D", "H", noTrump}, was: old.Contract}
		if f.Rules.Number("nullo") > 0 {
			nullo := cards.FiveHundredHand{Bidder: f.Seat(side), Contract: "nullo"}
			bids.others = []ui.Button{ui.Answer("Nullo", func() { askTenTricks(f, "Nullo", 0, nullo) })}
		}
		bids.ask(f, side, func(level int, contract string) {
			askTenTricks(f, spelledOut(level, contract), level, cards.FiveHundredHand{Bidder: f.Seat(side), Contract: contract})
		})
	})
}

// askTenTricks asks how a bid at Five Hundred came out. Nullo needs no tricks.
func askTenTricks(f *form.Form, bid string, needed int, e cards.FiveHundredHand) {
	old := form.Old[cards.FiveHundredHand](f)
	const inAHand = 10
	submit := func(tricks scorers.Amount) {
		e.Tricks = tricks
		f.Submit(e)
	}
	if len(f.Sides) > 2 {
		title := func(seat int) string { return "Tricks won by " + f.Names[seat] + "?" }
		tricks := sharing{total: inAHand, seats: f.Before.Seated(), was: seatsIn(old.Tricks), title: title}
		tricks.ask(f, func(won []int) { submit(scorers.Each(won...)) })
		return
	}
	took := func(tricks int) { submit(scorers.One(tricks)) }
	buttons := trickAnswers(inAHand, needed, took)
	if needed == 0 {
		buttons = form.Values(ui.Range(0, inAHand), took)
	}
	f.Pick(bid+": tricks won?", buttons...).Was = form.Label(old.Tricks.One)
}
