package checkers

import (
	"math"
	"slices"
	"testing"

	"headtable/internal/play"
	"headtable/internal/slice"
	"headtable/internal/testing/arena"
)

// A trial is a move in a real game. Its checks go by rows, columns and written moves, and use none of the player's sets.
type trial struct {
	t             *testing.T
	before, after *state
	path          Path
	seat          int
}

func hasJump(s *state) bool {
	return slices.ContainsFunc(s.Legal(), func(m play.Move) bool { return PathOf(m).Jumps() > 0 })
}

// played returns the game after a move, with the draws for going nowhere out of the way.
func (c trial) played(s *state, move play.Move) *state {
	fresh := *s
	fresh.earlier = nil
	return after(c.t, &fresh, move)
}

func (c trial) lead(s *state) int {
	own := slice.Count(s.standing, func(piece Checker) bool { return piece.Seat == c.seat })
	return own - (len(s.standing) - own)
}

// gain returns what the mover has gained in pieces, once the jumps have run out.
func (c trial) gain(s *state) int {
	if !hasJump(s) {
		return c.lead(s) - c.lead(c.before)
	}
	gains := slice.Map(s.Legal(), func(m play.Move) int { return c.gain(c.played(s, m)) })
	if s.Turn() == c.seat {
		return slices.Max(gains)
	}
	return slices.Min(gains)
}

// jumpsIfPassed returns the first jumps that the seat that is not to move would have.
func jumpsIfPassed(s *state) (jumps []Path) {
	passed := *s
	passed.position.turn = play.Other(s.position.turn)
	for _, move := range passed.Legal() {
		if path := PathOf(move); path.Jumps() > 0 {
			jumps = append(jumps, path[:2])
		}
	}
	return jumps
}

func (c trial) safeMoves() int {
	return slice.Count(c.before.Legal(), func(m play.Move) bool { return !hasJump(c.played(c.before, m)) })
}

// rank is a square's row, counted from the mover's edge.
func (c trial) rank(s Square) int { return abs(s.Row() - c.seat*(Side-1)) }

func apart(a, b Square) int { return max(abs(a.Row()-b.Row()), abs(a.Column()-b.Column())) }

func (c trial) nearestEnemy(s Square) int {
	nearest := math.MaxInt
	for _, piece := range c.before.standing {
		if piece.Seat != c.seat {
			nearest = min(nearest, apart(s, piece.Square))
		}
	}
	return nearest
}

func (c trial) own(s *state, matches func(Square) bool) int {
	return slice.Count(s.standing, func(piece Checker) bool { return piece.Seat == c.seat && matches(piece.Square) })
}

func (c trial) holds(r reason) bool {
	from := c.path[0]
	to := c.path.End()
	wasKing := c.before.standing[indexAt(c.before.standing, from)].IsKing
	isCrowned := !wasKing && c.after.standing[indexAt(c.after.standing, to)].IsKing
	safe := !hasJump(c.after)
	isHome := func(s Square) bool { return c.rank(s) == 0 }
	checks := map[reason]func() bool{
		winsGame:     func() bool { return slices.Equal(c.after.Score().Winners, []int{c.seat}) },
		jumpsToCrown: func() bool { return c.path.Jumps() > 0 && isCrowned },
		jumpsSeveral: func() bool { return len(c.after.taken) > len(c.before.taken)+1 },
		onlyJump:     func() bool { return hasJump(c.before) && len(c.before.Legal()) == 1 },
		jumpsSafely:  func() bool { return hasJump(c.before) && safe },
		jumps:        func() bool { return len(c.after.taken) == len(c.before.taken)+1 },
		onlyMove:     func() bool { return len(c.before.Legal()) == 1 },
		givesForMore: func() bool { return !safe && c.gain(c.after) > 0 },
		tradesAhead:  func() bool { return !safe && c.gain(c.after) == 0 && c.lead(c.before) > 0 },
		trades:       func() bool { return !safe && c.gain(c.after) == 0 },
		noneIsSafe:   func() bool { return c.safeMoves() == 0 },
		crowns:       func() bool { return isCrowned },
		escapes: func() bool {
			return safe && slices.ContainsFunc(jumpsIfPassed(c.before), func(jump Path) bool { return jump.Jumped()[0] == from })
		},
		blocks: func() bool {
			return safe && slices.ContainsFunc(jumpsIfPassed(c.before), func(jump Path) bool { return jump.End() == to })
		},
		winsPiece: func() bool {
			return !slices.ContainsFunc(c.after.Legal(), func(m play.Move) bool { return c.gain(c.played(c.after, m)) <= 0 })
		},
		onlySafe:  func() bool { return safe && c.safeMoves() == 1 },
		threatens: func() bool { return len(jumpsIfPassed(c.after)) > 0 },
		takesRefuge: func() bool {
			isHemmed := slices.ContainsFunc(c.after.standing, func(piece Checker) bool { return apart(piece.Square, to) == 1 })
			return wasKing && slices.Contains(Path{1, 5, 28, 32}, to) && !isHemmed
		},
		closesIn:   func() bool { return wasKing && c.nearestEnemy(to) < c.nearestEnemy(from) },
		nearsCrown: func() bool { return !wasKing && c.rank(to) >= 5 },
		backsUp: func() bool {
			return c.own(c.after, func(s Square) bool { return apart(s, to) == 1 && c.rank(s) > c.rank(to) }) > 0
		},
		takesCenter: func() bool { return safe && min(to.Row(), to.Column()) >= 2 && max(to.Row(), to.Column()) <= 5 },
		takesEdge:   func() bool { return to.Column() == 0 || to.Column() == Side-1 },
		keepsGuard:  func() bool { return safe && c.own(c.after, isHome) > 0 && !isHome(from) },
		isSafe:      func() bool { return safe },
		// It claims only that the move was searched for, which takes a choice.
		looksBest: func() bool { return len(c.before.Legal()) > 1 },
	}
	if checks[r] == nil {
		c.t.Fatalf("%q has no check", r)
	}
	return checks[r]()
}

func TestReasonsOfEveryLegalMoveAreTrue(t *testing.T) {
	const mostLetters = 50
	given := map[reason]int{}
	for seed := range uint64(arena.Games(30)) {
		s := arena.Begin[*state](t, Kind, play.Setup{Seed: seed})
		for s.Turn() != play.Nobody {
			for _, m := range s.position.moves(nil) {
				c := trial{t: t, before: s, path: m.path(), seat: s.Turn()}
				c.after = c.played(s, c.path.Move())
				r := reasonFor(&s.position, &m)
				given[r]++
				if !c.holds(r) || len(r) > mostLetters {
					t.Fatalf("%s with %v against %v: %q", c.path.Move(), s.View(c.seat).Pieces(), s.View(play.Other(c.seat)).Pieces(), r)
				}
			}
			apply(t, s, string(beginner{}.Choose(t.Context(), s.View(s.Turn())).Move))
		}
	}
	t.Logf("%d kinds of reason were checked: %v", len(given), given)
}
