// Package scorers does the arithmetic of games. It has no I/O, clock or screen.
//
// A game is its [Setup] and its entries: [Replay] works out everything else, so
// undoing, correcting and resuming are all just a different list of entries.
// Errors are sentences for the players, less the capital and the full stop.
package scorers

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits on one game, set well above real use.
const (
	MaxNameLength = 40
	MaxScore      = 9_999_999
	MaxEntries    = 10_000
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

	// partners means that four play as two pairs, unless the set-up names its teams.
	partners bool
	// teamsFor, if set, returns how many teams that many players usually make, or 0.
	teamsFor func(players int) int
	// largeTeams means that MaxPlayers limits only the teams, and not the people in them.
	largeTeams bool
	// whyNoTeams is given for a game that cannot be played in them.
	whyNoTeams string
	// check, if set, refuses a set-up that does not suit the game.
	check func(Setup) error

	// keys are the entry keys that it takes beside the common ones.
	keys     []string
	start    func(*Match) referee
	counters func(Setup) []Counter
	chart    func(Rules) Chart
	reminder func(Rules) []ChartRow
}

// A referee keeps what one game needs to remember between entries.
type referee interface {
	// play applies e to the match, or refuses it and changes nothing.
	play(e *Entry) error
	// settle ends the game if the totals say so.
	settle()
	describe(s *Status)
}

var registry = slices.Concat(
	[]*Scorer{
		scorePad, yahtzee, yacht, farkle, tenThousand, pig, shipCaptainAndCrew,
		hearts, spades, ohHell, euchre, ginRummy, cribbage, rummy, crazyEights, kingsInTheCorner,
		blockDominoes, drawDominoes, muggins, mexicanTrain, roomDominoes, backgammon,
		categories, charades, fishbowl, spoons, ghost, liarsDice, bunco,
		bridge, canasta, handAndFoot, pinochle, fiveHundred, fiveHundredRummy, tileRummy,
		golf, thirtyOne, klondike, shutTheBox, itemized, bingoScorer, tournament,
	},
	tallies(),
)

// All returns every scorer.
func All() []*Scorer { return slices.Clone(registry) }

// Lookup returns the scorer with that id, or nil.
func Lookup(id string) *Scorer {
	for _, scorer := range registry {
		if scorer.ID == id {
			return scorer
		}
	}
	return nil
}

// Takes reports whether the scorer's entries may have that key.
func (s *Scorer) Takes(key string) bool { return slices.Contains(s.keys, key) }

// An UnknownGameError is an id that no scorer has.
type UnknownGameError string

func (e UnknownGameError) Error() string { return fmt.Sprintf("there is no scorer for %q", string(e)) }

// A Setup is what is agreed before a game begins.
type Setup struct {
	// Game is the id of a scorer.
	Game string
	// Players are in seating order.
	Players []string
	Rules   Rules
	// Teams holds the seats that share each total. If it is nil, see [Setup.SideSeats].
	Teams [][]int
	// Items are what scores, for the [Itemized] scorer only.
	Items []Item
}

// Resolve checks the set-up and returns it with every house rule filled in.
func (s Setup) Resolve() (Setup, error) {
	scorer := Lookup(s.Game)
	if scorer == nil {
		return s, UnknownGameError(s.Game)
	}
	if err := firstError(scorer.checkHeadcount(s), scorer.checkTeams(s.Teams, len(s.Players))); err != nil {
		return s, err
	}
	for _, name := range s.Players {
		if err := CheckName(name); err != nil {
			return s, err
		}
	}
	var err error
	s.Rules, err = scorer.Resolve(s.Rules)
	if err != nil {
		return s, err
	}
	switch {
	case s.Items != nil && s.Game != Itemized:
		return s, fmt.Errorf(`"items" are only for the game %q`, Itemized)
	case scorer.check != nil:
		return s, scorer.check(s)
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
		return fmt.Errorf("this game takes %s, not %d", count(most, "player"), n)
	default:
		return fmt.Errorf("this game takes %d to %d players, not %d", s.MinPlayers, most, n)
	}
}

// CheckName refuses a name that is blank, too long or more than one line.
func CheckName(name string) error {
	switch length := utf8.RuneCountInString(name); {
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }):
		return errors.New("a name cannot be blank")
	case length > MaxNameLength:
		return fmt.Errorf("a name can have at most %d characters, and this one has %d", MaxNameLength, length)
	case strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("the name %q holds a line break or another control character", name)
	}
	return nil
}
