package scorers

// A span is the scores from one to another.
type span struct{ least, most int }

// usualFinals holds the scores that a game ends on, all but very rarely. Euchre's allow for a round of eight hands.
var usualFinals = map[string]span{
	"euchre":        {0, 20},
	"cribbage":      {0, 150},
	"hearts":        {-60, 150},
	"spades":        {-500, 800},
	"oh-hell":       {-100, 400},
	"gin-rummy":     {0, 700},
	"bridge":        {-5000, 5000},
	"five-hundred":  {-1100, 1100},
	"canasta":       {-2000, 10_000},
	"hand-and-foot": {-2000, 40_000},
	"mexican-train": {0, 900},
	"yahtzee":       {0, 700},
	"yacht":         {0, 400},
}

// IsOddFinal reports whether a side would hardly end this game on so many points.
// For a game that sets no bounds, it goes by what others have ended on.
func (m *Match) IsOddFinal(points int, others []int) bool {
	const farBeyond = 5
	if usual, isKnown := usualFinals[m.Game]; isKnown {
		return points < usual.least || points > max(usual.most, m.target+m.target/5)
	}
	bound := 2 * m.target
	if bound == 0 {
		for _, other := range others {
			bound = max(bound, farBeyond*other, -farBeyond*other)
		}
	}
	return bound > 0 && (points > bound || points < -bound)
}
