package dice

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
)

var (
	jokerChoices    = []scorers.Choice{{Value: "free", Label: "Any box"}, {Value: "forced", Label: "Upper box first"}, {Value: "none", Label: "No jokers"}}
	fullHouseRule   = scorers.YesNo("five_alike_full_house", "Is five alike a Full House?", false)
	upperGoalRule   = scorers.OneOf("upper_goal", "Points needed for the upper bonus?", "", 63)
	upperPointsRule = scorers.PointsRule("upper_points", "The upper bonus?", 35, 50)

	yahtzee = cardScorer("yahtzee", yahtzeeBoxes, 700,
		scorers.HouseRule{Key: "joker", Question: "Where may a joker go?", Choices: jokerChoices},
		scorers.YesNo("yahtzee_bonus", "A bonus for each extra Yahtzee?", true), fullHouseRule,
		scorers.PointsRule("extra_points", "An extra Yahtzee earns?", 100).When("yahtzee_bonus", true), upperGoalRule, upperPointsRule)
	yacht = cardScorer("yacht", yachtBoxes, 400,
		scorers.YesNo("upper_bonus", "A bonus for Ones to Sixes?", false),
		scorers.YesNo("four_in_a_row", "Is four in a row a Little Straight?", false), fullHouseRule,
		scorers.HouseRule{Key: "joker", Question: "May an extra Yacht be a joker?", Choices: []scorers.Choice{jokerChoices[2], jokerChoices[0], jokerChoices[1]}},
		upperGoalRule.When("upper_bonus", true), upperPointsRule.When("upper_bonus", true))
)

// upperGoalOf returns what Ones to Sixes must come to for a bonus, or 0 if there is none.
func upperGoalOf(rules scorers.Rules) int {
	if rules["upper_bonus"] == false {
		return 0
	}
	return rules.Number("upper_goal")
}

func cardScorer(id string, boxes []box, highScore int, rules ...scorers.HouseRule) *scorers.Scorer {
	return &scorers.Scorer{
		ID: id, MinPlayers: 1, MaxPlayers: 12, Unit: "turn", HouseRules: rules, UsualFinals: scorers.Span{Most: highScore},
		Entries: []scorers.Entry{BoxTurn{}}, HasLatecomers: true, Chart: boxChart(boxes), Reminder: boxReminder(boxes),
		Start: func(sheet scorers.Sheet) scorers.Referee {
			g := &boxGame{Sheet: sheet, boxes: boxes, cards: make([]scoreCard, len(sheet.Totals)), last: -1}
			g.top = g.find(id)
			g.upperGoal = upperGoalOf(sheet.Rules)
			return g
		},
	}
}

// A BoxTurn fills one box of a Yahtzee or Yacht card, with either dice or points.
type BoxTurn struct {
	Player scorers.Maybe   `json:"player,omitzero" want:"a seat, counting from 0"`
	Box    BoxID           `json:"box,omitzero" want:"the name of a box"`
	Dice   scorers.Numbers `json:"dice,omitzero" want:"a list of dice, as in [3,3,3,5,5]"`
	Points scorers.Maybe   `json:"points,omitzero" want:"one whole number"`
}

// Whose implements [scorers.PlayersEntry].
func (e BoxTurn) Whose() scorers.Maybe { return e.Player }

// A BoxID names a box: "full-house".
type BoxID string

// UnmarshalText also takes "Full House" and "full_house".
func (id *BoxID) UnmarshalText(text []byte) error {
	parts := strings.Fields(strings.ReplaceAll(string(text), "_", " "))
	*id = BoxID(strings.ToLower(strings.Join(parts, "-")))
	return nil
}

// A boxGame is Yahtzee or Yacht.
type boxGame struct {
	scorers.Sheet
	boxes []box
	// top is the index of the box for five alike.
	top       int
	upperGoal int
	cards     []scoreCard
	last      int
}

type scoreCard struct {
	points [13]scorers.Maybe
	// entries holds the index of the entry that filled each box.
	entries              [13]int
	filled, upper, extra int
}

func (g *boxGame) find(id string) int {
	return slices.IndexFunc(g.boxes, func(b box) bool { return b.id == id })
}

func (g *boxGame) Play(entry scorers.Entry) error {
	e := entry.(BoxTurn)
	side, err := g.CheckSide("player", e.Player)
	if err != nil {
		return err
	}
	card := &g.cards[side]
	at := g.find(string(e.Box))
	if at < 0 {
		ids := slice.Map(g.boxes, func(b box) string { return b.id })
		return fmt.Errorf("there is no box %q; the boxes are: %s", e.Box, strings.Join(ids, ", "))
	}
	if card.points[at].Set {
		return fmt.Errorf("%s already filled %s", g.Does(side, "has", "have"), g.boxes[at].name)
	}
	points, extra, joker, err := g.value(card, at, e)
	if err != nil {
		return err
	}
	before := card.upper
	bonus := 0
	if g.boxes[at].face > 0 {
		card.upper += points
	}
	if g.upperGoal > 0 && before < g.upperGoal && card.upper >= g.upperGoal {
		bonus = g.Rules.Number("upper_points")
	}
	card.points[at] = scorers.Some(points)
	card.entries[at] = len(g.Lines) - 1
	card.filled++
	card.extra += extra
	g.last = side
	g.Award(side, points+extra+bonus)
	g.Explain(func() string {
		working := fmt.Sprintf("%s: %d in %s", g.Sides[side], points, g.boxes[at].name)
		if joker {
			working += " as a joker"
		}
		if extra > 0 {
			working += fmt.Sprintf(", and %d for another Yahtzee", extra)
		}
		if bonus > 0 {
			working += fmt.Sprintf(", and the upper bonus of %d", bonus)
		}
		return working + "."
	})
	g.Settle()
	return nil
}

