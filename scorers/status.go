package scorers

// A Status is what the table needs to know before the next entry.
type Status struct {
	// Round is the hand or round being played, counting from 1.
	Round int
	// Turn is the side to play and Dealer the seat to deal, where the game has them.
	Turn, Dealer Maybe
	// Hint is a few words, such as "pass left".
	Hint string
	// Notes are a few words for each side, such as "7 bags". Shown, if not
	// empty, stands in for its total.
	Notes, Shown []string
	// Resting marks the sides that have no more turns.
	Resting []bool
	// Openings holds the least that each side may bank, in a game where they must get on the board.
	Openings []int
	// Cards is the number of tricks in the hand.
	Cards int
	// Pending is the index of the entry whose bids await their tricks.
	Pending Maybe
}

// Status returns where the game stands.
func (m *Match) Status() Status {
	n := len(m.Totals)
	s := Status{Round: m.Rounds + 1, Notes: make([]string, n), Shown: make([]string, n), Resting: make([]bool, n)}
	for side := range n {
		s.Resting[side] = !m.IsPlaying(side)
	}
	m.referee.Describe(&s)
	for side := range n {
		if !m.IsPlaying(side) {
			s.Resting[side] = true
			s.Notes[side] = "Not playing"
		}
	}
	if m.Finished {
		s.Turn = Maybe{}
		s.Dealer = Maybe{}
		s.Hint = ""
	}
	return s
}

// Describe adds nothing. A referee with more to say has its own.
func (s Sheet) Describe(*Status) {}

// DescribeDeal says whose deal it is.
func (s Sheet) DescribeDeal(status *Status) {
	status.Dealer = Some(s.Dealer)
	status.Hint = s.Players[s.Dealer] + " deals"
}

// NextTurn returns the first side after last that is not resting.
func NextTurn(last int, resting []bool) Maybe {
	for step := range resting {
		if side := (last + 1 + step) % len(resting); !resting[side] {
			return Some(side)
		}
	}
	return Maybe{}
}
