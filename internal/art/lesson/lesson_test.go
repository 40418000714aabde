package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"headtable/catalog"
	"headtable/internal/files/gamelog"
	"headtable/internal/piece"
	"headtable/internal/play/tricks"
	"headtable/internal/testing/must"
	"headtable/scorers"
	"headtable/scorers/all"
	"headtable/scorers/cards"
	"headtable/scorers/dice"
)

func everyLesson(t *testing.T) map[string]*Lesson {
	t.Helper()
	games, err := catalog.Load()
	must.Succeed(t, err)
	all := map[string]*Lesson{}
	for _, game := range games.Games() {
		all[game.ID], err = Of(game)
		if err != nil {
			t.Fatalf("%s: %v", game.ID, err)
		}
	}
	return all
}

func TestLessonsShowAndAsk(t *testing.T) {
	var asking, steps, pictures int
	for id, l := range everyLesson(t) {
		if l.Steps[0].Picture() == "" {
			t.Errorf("%s has no cover", id)
		}
		if slices.ContainsFunc(l.Steps, func(s Step) bool { return s.Answers != nil }) {
			asking++
		}
		for _, step := range l.Steps {
			steps++
			if step.Picture() != "" {
				pictures++
			}
		}
	}
	t.Logf("%d lessons ask for a tap, and %d of %d steps have a picture", asking, pictures, steps)
	if asking < 30 || pictures*10 < steps*9 {
		t.Error("that is too few")
	}
}

func TestLessonsTeachWhatAFirstHandNeeds(t *testing.T) {
	all := everyLesson(t)
	for id, want := range map[string]string{"cribbage": "go", "spades": "do not start a trick", "mexican-train": "lower double", "euchre": "point", "bridge": "if you hold five"} {
		teaches := func(s Step) bool { return strings.Contains(strings.ToLower(s.Text.String()), want) }
		if !slices.ContainsFunc(all[id].Steps, teaches) {
			t.Errorf("%s does not say %q", id, want)
		}
	}
}

// A question is a step, as the checks see it.
type question struct {
	*testing.T
	game string
	Step
}

func (q question) cards() (held []piece.Card) {
	for _, one := range q.Diagram.Pieces() {
		if card, isCard := one.(piece.Card); isCard {
			held = append(held, card)
		}
	}
	return held
}

func (q question) dice() (dice []int) {
	for _, one := range q.Diagram.Pieces() {
		if die, isDie := one.(piece.Die); isDie {
			dice = append(dice, int(die))
		}
	}
	return dice
}

func (q question) rules() scorers.Rules {
	rules, _ := all.Lookup(q.game).Resolve(nil)
	return rules
}

// expectPieces fails unless the right answers are just those for which isRight is true.
func (q question) expectPieces(isRight func(piece.Piece) bool) {
	for _, answer := range q.Answers {
		if one := q.Diagram.At(answer.Place).Piece; isRight(one) != answer.IsRight {
			q.Errorf("%s: %v is marked %t in: %s", q.game, one, answer.IsRight, q.Text)
		}
	}
}

func (q question) expectNumber(want int) {
	for _, answer := range q.Answers {
		figures := strings.FieldsFunc(strings.ReplaceAll(answer.Label, ",", ""), func(r rune) bool { return r < '0' || r > '9' })
		if says := len(figures) > 0 && figures[0] == strconv.Itoa(want); says != answer.IsRight {
			q.Errorf("%s: it is %d, and %q is marked %t in: %s", q.game, want, answer.Label, answer.IsRight, q.Text)
		}
	}
}

// asRanked returns cards as the shared ranking takes them. In Pinochle the 10 is next to the ace.
func (q question) asRanked(held ...piece.Card) []piece.Card {
	held = slices.Clone(held)
	for i, card := range held {
		if rank, moves := map[int]int{10: 13, 13: 12, 12: 11, 11: 10}[card.Rank]; moves && q.game == "pinochle" {
			held[i].Rank = rank
		}
	}
	return held
}

func (q question) ranking(trump string) tricks.Ranking {
	r := tricks.Ranking{Bowers: q.game == "euchre" || q.game == "five-hundred"}
	if trump != "" {
		r.Trump = trump[0]
	}
	return r
}