// value returns what an entry earns in a box, and any bonus for an extra Yahtzee.
func (g *boxGame) value(card *scoreCard, at int, e BoxTurn) (points, extra int, joker bool, err error) {
	b := g.boxes[at]
	if (e.Dice != nil) == e.Points.Set {
		return 0, 0, false, errors.New(`give either "dice" or one number of "points"`)
	}
	if e.Dice == nil {
		points = e.Points.N
		if !b.canPay(points, g.Rules) {
			err = fmt.Errorf("no roll scores %s in %s", words.Number(points), b.name)
		}
		return points, 0, false, err
	}
	f, err := countFive(e.Dice)
	if err != nil {
		return 0, 0, false, err
	}
	face, most := f.most()
	if most < 5 || !card.points[g.top].Set {
		return b.worth(f, g.Rules, false), 0, false, nil
	}
	if g.Rules.Is("joker", "forced") {
		if err := g.checkForced(card, at, face); err != nil {
			return 0, 0, false, err
		}
	}
	if card.points[g.top].N > 0 && g.Rules.IsOn("yahtzee_bonus") {
		extra = g.Rules.Number("extra_points")
	}
	joker = card.points[face-1].Set && !g.Rules.Is("joker", "none") && !b.fits(f, g.Rules)
	return b.worth(f, g.Rules, joker), extra, joker, nil
}

func (g *boxGame) checkForced(card *scoreCard, at, face int) error {
	lowerOpen := slices.ContainsFunc(card.points[6:len(g.boxes)], func(m scorers.Maybe) bool { return !m.Set })
	switch {
	case !card.points[face-1].Set && at != face-1:
		return fmt.Errorf("these dice must go in %s while it is open", g.boxes[face-1].name)
	case card.points[face-1].Set && at < 6 && lowerOpen:
		return errors.New("a joker must go in a lower box while one is open")
	}
	return nil
}

func (g *boxGame) Settle() {
	g.Rounds = len(g.boxes)
	for _, side := range g.Playing() {
		g.Rounds = min(g.Rounds, g.cards[side].filled)
	}
	if g.Rounds == len(g.boxes) {
		g.Finish()
	}
}

func (g *boxGame) Describe(s *scorers.Status) {
	ahead := make([]bool, len(g.cards))
	for side, card := range g.cards {
		ahead[side] = card.filled > g.Rounds || !g.IsPlaying(side)
		s.Resting[side] = card.filled == len(g.boxes)
		s.Notes[side] = g.bonusNote(&card)
	}
	s.Turn = scorers.NextTurn(g.last, ahead)
	s.Hint = fmt.Sprintf("turn %d of %d", s.Round, len(g.boxes))
}

func (g *boxGame) bonusNote(card *scoreCard) string {
	reach := card.upper
	for at, points := range card.points[:6] {
		if !points.Set {
			reach += 5 * (at + 1)
		}
	}
	switch {
	case g.upperGoal == 0:
		return ""
	case card.upper >= g.upperGoal:
		return "Bonus won"
	case reach < g.upperGoal:
		return "No bonus"
	}
	return fmt.Sprintf("%d to bonus", g.upperGoal-card.upper)
}

// A CardLine is a line of a Yahtzee or Yacht card: a box, or a bonus if it has no id.
type CardLine struct {
	Box  BoxID
	Name string
	// How says what it pays, in a few words for a blank sheet.
	How    string
	Points scorers.Maybe
	// Entry is the index of the entry that filled the box.
	Entry int
	// IsUpper marks Ones to Sixes, and their bonus.
	IsUpper bool
}

// CardOf returns a side's card, or nil in a game that has none.
func CardOf(m *scorers.Match, side int) []CardLine {
	g, ok := m.Referee().(*boxGame)
	if !ok {
		return nil
	}
	card := &g.cards[side]
	var lines []CardLine
	for at, b := range g.boxes {
		lines = append(lines, CardLine{BoxID(b.id), b.name, strings.ToLower(b.pay()), card.points[at], card.entries[at], b.face > 0})
		if b.face == 6 && g.upperGoal > 0 {
			bonus := CardLine{Name: "Upper bonus", How: fmt.Sprintf("%d for %d", g.Rules.Number("upper_points"), g.upperGoal), IsUpper: true}
			if card.upper >= g.upperGoal {
				bonus.Points = scorers.Some(g.Rules.Number("upper_points"))
			}
			lines = append(lines, bonus)
		}
	}
	if g.Rules.IsOn("yahtzee_bonus") {
		how := fmt.Sprintf("%d each", g.Rules.Number("extra_points"))
		lines = append(lines, CardLine{Name: "Extra Yahtzees", How: how, Points: scorers.Maybe{N: card.extra, Set: card.extra > 0}})
	}
	return lines
}
