package dice

import (
	"fmt"
	"slices"

	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// A throwChart prices the dice kept from one roll of Farkle or Ten Thousand.
// A pattern is worth 0 if it is nothing special.
type throwChart struct {
	threeOnes, straight, threePairs, twoTriples, fourAndPair int
	fiveInARow, fullHouse                                    int
	// fixed holds the points for four, five and six alike. It is nil if they double.
	fixed   map[int]int
	repeats bool
}

func newThrowChart(rules scorers.Rules) throwChart {
	c := throwChart{
		threeOnes: rules.Number("three_ones"), straight: rules.Number("straight"), threePairs: rules.Number("three_pairs"),
		twoTriples: rules.Number("two_triples"), fourAndPair: rules.Number("four_and_pair"),
		fiveInARow: rules.Number("five_in_a_row"), fullHouse: rules.Number("full_house"), repeats: rules.IsOn("repeated_faces"),
	}
	if rules.Is("four_or_more", "fixed") {
		c.fixed = map[int]int{4: rules.Number("four_alike"), 5: rules.Number("five_alike"), 6: rules.Number("six_alike")}
	}
	return c
}

// step returns the number that every score is a multiple of.
func (c throwChart) step() int {
	values := []int{
		c.threeOnes, c.straight, c.threePairs, c.twoTriples, c.fourAndPair, c.fiveInARow, c.fullHouse, c.fixed[4], c.fixed[5], c.fixed[6],
	}
	for _, step := range []int{50, 25, 10, 5} {
		if !slices.ContainsFunc(values, func(value int) bool { return value%step != 0 }) {
			return step
		}
	}
	return 1
}

// alike returns the points for three or more of a face.
func (c throwChart) alike(face, n int) int {
	if points, isFixed := c.fixed[n]; isFixed {
		return points
	}
	points := 100 * face
	if face == 1 {
		points = c.threeOnes
	}
	for range n - 3 {
		points *= 2
	}
	return points
}

var singles = [7]int{1: 100, 5: 50}

// ofFace returns the most that n dice of a face score with none left over, and
// how many of them are counted as alike. It is 0 if they cannot all score.
func (c throwChart) ofFace(face, n int) (points, grouped int) {
	points = n * singles[face]
	for group := 3; group <= n; group++ {
		if total := c.alike(face, group) + (n-group)*singles[face]; total >= points && (group == n || singles[face] > 0) {
			points = total
			grouped = group
		}
	}
	return points, grouped
}

// pattern returns the best reading of six dice as one whole, or 0.
func (c throwChart) pattern(f faces) (points int, name string) {
	var shape [7]int // how many faces show each number of times
	for _, n := range f[1:] {
		shape[n]++
	}
	fourAndPair := shape[4] == 1 && shape[2] == 1
	sixAlike := shape[6] == 1
	for _, p := range [...]struct {
		made   bool
		points int
		name   string
	}{
		{shape[1] == 6, c.straight, "a straight"},
		{shape[2] == 3 || c.repeats && (fourAndPair || sixAlike), c.threePairs, "three pairs"},
		{shape[3] == 2 || c.repeats && sixAlike, c.twoTriples, "two sets of three"},
		{fourAndPair || c.repeats && sixAlike, c.fourAndPair, "four alike and a pair"},
	} {
		if p.made && p.points > points {
			points = p.points
			name = p.name
		}
	}
	return points, name
}

// ofFive returns the best pattern of five dice among some, and the die that it leaves over, or 0.
func (c throwChart) ofFive(f faces) (points int, name string, spare int) {
	if c.fiveInARow == 0 && c.fullHouse == 0 {
		return 0, "", 0
	}
	best := 0
	for face := range f {
		five := f
		if face > 0 {
			five[face]--
		}
		if five[face] < 0 || slice.Total(five[:]) != 5 {
			continue
		}
		worth, called := c.fivePattern(five)
		if worth > 0 && worth+singles[face] > best {
			best = worth + singles[face]
			points = worth
			name = called
			spare = face
		}
	}
	return points, name, spare
}

func (c throwChart) fivePattern(f faces) (points int, name string) {
	face, most := f.most()
	switch {
	case f.run() == 5:
		return c.fiveInARow, "five in a row"
	case most == 3 && slices.Contains(f[:], 2) && c.fullHouse > 0:
		return c.alike(face, 3) + c.fullHouse, "a full house"
	}
	return 0, ""
}

// keep returns the highest reading in which every die scores. If there is none
// it returns 0, and dead is a face that does not score.
func (c throwChart) keep(f faces) (points, dead int) {
	for face, n := range f {
		if n == 0 {
			continue
		}
		worth, _ := c.ofFace(face, n)
		points += worth
		if worth == 0 {
			points = 0
			dead = face
			break
		}
	}
	if five, _, spare := c.ofFive(f); five > 0 && (spare == 0 || singles[spare] > 0) {
		points = max(points, five+singles[spare])
	}
	whole, _ := c.pattern(f)
	return max(points, whole), dead
}

// Prices returns a function that is given how many dice show each face, from index 1.
// It returns what they are worth if they are kept from one roll, or 0 unless they all score.
func Prices(rules scorers.Rules) func(counts [7]int) int {
	chart := newThrowChart(rules)
	return func(counts [7]int) int {
		points, _ := chart.keep(counts)
		return points
	}
}

// Scoring picks out of a roll of Farkle or Ten Thousand the dice that score the most. The rest score nothing.
func Scoring(rules scorers.Rules, dice []int) (scoring, rest []int) {
	const mostDice = 6
	if _, err := countFaces(dice); err != nil || len(dice) > mostDice {
		return nil, dice
	}
	chart := newThrowChart(rules)
	best := 0
	rest = dice
	for set := range uint(1) << len(dice) {
		f, _ := countFaces(scorers.Chosen(dice, set))
		if points, _ := chart.keep(f); points > 0 && points >= best {
			best = points
			scoring = scorers.Chosen(dice, set)
			rest = scorers.Chosen(dice, ^set)
		}
	}
	return scoring, rest
}

// CountRoll returns the most that some dice of one roll score, with the reasons.
func CountRoll(rules scorers.Rules, dice []int) (scorers.Count, error) {
	f, err := countFaces(dice)
	if err != nil {
		return scorers.Count{}, err
	}
	return newThrowChart(rules).best(f), nil
}

// best returns the most that can be set aside from a throw, with the reasons.
func (c throwChart) best(f faces) scorers.Count {
	var best scorers.Count
	for face, n := range f {
		if n == 0 {
			continue
		}
		points, grouped := c.ofFace(face, n)
		if grouped > 0 {
			best.Add(c.alike(face, grouped), "%s %s", words.Capital(words.Spelled(grouped)), words.Faces(face))
		}
		switch loose := n - grouped; {
		case points == 0 || loose == 0:
		case loose == 1:
			best.Add(singles[face], "One %d", face)
		default:
			best.Add(loose*singles[face], "%s %s", words.Capital(words.Spelled(loose)), words.Faces(face))
		}
	}
	if five, name, spare := c.ofFive(f); five > 0 && five+singles[spare] > best.Points {
		best = scorers.Count{}
		best.Add(five, "%s", words.Capital(name))
		if singles[spare] > 0 {
			best.Add(singles[spare], "One %d", spare)
		}
	}
	if whole, name := c.pattern(f); whole > 0 && whole >= best.Points {
		best = scorers.Count{}
		best.Add(whole, "%s", words.Capital(name))
	}
	return best
}

func (c throwChart) chart() scorers.Chart {
	chart := scorers.Chart{Heading: "Roll"}
	add := func(name, points string, dice ...int) {
		chart.Rows = append(chart.Rows, scorers.ChartRow{Name: name, Dice: dice, Points: points})
	}
	add("Each 1", words.Number(singles[1]), 1)
	add("Each 5", words.Number(singles[5]), 5)
	for face := 1; face <= 6; face++ {
		add("Three "+words.Faces(face), words.Number(c.alike(face, 3)), face, face, face)
	}
	for n := 4; n <= 6; n++ {
		points := fmt.Sprintf("Three alike\u00a0×\u00a0%d", c.alike(2, n)/c.alike(2, 3))
		if c.fixed != nil {
			points = words.Number(c.alike(2, n))
		}
		add(words.Capital(words.Spelled(n))+" alike", points, slices.Repeat([]int{2}, n)...)
	}
	if c.fullHouse > 0 {
		add("A full house", "Three alike\u00a0+\u00a0"+words.Number(c.fullHouse), 4, 4, 4, 2, 2)
	}
	if c.fiveInARow > 0 {
		add("Five in a row", words.Number(c.fiveInARow), 2, 3, 4, 5, 6)
	}
	for _, dice := range [][]int{{1, 2, 3, 4, 5, 6}, {2, 2, 4, 4, 6, 6}, {3, 3, 3, 3, 6, 6}, {2, 2, 2, 4, 4, 4}} {
		f, _ := countFaces(dice)
		strict := c
		strict.repeats = false
		if points, name := strict.pattern(f); points > 0 {
			add(words.Capital(name), words.Number(points), dice...)
		}
	}
	return chart
}

func throwReminder(rules scorers.Rules) []scorers.ChartRow {
	c := newThrowChart(rules)
	rows := []scorers.ChartRow{
		scorers.Row("Each 1", singles[1]), scorers.Row("Each 5", singles[5]), scorers.Row("Three 1s", c.alike(1, 3)), scorers.RowSaying("Three 2s to 6s", "200 to 600"),
	}
	more := scorers.ChartRow{Name: "Four, five, six alike", Dice: []int{2, 2, 2, 2}, Points: "Double each time"}
	if c.fixed != nil {
		more.Points = words.Number(c.fixed[4]) + ", " + words.Number(c.fixed[5]) + ", " + words.Number(c.fixed[6])
	}
	const singlesAndAlike = 11
	return slices.Concat(rows, []scorers.ChartRow{more}, c.chart().Rows[singlesAndAlike:])
}