func (q question) count() int {
	held := q.cards()
	var count scorers.Count
	switch {
	case q.game == "cribbage":
		count, _ = cards.CountCribbage(held[:4], held[4], false)
	case q.game == "gin-rummy":
		count, _ = cards.CountGin(held, nil)
	case q.dice() != nil:
		counter, _ := dice.CounterFor(q.game)
		count, _ = counter.Count(q.dice(), nil)
	}
	for _, one := range q.Diagram.Pieces() {
		if tile, isDomino := one.(piece.Domino); isDomino {
			count.Points += tile[0] + tile[1]
		}
	}
	for _, card := range held {
		if q.game != "cribbage" && q.game != "gin-rummy" {
			count.Points += cards.CostOf(q.game, []int{card.Rank})
		}
	}
	return count.Points
}

func (q question) firstTotal(log string) int {
	read, err := gamelog.Read(strings.NewReader(log))
	if err != nil {
		q.Fatalf("%s: %v", q.game, err)
	}
	match, _ := read.Replay()
	return max(match.Totals[0], -match.Totals[0])
}

func (q question) check() {
	isAmong := func(held ...piece.Card) func(piece.Piece) bool {
		return func(one piece.Piece) bool { return slices.Contains(piece.Cards(held...), one) }
	}
	switch kind, about, _ := strings.Cut(q.Check, " "); kind {
	case "trick":
		q.expectPieces(isAmong(q.cards()[q.ranking(about).Winner(q.asRanked(q.cards()...))]))
	case "follow":
		q.expectPieces(isAmong(q.ranking(about).Following(q.cards()[1:], q.cards()[:1])...))
	case "scoring":
		scoring, _ := dice.Scoring(q.rules(), q.dice())
		q.expectPieces(func(one piece.Piece) bool { return slices.Contains(piece.Dice(scoring), one) })
	case "fits":
		q.expectPieces(func(one piece.Piece) bool {
			return slices.ContainsFunc(strings.Split(one.String(), "-"), func(end string) bool { return slices.Contains(strings.Fields(about), end) })
		})
	case "count":
		q.expectNumber(q.count())
	case "box":
		dice := strings.ReplaceAll(fmt.Sprint(q.dice()), " ", ",")
		q.expectNumber(q.firstTotal(fmt.Sprintf(`{"game":%q,"players":["A"]}{"player":0,"box":%q,"dice":%s}`, q.game, about, dice)))
	case "log":
		q.expectNumber(q.firstTotal(about))
	default:
		q.Errorf("%s: unknown check %q", q.game, q.Check)
	}
}

func TestAnswersAgreeWithTheScorersAndThePlay(t *testing.T) {
	checked := 0
	for id, l := range everyLesson(t) {
		for _, step := range l.Steps {
			if step.Check != "" {
				question{t, id, step}.check()
				checked++
			}
		}
	}
	t.Logf("%d questions were checked", checked)
	if checked < 30 {
		t.Error("that is too few")
	}
}

const sample = "```table\nAS\n```\n\nOne **card**.\n\nTwo.\n\nWhich?\n\n```table\nAS 2H*\nright a1: Yes.\nwrong b1: It is low.\n```"

func TestBadLessonNamesItsFault(t *testing.T) {
	if _, err := Parse(sample); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ old, now, want string }{
		{"```table\nAS\n```\n\n", "", "emblem"},
		{"Two.\n\n", "", "3 to 14 steps"},
		{"Two.", strings.Repeat("word ", 26), "26 words"},
		{"2H*", "1H", `"1H" does not belong`},
		{"b1", "c1", "no place c1"},
		{"b1", "a1", "two answers"},
		{"wrong b1", "right b1", "a right answer and a wrong one"},
		{"wrong b1", `wrong "Two"`, "all places or all buttons"},
		{"table\nAS 2H*", "grid\nAS 2H\nb", "as many cells"},
		{"table\nAS 2H", "chart\nAS 2H", "unknown kind"},
	} {
		if _, err := Parse(strings.Replace(sample, c.old, c.now, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: %v", c.now, err)
		}
	}
}

func TestWithoutPraise(t *testing.T) {
	for reason, want := range map[string]string{
		"Yes. The king wins.":        "The king wins.",
		"Sí. Gana el rey.":           "Gana el rey.",
		"Yes.":                       "Yes.",
		"The king wins. It is high.": "The king wins. It is high.",
	} {
		must.Equal(t, reason, (Answer{Reason: reason}).WithoutPraise(), want)
	}
}
