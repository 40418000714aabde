// Package scorers is the engine that keeps any game's score. It has no I/O, clock or screen.
// The packages below it hold each game's arithmetic, and package all lists them.
//
// A game is its [Setup] and its entries: [Replay] works out everything else, so
// undoing, correcting and resuming are all just a different list of entries.
// Errors are written for the players to read.
package scorers

import (
	"cmp"
	"errors"
	"fmt"
	"sync"

	"headtable/internal/room/person"
	"headtable/internal/slice"
	"headtable/internal/text/words"
)

// Limits on one game, set well above real use.
const (
	MaxScore   = 9_999_999
	MaxEntries = 10_000
)

// Revision rises whenever a correction changes what a saved game adds up to, so
// that stored summaries are worked out again.
const Revision = 2

// A Scorer knows one way of keeping score.
type Scorer struct {
	ID                     string
	MinPlayers, MaxPlayers int
	HouseRules             []HouseRule
	// Unit is what one round of entries is called: "hand", "round" or "game".
	Unit string

	// UsualFinals are the scores that it ends on, all but very rarely. Without them, any may be usual.
	UsualFinals Span

	// Partners means that four play as two pairs, unless the set-up names its teams.
	Partners bool
	// TeamsFor, if set, returns how many teams that many players usually make, or 0.
	TeamsFor func(players int) int
	// LargeTeams means that MaxPlayers limits only the teams, and not the people in them.
	LargeTeams bool
	// WhyNoTeams is the reason that the game cannot be played in teams, or empty if it can.
	WhyNoTeams string
	// HasLatecomers means that people can join late and leave early, and that the engine sees to it.
	HasLatecomers bool
	// TakesItems means that the set-up says what scores.
	TakesItems bool
	// Check, if set, refuses a set-up that does not suit the game.
	Check func(Setup) error

	// Entries has a zero value of each type of entry that the referee takes.
	Entries []Entry
	// Start returns the referee for a new game.
	Start func(Sheet) Referee

	// Counters, Chart and Reminder are nil in a game that has none.
	Counters func(Setup) []Counter
	Chart    func(Rules) Chart
	Reminder func(Rules) []ChartRow

	learnShapes sync.Once
	knownShapes []shape
}

// A Referee keeps what one game needs to remember between entries. It embeds its [Sheet], which has the usual Settle and Describe.
type Referee interface {
	// Play scores an entry of one of its scorer's types, or refuses it and changes nothing.
	Play(Entry) error
	// Settle ends the game if the totals say so.
	Settle()
	// Describe fills in the parts of a status that belong to this game, such as the dealer.
	Describe(*Status)
}

// A Setup is what is agreed before a game begins.
type Setup struct {
	Scorer *Scorer
	// Players are in seating order.
	Players []string
	Rules   Rules
	// Teams holds the seats that share each total. If it is nil, see [Setup.SideSeats].
	Teams [][]int
	// Items are what scores, if the scorer takes items.
	Items []Item
}

// Resolve checks the set-up and returns it with every house rule filled in.
func (s Setup) Resolve() (Setup, error) {
	scorer := s.Scorer
	err := cmp.Or(scorer.checkHeadcount(s), scorer.checkTeams(s.Teams, len(s.Players)), slice.Try(s.Players, person.CheckName))
	if err != nil {
		return s, err
	}
	s.Rules, err = scorer.Resolve(s.Rules)
	if err != nil {
		return s, err
	}
	switch {
	case s.Items != nil && !scorer.TakesItems:
		return s, errors.New(`"items" are only for the game "itemized"`)
	case scorer.Check != nil:
		return s, scorer.Check(s)
	}
	return s, nil
}

func (s *Scorer) checkHeadcount(setup Setup) error {
	most := s.MaxPlayers
	if setup.Teams != nil {
		most = s.MostPeople()
	}
	switch n := len(setup.Players); {
	case s.MinPlayers <= n && n <= most:
		return nil
	case s.MinPlayers == most:
		return fmt.Errorf("this game takes %s, not %d", words.Count(most, "player"), n)
	default:
		return fmt.Errorf("this game takes %d to %d players, not %d", s.MinPlayers, most, n)
	}
}
