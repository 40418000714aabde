package picture

// MostPegs is how many sides a board has lanes for.
const MostPegs = 3

// PegBoard draws a [CribbageBoard] without the room for names. Each side has a peg at its score, and a smaller one at the score before.
func PegBoard(target int, scores, before []int) *Drawing {
	const (
		left     = 12.4
		frontPeg = 0.9
		backPeg  = 0.65 * frontPeg
	)
	board := CribbageBoard{Lanes: len(scores), Target: target}
	p := newDrawing(boardWidth-left, board.height()).at(-left, 0)
	board.draw(p, left)
	for side, score := range scores {
		behind := board.Hole(side, min(before[side], score-1))
		p.put(behind.X, behind.Y, 0, backPeg).pegHead(side)
		ahead := board.Hole(side, max(0, score))
		p.put(ahead.X, ahead.Y, 0, frontPeg).pegHead(side)
	}
	return p.drawing
}
