package hearts

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strconv"
	"strings"
	"testing"

	"headtable/internal/piece"
	"headtable/internal/play"
	"headtable/internal/play/tricks"
	"headtable/internal/slice"
	"headtable/internal/testing/arena"
	"headtable/scorers"
)

// A claim is a hint's card in the real game, with every hand seen.
type claim struct {
	*state
	card piece.Card
}

func (c claim) legal() []piece.Card { return c.view(c.turn).playable() }

func (c claim) mine() []piece.Card { return c.table.InSuit(c.hands[c.turn], c.card.Suit) }

func (c claim) theirs() (cards []piece.Card) {
	for seat, hand := range c.hands {
		if seat != c.turn {
			cards = append(cards, hand...)
		}
	}
	return cards
}

func (c claim) higher() int { return len(c.table.Beating(c.theirs(), c.card)) }

func (c claim) lower() int { return len(c.table.InSuit(c.theirs(), c.card.Suit)) - c.higher() }

func (c claim) height() int { return c.table.Height(c.card) }

func (c claim) trick() []piece.Card { return append(slices.Clone(c.table.Trick.Cards), c.card) }

func (c claim) isLead() bool { return len(c.table.Trick.Cards) == 0 }

func (c claim) isWinning() bool { return c.table.Winner(c.trick()) == len(c.table.Trick.Cards) }

func (c claim) jackCounts() bool { return c.Score().Rules.IsOn(jackRule) }

func (c claim) queenIsTheirs() bool { return slices.Contains(c.theirs(), QueenOfSpades) }

// takers returns who takes the trick, in every way that it can be finished.
func (c claim) takers() []int {
	next := c.Clone().(*state)
	next.play(c.card)
	if len(next.table.Trick.Cards) == 0 {
		return []int{next.turn}
	}
	var takers []int
	for _, card := range next.view(next.turn).playable() {
		takers = append(takers, claim{next, card}.takers()...)
	}
	return takers
}

func (c claim) wins() bool {
	return !slices.ContainsFunc(c.takers(), func(seat int) bool { return seat != c.turn })
}

func (c claim) loses() bool { return !c.isWinning() || !slices.Contains(c.takers(), c.turn) }

func (c claim) isMoonComing() bool {
	shooter := soleScorer(c.table)
	return shooter != noSeat && shooter != c.turn
}

// isEqualTo reports whether another card counts the same, and wins or loses against all the same cards.
func (c claim) isEqualTo(other piece.Card) bool {
	rivals := c.theirs()
	if !c.isLead() {
		rivals = append(rivals, c.table.Winning())
	}
	isJack := c.jackCounts() && (c.card == JackOfDiamonds) != (other == JackOfDiamonds)
	isAlike := other.Suit == c.card.Suit && Points(other) == Points(c.card) && !isJack
	return isAlike && slices.Equal(c.table.Beating(rivals, other), c.table.Beating(rivals, c.card))
}

func (c claim) holdsForAll(holds func(claim) bool) bool {
	return !slices.ContainsFunc(c.legal(), func(card piece.Card) bool { return !holds(claim{c.state, card}) })
}

func (c claim) kept() []piece.Card {
	return play.Without(c.hands[c.turn], c.view(c.turn).Riskiest()...)
}

func (c claim) isCatcher() bool { return c.table.Beats(c.card, QueenOfSpades) }

func (c claim) isGuard() bool { return c.table.Beats(QueenOfSpades, c.card) }

