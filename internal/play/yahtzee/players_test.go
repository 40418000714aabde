package yahtzee

import (
	"context"
	"math"
	"slices"
	"strconv"
	"testing"

	"headtable/internal/play"
	"headtable/internal/play/cup"
	"headtable/internal/slice"
	"headtable/internal/testing/arena"
	"headtable/internal/testing/testgames"
	"headtable/scorers/all"
	"headtable/scorers/dice"
)

// beginner stops for any full house or straight. Otherwise it keeps the commonest face, and takes the box that pays most.
type beginner struct{}

func (beginner) Choose(_ context.Context, view play.View) play.Advice {
	v := view.(View)
	if v.Rolls == 0 {
		return play.Advice{Move: cup.Roll}
	}
	card := v.Cards[v.Seat]
	var kept cup.Dice
	for face := 1; face <= faces; face++ {
		alike := slice.Filter(v.Dice, func(die cup.Die) bool { return die.Face == face })
		isOfUse := slices.ContainsFunc([]int{face - 1, threeAlikeBox, fourAlikeBox, yahtzeeBox}, card.isOpen)
		if isOfUse && len(alike) >= len(kept) {
			kept = alike
		}
	}
	isMade := slices.ContainsFunc(card[fullHouseBox:yahtzeeBox], func(box Box) bool { return box.IsOffered && box.Points > 0 })
	if v.Rolls == MostRolls || isMade || len(kept) == AllDice {
		return play.Advice{Move: card[card.richestOffer()].Move()}
	}
	return play.Advice{Move: Keeping(kept)}
}

func TestStrength(t *testing.T) {
	t.Run("gentle-beginner", func(t *testing.T) {
		arena.Contest{Kind: Kind, Ours: gentle{}, Theirs: beginner{}}.Play(t, arena.Games(20)).Expect(t, 0.35, 0.55)
	})
	t.Run("gentle-strong", func(t *testing.T) {
		arena.Contest{Kind: Kind, Ours: gentle{}, Theirs: strong{}}.Play(t, arena.Games(20)).Expect(t, 0.05, 0.35)
	})
}

// Neither player looks at another's card, so each card is a game of solitaire.
func TestStrengthAlone(t *testing.T) {
	const (
		// perfect is the average of the best possible play, as Tom Verhoeff worked it out.
		perfect = 254.59
		spread  = 60
	)
	for name, c := range map[string]struct {
		player play.Player
		least  float64
	}{"strong": {strong{}, 240}, "gentle": {gentle{}, 160}} {
		t.Run(name, func(t *testing.T) {
			var totals []int
			for seed := range uint64(arena.Games(10)) {
				s := arena.Begin[*state](t, Kind, play.Setup{Seed: seed, Names: two})
				for s.Turn() != play.Nobody {
					arena.Apply(t, s, c.player.Choose(t.Context(), s.View(s.Turn())).Move)
				}
				totals = append(totals, s.Score().Totals...)
			}
			cards := float64(len(totals))
			average := float64(slice.Total(totals)) / cards
			margin := 2 * spread / math.Sqrt(cards)
			t.Logf("it averages %.1f ± %.1f over %d cards, and perfect play %.2f", average, margin, len(totals), perfect)
			if average+margin < c.least {
				t.Errorf("want at least %.0f", c.least)
			}
		})
	}
}

// A hinted move is one that is about to be made in the real game.
type hinted struct {
	*state
	move play.Move
}

func (h hinted) kept() []int { return h.dice.NamedBy(h.move).Faces() }

// openBoxes returns those that are open, among some.
func (h hinted) openBoxes(ids ...dice.BoxID) []Box {
	return slice.Filter(h.card(h.Turn()), func(box Box) bool { return !box.IsFilled && slices.Contains(ids, box.ID) })
}

func (h hinted) upperBox(face int) dice.BoxID { return h.card(h.Turn())[face-1].ID }

// isPartOf reports whether all the kept dice are among some.
func (h hinted) isPartOf(whole ...int) bool {
	for _, face := range h.kept() {
		at := slices.Index(whole, face)
		if at < 0 {
			return false
		}
		whole = slices.Delete(whole, at, at+1)
	}
	return true
}

// fillings makes every legal move that fills a box, and returns what came of each, by the box's name.
func (h hinted) fillings() map[string]Filling {
	fillings := map[string]Filling{}
	for _, box := range h.card(h.Turn()) {
		next := *h.state
		if _, err := next.Apply(box.Move()); err == nil {
			fillings[box.Name] = next.last
		}
	}
	return fillings
}

// keeping checks a reason's dice as well.
func keeping(claim func(hinted) bool) arena.Claim[hinted] {
	return func(h hinted, blanks []string) bool {
		return h.move.Verb() == cup.Keep && blanks[0] == h.dice.NamedBy(h.move).String() && claim(h)
	}
}

