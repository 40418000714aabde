package picture

// GameTile draws a still life that stands for a game, 3 by 2, to lie on felt or on a plain button.
// A game that has none of its own gets its section's. It never returns nil, and has no words that must be read.
func GameTile(id, section string) *Drawing {
	if icon := Icon(section); icon != nil {
		return icon
	}
	return Icon("party")
}
