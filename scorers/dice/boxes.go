package dice

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"headtable/internal/text/words"
	"headtable/scorers"
)

// faces counts dice by the face they show; faces[0] is unused.
type faces [7]int

func countFaces(dice []int) (f faces, err error) {
	for _, die := range dice {
		if die < 1 || die > 6 {
			return f, fmt.Errorf("a die shows 1 to 6, not %d", die)
		}
		f[die]++
	}
	return f, nil
}

func (f faces) total() (total int) {
	for face, n := range f {
		total += face * n
	}
	return total
}

// most returns the commonest face and how many show it.
func (f faces) most() (face, n int) {
	n = slices.Max(f[:])
	return slices.Index(f[:], n), n
}

// run returns the length of the longest run of numbers.
func (f faces) run() (longest int) {
	length := 0
	for _, n := range f {
		length++
		if n == 0 {
			length = 0
		}
		longest = max(longest, length)
	}
	return longest
}

// A box is one line of a Yahtzee or Yacht card.
type box struct {
	id, name string
	// face is the number that an upper box counts.
	face int
	// fits reports whether dice may score in it, and pays what they then earn.
	fits func(faces, scorers.Rules) bool
	pays func(faces) int
	// example and how are for the chart. How is empty if the box always pays the same.
	example []int
	how     string
}

func always(faces, scorers.Rules) bool { return true }

func alike(n int) func(faces, scorers.Rules) bool {
	return func(f faces, _ scorers.Rules) bool { return slices.Max(f[:]) >= n }
}

func inARow(n int) func(faces, scorers.Rules) bool {
	return func(f faces, _ scorers.Rules) bool { return f.run() >= n }
}

func fullHouse(f faces, rules scorers.Rules) bool {
	_, most := f.most()
	return most == 3 && slices.Contains(f[:], 2) || most == 5 && rules.IsOn("five_alike_full_house")
}

func fixed(points int) func(faces) int { return func(faces) int { return points } }

func upperBoxes() (boxes []box) {
	for i, id := range []string{"ones", "twos", "threes", "fours", "fives", "sixes"} {
		face := i + 1
		boxes = append(boxes, box{
			id, words.Capital(id), face, always, func(f faces) int { return face * f[face] },
			[]int{face, face, face, face%6 + 1, (face+2)%6 + 1}, "Add the " + words.Faces(face),
		})
	}
	return boxes
}

var yahtzeeBoxes = append(upperBoxes(),
	box{"three-of-a-kind", "Three of a Kind", 0, alike(3), faces.total, []int{5, 5, 5, 2, 4}, "Add all five"},
	box{"four-of-a-kind", "Four of a Kind", 0, alike(4), faces.total, []int{6, 6, 6, 6, 2}, "Add all five"},
	box{"full-house", "Full House", 0, fullHouse, fixed(25), []int{3, 3, 3, 5, 5}, ""},
	box{"small-straight", "Small Straight", 0, inARow(4), fixed(30), []int{1, 2, 3, 4, 3}, ""},
	box{"large-straight", "Large Straight", 0, inARow(5), fixed(40), []int{2, 3, 4, 5, 6}, ""},
	box{"yahtzee", "Yahtzee", 0, alike(5), fixed(50), []int{4, 4, 4, 4, 4}, ""},
	box{"chance", "Chance", 0, always, faces.total, []int{1, 3, 4, 6, 6}, "Add all five"},
)

var yachtBoxes = append(upperBoxes(),
	box{"full-house", "Full House", 0, fullHouse, faces.total, []int{3, 3, 3, 5, 5}, "Add all five"},
	box{"four-of-a-kind", "Four of a Kind", 0, alike(4), func(f faces) int {
		face, _ := f.most()
		return 4 * face
	}, []int{6, 6, 6, 6, 2}, "Add the four"},
	box{"little-straight", "Little Straight", 0, func(f faces, rules scorers.Rules) bool {
		return f.run() == 5 && f[1] == 1 || f.run() >= 4 && rules.IsOn("four_in_a_row")
	}, fixed(30), []int{1, 2, 3, 4, 5}, ""},
	box{"big-straight", "Big Straight", 0, func(f faces, _ scorers.Rules) bool { return f.run() == 5 && f[6] == 1 },
		fixed(30), []int{2, 3, 4, 5, 6}, ""},
	box{"choice", "Choice", 0, always, faces.total, []int{1, 3, 4, 6, 6}, "Add all five"},
	box{"yacht", "Yacht", 0, alike(5), fixed(50), []int{4, 4, 4, 4, 4}, ""},
)

// worth returns what the dice earn in the box. A joker fits anywhere.
func (b box) worth(f faces, rules scorers.Rules, joker bool) int {
	if joker || b.fits(f, rules) {
		return b.pays(f)
	}
	return 0
}

// pay says what the box pays: how to add it up, or its fixed points.
func (b box) pay() string {
	f, _ := countFaces(b.example)
	return cmp.Or(b.how, words.Number(b.pays(f)))
}

// fiveDice holds the 252 different throws of five dice.
var fiveDice = sync.OnceValue(func() (throws []faces) {
	var add func(f faces, from, left int)
	add = func(f faces, from, left int) {
		if left == 0 {
			throws = append(throws, f)
			return
		}
		for face := from; face <= 6; face++ {
			more := f
			more[face]++
			add(more, face, left-1)
		}
	}
	add(faces{}, 1, 5)
	return throws
})

// canPay reports whether any throw earns those points in the box.
func (b box) canPay(points int, rules scorers.Rules) bool {
	return slices.ContainsFunc(fiveDice(), func(f faces) bool { return b.worth(f, rules, false) == points })
}

func countFive(dice []int) (faces, error) {
	if len(dice) != 5 {
		return faces{}, errors.New("a turn ends with five dice")
	}
	return countFaces(dice)
}

func boxChart(boxes []box) func(scorers.Rules) scorers.Chart {
	return func(rules scorers.Rules) scorers.Chart {
		chart := scorers.Chart{Heading: "Box"}
		for _, b := range boxes {
			example := b.example
			if b.id == "little-straight" && rules.IsOn("four_in_a_row") {
				example = []int{3, 4, 5, 6, 6}
			}
			f, _ := countFaces(example)
			points := b.worth(f, rules, false)
			row := scorers.ChartRow{Name: b.name, Dice: example, Points: fmt.Sprintf("%s: %d", b.how, points)}
			if b.how == "" {
				row.Points = fmt.Sprintf("Always %d", points)
			}
			chart.Rows = append(chart.Rows, row)
		}
		return chart
	}
}

func boxReminder(boxes []box) func(scorers.Rules) []scorers.ChartRow {
	return func(rules scorers.Rules) []scorers.ChartRow {
		rows := []scorers.ChartRow{scorers.RowSaying("Ones to Sixes", "Add that number")}
		if goal := upperGoalOf(rules); goal > 0 {
			rows = append(rows, scorers.Row(fmt.Sprintf("%d or more in those", goal), rules.Number("upper_points")))
		}
		for _, b := range boxes[6:] {
			rows = append(rows, scorers.ChartRow{Name: b.name, Dice: b.example, Points: b.pay()})
		}
		if rules.IsOn("yahtzee_bonus") {
			rows = append(rows, scorers.Row("Each extra Yahtzee", rules.Number("extra_points")))
		}
		return rows
	}
}
