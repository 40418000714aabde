package play

import (
	"fmt"
	"slices"

	"headtable/scorers"
	"headtable/scorers/all"
)

// The names of the seats.
var (
	Alone      = []string{"You"}
	TwoPlayers = []string{"You", "The kiosk"}
	FourSeats  = []string{"You", "West", "North", "East"}
)

// A Keeper keeps a game's score with the real scorer, and its news.
type Keeper struct {
	entries []scorers.Entry
	match   *scorers.Match
	news    string
}

// NewKeeper returns one for a set-up, whose house rules the scorer must take.
func NewKeeper(scorer string, players []string, rules scorers.Rules) (Keeper, error) {
	match, err := scorers.Replay(scorers.Setup{Scorer: all.Lookup(scorer), Players: players, Rules: rules}, nil)
	return Keeper{match: match}, err
}

// Score returns the score so far.
func (k *Keeper) Score() *scorers.Match { return k.match }

// Try returns the score as it would be after an entry, and that entry's line.
func (k *Keeper) Try(e scorers.Entry) (*scorers.Match, scorers.Line) {
	match, _ := scorers.Replay(k.match.Setup, append(slices.Clip(k.entries), e)) // the set-up has been taken once
	return match, match.Lines[len(k.entries)]
}

// Enter scores an entry and returns its working. The rules of play allow none that the scorer refuses.
func (k *Keeper) Enter(e scorers.Entry) string {
	match, line := k.Try(e)
	if line.Refused != nil {
		panic("play: the scorer refused a legal move: " + line.Refused.Error())
	}
	k.entries = append(k.entries, e)
	k.match = match
	return line.Working()
}

// Name returns who is in a seat.
func (k *Keeper) Name(seat int) string { return k.match.Players[seat] }

// News says what the last move did.
func (k *Keeper) News() string { return k.news }

// Tell makes some words the news.
func (k *Keeper) Tell(format string, args ...any) { k.news = fmt.Sprintf(format, args...) }

// TellMore adds a sentence to the news.
func (k *Keeper) TellMore(format string, args ...any) { k.news += " " + fmt.Sprintf(format, args...) }

// Whose returns "your" or "West’s".
func (k *Keeper) Whose(seat int) string {
	switch {
	case seat == You:
		return "your"
	case len(k.match.Players) == 2:
		return "the kiosk’s"
	}
	return k.Name(seat) + "’s"
}
