package checkers

import (
	"context"
	"math"
	"testing"

	"headtable/internal/play"
	"headtable/internal/testing/arena"
	"headtable/internal/testing/testsize"
)

// pick returns the move that rates highest. Chance settles ties, so that openings vary.
func pick(view play.View, rate func(*position, *move) int) play.Advice {
	v := view.(View)
	var best move
	most := math.MinInt
	for _, m := range play.Shuffle(play.Luck(v.whim+v.position.key(), v.Played), v.position.moves(nil)) {
		if rating := rate(&v.position, &m); rating > most {
			best = m
			most = rating
		}
	}
	return play.Advice{Move: best.path().Move()}
}

// plain is the textbook search: minimax on material, with a king worth a man and a half.
type plain struct {
	plies int
	// playsOutJumps has it look past its last ply while there is a jump.
	playsOutJumps bool
}

func (player plain) Choose(_ context.Context, view play.View) play.Advice {
	return pick(view, func(p *position, m *move) int { return -player.minimax(p.after(m), player.plies-1) })
}

func (player plain) minimax(p position, plies int) int {
	if plies <= 0 && (!player.playsOutJumps || !p.mustJump()) {
		return 2*p.lead() + (p.own() & p.kings).count() - (p.enemy() & p.kings).count()
	}
	best := -won - plies
	for _, m := range p.moves(make([]move, 0, 16)) {
		best = max(best, -player.minimax(p.after(&m), plies-1))
	}
	return best
}

// beginner follows the tips in the catalog's rules. It sees a trade through, but on one move in ten forgets to look for a jump.
type beginner struct{}

func (beginner) Choose(_ context.Context, view play.View) play.Advice {
	v := view.(View)
	forgets := play.Luck(v.whim, v.Played).IntN(10) == 0
	return pick(view, func(p *position, m *move) int {
		next := p.after(m)
		rating := -100 * next.leadAfterJumps()
		if forgets {
			rating = -100 * next.lead()
		}
		switch {
		case p.crowns(m):
			rating += 30
		case m.from&backRows[p.turn]&^p.kings != 0:
			rating -= 5
		case m.from&p.kings != 0 && next.own() != 0 && distance(m.to, next.own()) >= distance(m.from, next.own()):
			rating--
		}
		return rating
	})
}

func TestStrengthAgainstAPlainSearch(t *testing.T) {
	arena.Contest{Kind: Kind, Ours: strong{}, Theirs: plain{plies: 4}}.Play(t, arena.Games(6)).Expect(t, 0.8, 1)
}

func TestStrengthAgainstASearchThatPlaysOutJumps(t *testing.T) {
	arena.Contest{Kind: Kind, Ours: strong{}, Theirs: plain{plies: 4, playsOutJumps: true}}.Play(t, arena.Games(2)).Expect(t, 0.8, 1)
}

func TestGentleStrength(t *testing.T) {
	arena.Contest{Kind: Kind, Ours: gentle{}, Theirs: beginner{}}.Play(t, arena.Games(100)).Expect(t, 0.35, 0.55)
}

func TestStrengthAgainstGentle(t *testing.T) {
	arena.Contest{Kind: Kind, Ours: strong{}, Theirs: gentle{}}.Play(t, arena.Games(2)).Expect(t, 0.9, 1)
}

func TestStrongFinishesWonEndings(t *testing.T) {
	testsize.Long(t, "it searches many endings")
	endings := map[string][2]Path{
		"two kings against one in the double corner": {{29, 30}, {1}},
		"two against one in the middle":              {{4, 29}, {18}},
		"three against one":                          {{29, 30, 31}, {5}},
		"three against two in one double corner":     {{29, 30, 31}, {1, 5}},
		"three against two in both double corners":   {{4, 21, 29}, {1, 32}},
		"four against two":                           {{3, 4, 29, 30}, {5, 28}},
	}
	for name, sides := range endings {
		if testing.Short() && len(sides[1]) > 1 {
			continue
		}
		s := from(t, sides[0], sides[1], append(sides[0], sides[1]...))
		for s.Turn() != play.Nobody {
			apply(t, s, string(strong{}.Choose(t.Context(), s.View(s.Turn())).Move))
		}
		if s.Score().Totals[0] != 1 {
			t.Errorf("%s ended as %q after %d plies", name, s.ending, s.plies)
		}
	}
}

func TestOpeningsVary(t *testing.T) {
	const games = 8
	reached := map[position]bool{}
	for seed := range uint64(games) {
		s := arena.Begin[*state](t, Kind, play.Setup{Seed: seed})
		for range 6 {
			apply(t, s, string(strong{}.Choose(t.Context(), s.View(s.Turn())).Move))
		}
		reached[s.position] = true
	}
	if len(reached) <= games/2 {
		t.Errorf("%d games had %d openings", games, len(reached))
	}
}

func TestCanceledSearchStillMoves(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := arena.Begin[*state](t, Kind, play.Setup{})
	apply(t, s, string(strong{}.Choose(ctx, s.View(0)).Move))
}

func BenchmarkStrong(b *testing.B) {
	for name, s := range map[string]*state{
		"opening":   arena.Begin[*state](b, Kind, play.Setup{}),
		"finishing": from(b, Path{4, 21, 29}, Path{1, 32}, Path{1, 4, 21, 29, 32}),
	} {
		b.Run(name, func(b *testing.B) {
			view := s.View(0)
			for b.Loop() {
				strong{}.Choose(b.Context(), view)
			}
		})
	}
}
