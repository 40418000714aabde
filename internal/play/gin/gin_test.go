package gin

import (
	"slices"
	"strings"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/testing/arena"
	"headtable/scorers"
)

func parse(codes string) (held []piece.Card) {
	for code := range strings.FieldsSeq(codes) {
		held = append(held, play.NewMove(Discard, code).Card())
	}
	return held
}

func TestEndsOfAHand(t *testing.T) {
	const (
		five     = "4H 5H 6H 9S 9D 9C JD QD KD 5S KC"
		allMelds = "4H 5H 6H 9S 9D 9C TD JD QD KD 3H"
		twenty4  = "2C 3C 4C 8S 8D 8C 7H KS 6D AH"
	)
	for _, c := range []struct {
		name, own, other string
		rules            scorers.Rules
		move             play.Move
		// want is nil if the move is refused.
		want []int
	}{
		{"a lay-off", five, twenty4, nil, "knock KC", []int{12, 0}},
		{"an undercut", five, "2C 3C 4C 5C 6C 7H 8H 9H AS 2D", nil, "knock KC", []int{0, 12}},
		{"gin takes no lay-off", allMelds, twenty4, nil, "knock 3H", []int{44, 0}},
		{"Big Gin", allMelds, twenty4, scorers.Rules{"big_gin": true}, BigGin, []int{55, 0}},
		{"Big Gin is off", allMelds, twenty4, nil, BigGin, nil},
		{"a low limit", five, twenty4, scorers.Rules{"knock": 4}, "knock KC", nil},
		{"Oklahoma with an ace", five, twenty4, scorers.Rules{"oklahoma": true}, "knock KC", nil},
		{"Oklahoma gin", allMelds, twenty4, scorers.Rules{"oklahoma": true}, "knock 3H", []int{44, 0}},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := arena.Begin[*state](t, Kind, play.Setup{Rules: c.rules})
			s.hand = hand{phase: Discarding, held: [seats][]piece.Card{parse(c.own), parse(c.other)}, upcard: parse("AD")[0]}
			if _, err := s.Apply(c.move); (err != nil) != (c.want == nil) {
				t.Fatalf("refusal: %v", err)
			}
			if c.want == nil {
				return
			}
			for s.phase != HandIsOver {
				if _, err := s.Apply(s.Legal()[0]); err != nil {
					t.Fatal(err)
				}
			}
			if got := s.Score().Totals; !slices.Equal(got, c.want) {
				t.Errorf("totals %v, want %v", got, c.want)
			}
			r := s.result()
			shown := slices.Concat(r.LaidOff(), r.Hands[0].Deadwood, r.Hands[1].Deadwood)
			shown = append(shown, slices.Concat(slices.Concat(r.Hands[0].Melds, r.Hands[1].Melds)...)...)
			if len(shown) != len(s.held[0])+len(s.held[1]) || piece.CheckOneDeck(shown) != nil {
				t.Errorf("the table shows %v", shown)
			}
		})
	}
}