// taking checks a reason's points and box as well. The claim is given its last blank.
func taking(claim func(h hinted, taken Filling, all map[string]Filling, blank string) bool) arena.Claim[hinted] {
	return func(h hinted, blanks []string) bool {
		fillings := h.fillings()
		taken := fillings[blanks[1]]
		isNamed := taken.Box.Move() == h.move && blanks[0] == strconv.Itoa(taken.Box.Points)
		return isNamed && claim(h, taken, fillings, blanks[len(blanks)-1])
	}
}

func mostPaid(fillings map[string]Filling) (most int) {
	for _, filling := range fillings {
		most = max(most, filling.Box.Points)
	}
	return most
}

// hasBestOdds tries every other choice against the plan of the turn.
func (h hinted) hasBestOdds() bool {
	p := newPlan(h.card(h.Turn()), h.Score().Rules)
	worth := func(kept cup.Dice) float64 { return p.worthKeeping(kept, MostRolls-h.rolls) }
	return !slices.ContainsFunc(h.dice.Choices(), func(other cup.Dice) bool { return worth(other) > worth(h.dice.NamedBy(h.move)) })
}

func claims() *arena.Claims[hinted] {
	return arena.NewClaims(map[string]arena.Claim[hinted]{
		rollToStart: func(h hinted, _ []string) bool { return h.move == cup.Roll && h.rolls == 0 },
		rollUnwanted: func(h hinted, _ []string) bool {
			return h.move == cup.Roll && h.openBoxes(slice.Map(h.dice.Faces(), h.upperBox)...) == nil
		},
		rollByOdds: func(h hinted, _ []string) bool { return h.move == cup.Roll && h.hasBestOdds() },
		keepByOdds: keeping(hinted.hasBestOdds),
		keepForMore: keeping(func(h hinted) bool {
			face := h.kept()[0]
			return h.isPartOf(face, face, face, face) && h.openBoxes(h.upperBox(face), "three-of-a-kind", "four-of-a-kind", "yahtzee") != nil
		}),
		keepForFullHouse: keeping(func(h hinted) bool {
			low := slices.Min(h.kept())
			high := slices.Max(h.kept())
			isPart := h.isPartOf(low, low, low, high, high) || h.isPartOf(low, low, high, high, high)
			return isPart && (low < high || len(h.kept()) <= 3) && h.openBoxes("full-house") != nil
		}),
		keepForStraight: keeping(func(h hinted) bool {
			isSmall := h.isPartOf(1, 2, 3, 4) || h.isPartOf(2, 3, 4, 5) || h.isPartOf(3, 4, 5, 6)
			isLarge := h.isPartOf(1, 2, 3, 4, 5) || h.isPartOf(2, 3, 4, 5, 6)
			return isSmall && h.openBoxes("small-straight") != nil || isLarge && h.openBoxes("large-straight") != nil
		}),
		keepHigh: keeping(func(h hinted) bool {
			return slices.Min(h.kept()) > 3 && h.openBoxes("three-of-a-kind", "four-of-a-kind", "chance") != nil
		}),
		takeOnly: taking(func(_ hinted, _ Filling, all map[string]Filling, _ string) bool { return len(all) == 1 }),
		takeBonus: taking(func(h hinted, taken Filling, _ map[string]Filling, _ string) bool {
			rules := h.Score().Rules
			upper := rules.Number("upper_points")
			return taken.Bonus == upper || taken.Bonus == upper+rules.Number("extra_points")
		}),
		takeNothing: func(h hinted, blanks []string) bool {
			return mostPaid(h.fillings()) == 0 && h.fillings()[blanks[0]].Box.Move() == h.move
		},
		takeAndSave: taking(func(_ hinted, taken Filling, all map[string]Filling, saved string) bool {
			return all[saved].Box.Points > taken.Box.Points
		}),
		takeMost: taking(func(_ hinted, taken Filling, all map[string]Filling, _ string) bool {
			return taken.Box.Points == mostPaid(all)
		}),
	})
}

func TestReasonsAreTrueUnderAnyRules(t *testing.T) {
	claims := claims()
	for seed := range uint64(arena.Games(20)) {
		rules := testgames.Setup(play.Luck(seed, -1), all.Lookup(id)).Rules
		s := arena.Begin[*state](t, Kind, play.Setup{Seed: seed, Names: two, Rules: rules, IsGentle: seed%4 == 3})
		for s.Turn() != play.Nobody {
			advice := []play.Player{strong{}, gentle{}}[s.Turn()].Choose(t.Context(), s.View(s.Turn()))
			if s.Turn() == 0 {
				claims.Check(t, hinted{s, advice.Move}, advice.Reason)
			}
			arena.Apply(t, s, advice.Move)
		}
	}
	t.Log(claims)
}

func BenchmarkSlowestMove(b *testing.B) {
	s, err := start(play.Setup{Names: two})
	if err == nil {
		_, err = s.Apply(cup.Roll)
	}
	if err != nil {
		b.Fatal(err)
	}
	view := s.View(0)
	for b.Loop() {
		strong{}.Choose(b.Context(), view)
	}
}