var checks = map[reason]func(claim) bool{
	passQueen:    func(c claim) bool { return Points(c.card) == 13 },
	passCatcher:  func(c claim) bool { return c.isCatcher() && !slices.Contains(c.kept(), QueenOfSpades) },
	passSpoiler:  func(c claim) bool { return isHeart(c.card) && c.height() < 8 && c.hauls[c.view(c.turn).To] > 0 },
	passToEmpty:  func(c claim) bool { return len(c.table.InSuit(c.kept(), c.card.Suit)) == 0 },
	passHigh:     func(c claim) bool { return c.height() >= 10 },
	passToReduce: func(c claim) bool { return len(c.mine()) > 1 },

	onlyChoice: func(c claim) bool { return len(c.legal()) == 1 },
	nothingLeft: func(c claim) bool {
		left := slices.Concat(c.theirs(), c.hands[c.turn], c.trick())
		return Points(left...) == 0 && (!c.jackCounts() || !slices.Contains(left, JackOfDiamonds))
	},
	allEqual: func(c claim) bool { return c.holdsForAll(func(other claim) bool { return c.isEqualTo(other.card) }) },
	forTheMoon: func(c claim) bool {
		isOpen := len(scorersOf(c.table)) == 0 || soleScorer(c.table) == c.turn
		return isOpen && (c.isWinning() || Points(c.trick()...) == 0)
	},
	jackWins: func(c claim) bool {
		return c.card == JackOfDiamonds && c.jackCounts() && c.wins() && !slices.Contains(c.trick(), QueenOfSpades)
	},
	stopsMoon: func(c claim) bool {
		return c.isMoonComing() && Points(c.trick()...) > 0 && !slices.Contains(c.takers(), soleScorer(c.table))
	},
	fightsMoon: func(c claim) bool { return c.isMoonComing() && Points(c.trick()...) > 0 && c.isWinning() },
	triesJack: func(c claim) bool {
		mayFall := slices.Contains(c.theirs(), JackOfDiamonds) && !c.table.IsLast(c.turn)
		isAbout := mayFall || slices.Contains(c.trick(), JackOfDiamonds)
		return c.jackCounts() && isAbout && c.isWinning() && c.table.Beats(c.card, JackOfDiamonds)
	},
	allWin:      func(c claim) bool { return c.holdsForAll(claim.wins) },
	higherOut:   func(c claim) bool { return c.higher() > 0 && !c.table.IsLast(c.turn) },
	keepsLow:    func(c claim) bool { return c.table.Lowest(c.mine()) != c.card },
	emptiesSuit: func(c claim) bool { return len(c.mine()) == 1 },
	takesLead:   claim.wins,

	drawsQueen:   func(c claim) bool { return c.isLead() && c.isGuard() && c.queenIsTheirs() },
	mustBeBeaten: func(c claim) bool { return c.isLead() && c.loses() },
	mostHigher:   func(c claim) bool { return c.isLead() && c.higher() > c.lower() },

	losesQueen:   func(c claim) bool { return c.card == QueenOfSpades && c.loses() },
	losesCatcher: func(c claim) bool { return c.isCatcher() && c.queenIsTheirs() && c.loses() },
	losesHeart:   func(c claim) bool { return isHeart(c.card) && c.loses() },
	losesWinner:  func(c claim) bool { return c.lower() > 0 && c.loses() },
	savesHigh:    func(c claim) bool { return c.height() < 10 && c.table.Height(c.table.Highest(c.legal())) >= 10 },
	ducks:        claim.loses,
	underQueen:   func(c claim) bool { return c.isGuard() && c.queenIsTheirs() },
	firstTrick:   func(c claim) bool { return len(c.table.Past) == 0 && c.isEqualTo(c.table.Highest(c.legal())) },
	freeTrick:    func(c claim) bool { return c.table.IsLast(c.turn) && Points(c.trick()...) == 0 },
}

func TestAllReasonsAreShortAndHaveChecks(t *testing.T) {
	const mostLetters = 54
	file, err := parser.ParseFile(token.NewFileSet(), "reason.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	for node := range ast.Preorder(file) {
		if spec, isValue := node.(*ast.ValueSpec); isValue {
			text, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
			if checks[reason(text)] == nil {
				t.Errorf("%q has no check", text)
			}
			if longest := reason(text).advise(queens & diamonds).Reason; len(longest) > mostLetters {
				t.Errorf("%q is too long", longest)
			}
		}
	}
}

// In half of the games the jack counts, and in half one seat keeps trying for the moon.
func TestReasonsAreTrue(t *testing.T) {
	used := map[reason]int{}
	for seed := range uint64(arena.Games(8)) {
		players := []play.Player{strong{}, club, released, beginner}
		if seed%4 >= 2 {
			players[1] = moonShooter
		}
		s := dealt(t, seed, scorers.Rules{jackRule: seed%2 == 1})
		for s.Turn() != play.Nobody {
			if s.Turn() == play.House {
				arena.Apply(t, s, s.Legal()[0])
				continue
			}
			advice := players[s.turn].Choose(t.Context(), s.view(s.turn))
			if s.turn == 0 {
				used[checkReason(t, s, advice)]++
			}
			arena.Apply(t, s, advice.Move)
		}
	}
	for kind, count := range used {
		t.Log(count, kind)
	}
}

func checkReason(t *testing.T, s *state, advice play.Advice) reason {
	t.Helper()
	c := claim{s, advice.Move.Card()}
	kind := reason(strings.Replace(advice.Reason, c.card.String(), "%s", 1))
	if check := checks[kind]; check == nil || !check(c) {
		t.Fatalf("seed %d: %q is not so, with the hands %v and the trick %v", s.seed, advice.Reason, s.hands, s.table.Trick)
	}
	if advice.Move.Verb() != tricks.Play || !c.isLead() || c.higher()+c.lower() > 0 {
		return kind
	}
	isHeld := func(card piece.Card) bool { return len(s.table.InSuit(c.theirs(), card.Suit)) > 0 }
	hasCause := slices.Contains([]reason{forTheMoon, jackWins, stopsMoon}, kind)
	if !hasCause && slice.Count(c.legal(), isHeld) > 0 {
		t.Fatalf("seed %d: %q, though nobody else holds that suit", s.seed, advice.Reason)
	}
	return kind
}
