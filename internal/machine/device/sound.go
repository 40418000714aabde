package device

// A Sound is one of the soft noises of a game on the screen.
type Sound uint8

// The sounds.
const (
	CardSound Sound = iota
	ShuffleSound
	DiceSound
	PegSound
	WinSound
)
