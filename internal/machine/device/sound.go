package device

// A Sound is one of the soft noises of a game on the screen.
type Sound uint8

// The sounds.
const (
	NoSound Sound = iota
	CardSound
	ShuffleSound
	DiceSound
	PegSound
	WinSound
)
