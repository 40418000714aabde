package scorers

// An Entry is one thing that happened in a game. Each scorer reads the fields
// that docs/game-log.md lists for it.
type Entry struct {
	Points Amount
	// Open marks a round that is still being written down.
	Open bool
	// End finishes the game where it stands.
	End bool
}

// A Maybe is a number or a blank. The zero Maybe is blank, which is not 0.
type Maybe struct {
	N   int
	Set bool
}

// Some returns n as a Maybe.
func Some(n int) Maybe { return Maybe{n, true} }

// An Amount is one number, or one for each player.
type Amount struct {
	One  Maybe
	Each []Maybe
}
