package play

import (
	"slices"

	"headtable/scorers"
	"headtable/scorers/all"
)

// A Keeper keeps a game's score with the real scorer. A copy of one is a clone.
type Keeper struct {
	entries []scorers.Entry
	match   *scorers.Match
}

// NewKeeper returns one for a set-up, whose house rules the scorer must take.
func NewKeeper(scorer string, players []string, rules scorers.Rules) (Keeper, error) {
	match, err := scorers.Replay(scorers.Setup{Scorer: all.Lookup(scorer), Players: players, Rules: rules}, nil)
	return Keeper{match: match}, err
}

// Score returns the score so far. It never changes, so a view may hold it.
func (k Keeper) Score() *scorers.Match { return k.match }

// Try returns the score as it would be after an entry, and that entry's line.
func (k Keeper) Try(e scorers.Entry) (*scorers.Match, scorers.Line) {
	match, _ := scorers.Replay(k.match.Setup, append(slices.Clip(k.entries), e)) // the set-up has been taken once
	return match, match.Lines[len(k.entries)]
}

// Enter scores an entry. The rules of play allow none that the scorer refuses.
func (k *Keeper) Enter(e scorers.Entry) {
	match, line := k.Try(e)
	if line.Refused != nil {
		panic("play: the scorer refused a legal move: " + line.Refused.Error())
	}
	k.entries = append(slices.Clip(k.entries), e)
	k.match = match
}
