package cards

import (
	"fmt"

	"headtable/internal/text/words"
	"headtable/scorers"
)

const (
	bridgeTricks = 13
	// book is the tricks that a declarer takes before any count.
	book       = 6
	gamePoints = 100
)

// A stake is points that are higher for a side that is vulnerable.
type stake struct{ plain, vulnerable int }

var (
	smallSlam        = stake{500, 750}
	grandSlam        = stake{1000, 1500}
	gameAtOnce       = stake{300, 500}
	doubledOvertrick = stake{100, 200}
	undertrick       = stake{50, 100}
	// doubledUndertricks are the first four. Any more cost the same as the last.
	doubledUndertricks = []stake{{100, 200}, {200, 300}, {200, 300}, {300, 300}}

	trickValues = map[byte]int{'C': 20, 'D': 20, 'H': 30, 'S': 30, noTrump: 30}
)

const (
	// firstInNoTrump is what that trick is worth beyond the others.
	firstInNoTrump = 10
	// insult is for making a doubled contract.
	insult = 50
)

// A bridgeDeal is one deal, from the declarer's side.
type bridgeDeal struct {
	contract
	// doubled is 0, 1, or 2 for a redouble.
	doubled, tricks int
	vulnerable      bool
}

func (h bridgeDeal) at(s stake) int {
	if h.vulnerable {
		return s.vulnerable
	}
	return s.plain
}

// over returns the overtricks, or the undertricks as a number below 0.
func (h bridgeDeal) over() int { return h.tricks - book - h.level }

// below returns the points for the tricks that were bid.
func (h bridgeDeal) below() int {
	points := h.level * trickValues[h.strain]
	if h.strain == noTrump {
		points += firstInNoTrump
	}
	for range h.doubled {
		points *= 2
	}
	return points
}

// above returns the bonuses for a contract that was made, other than for a game.
func (h bridgeDeal) above() (parts []scorers.Part) {
	overtricks := h.over() * trickValues[h.strain]
	if h.doubled > 0 {
		overtricks = h.over() * h.doubled * h.at(doubledOvertrick)
	}
	slam := 0
	switch h.level {
	case 6:
		slam = h.at(smallSlam)
	case 7:
		slam = h.at(grandSlam)
	}
	return []scorers.Part{{Points: overtricks, What: words.Count(h.over(), "overtrick")}, {Points: h.doubled * insult, What: "the double"}, {Points: slam, What: "the slam"}}
}

// penalty returns what the defenders score for a contract that was missed.
func (h bridgeDeal) penalty() (points int) {
	short := -h.over()
	if h.doubled == 0 {
		return short * h.at(undertrick)
	}
	for trick := range short {
		points += h.doubled * h.at(doubledUndertricks[min(trick, len(doubledUndertricks)-1)])
	}
	return points
}

func (h bridgeDeal) String() string {
	return fmt.Sprint(h.contract) + []string{"", " doubled", " redoubled"}[h.doubled]
}
