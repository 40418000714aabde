// Package scorers does the arithmetic of games. It has no I/O, clock or screen.
//
// A game is its [Setup] and its entries: [Replay] works out everything else, so
// undoing, correcting and resuming are all just a different list of entries.
// Errors are sentences for the players, less the capital and the full stop.
package scorers

import (
	"errors"
	"fmt"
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

// A Scorer knows one way of keeping score.
type Scorer struct {
	ID                     string
	MinPlayers, MaxPlayers int
	HouseRules             []HouseRule

	// keys are the entry keys that it takes beside the common ones.
	keys  []string
	start func(*Match) referee
}

// A referee keeps what one game needs to remember between entries.
type referee interface {
	// play applies e to the match, or refuses it and changes nothing.
	play(e *Entry) error
}

var registry = []*Scorer{scorePad}

// Lookup returns the scorer with that id, or nil.
func Lookup(id string) *Scorer {
	for _, scorer := range registry {
		if scorer.ID == id {
			return scorer
		}
	}
	return nil
}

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
}

// Resolve checks the set-up and returns it with every house rule filled in.
func (s Setup) Resolve() (Setup, error) {
	scorer := Lookup(s.Game)
	if scorer == nil {
		return s, UnknownGameError(s.Game)
	}
	if n := len(s.Players); n < scorer.MinPlayers || n > scorer.MaxPlayers {
		if scorer.MinPlayers == scorer.MaxPlayers {
			return s, fmt.Errorf("this game takes %d players, not %d", scorer.MinPlayers, n)
		}
		return s, fmt.Errorf("this game takes %d to %d players, not %d", scorer.MinPlayers, scorer.MaxPlayers, n)
	}
	for _, name := range s.Players {
		if err := CheckName(name); err != nil {
			return s, err
		}
	}
	var err error
	s.Rules, err = scorer.resolve(s.Rules)
	return s, err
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
