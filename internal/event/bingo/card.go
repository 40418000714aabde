// Package bingo holds 75-ball Bingo: its cards, its patterns, and the scorer that keeps an afternoon's calls. It has no I/O or screen.
package bingo

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"headtable/internal/slice"
	"headtable/scorers"
)

const (
	// Side is the number of rows on a card, and of columns.
	Side = 5
	// InColumn is how many numbers belong under each letter.
	InColumn = 15
	// Balls is how many numbers there are, counting from 1.
	Balls = Side * InColumn
	// LastCard is the highest number that a card can have.
	LastCard = 99_999
	// Free stands for the free space.
	Free = 0
)

// Letters head the columns.
const Letters = "BINGO"

// Column returns the column that a ball belongs in, from 0.
func Column(ball int) int { return (ball - 1) / InColumn }

// Letter returns the letter over a ball's column.
func Letter(ball int) string { return string(Letters[Column(ball)]) }

// Name returns a ball as it is called: "B 12".
func Name(ball int) string { return fmt.Sprintf("%s\u00a0%d", Letter(ball), ball) }

// CheckBall refuses a number that is on no ball.
func CheckBall(ball int) error {
	if ball < 1 || ball > Balls {
		return fmt.Errorf("the numbers in Bingo run from 1 to %d, so there is no %d", Balls, ball)
	}
	return nil
}

// A Card is its rows, from the top.
type Card [Side][Side]int

// CheckNumber refuses a number that no card has.
func CheckNumber(number int) error {
	if number < 1 || number > LastCard {
		return fmt.Errorf("cards are numbered from 1 to 99,999, so there is no card %d", number)
	}
	return nil
}

// Numbered returns the card with a number. Rooms laminate their cards, so its result must never change.
// That is why it rests on SHA-256, and not on a library's random numbers.
func Numbered(number int) (card Card) {
	for column := range Side {
		left := slice.Map(scorers.UpTo(InColumn), func(ball int) int { return column*InColumn + ball + 1 })
		for row := range Side {
			hash := sha256.Sum256(fmt.Appendf(nil, "bingo card %d, column %d, row %d", number, column, row))
			at := int(binary.BigEndian.Uint64(hash[:]) % uint64(len(left)))
			card[row][column] = left[at]
			left = slices.Delete(left, at, at+1)
		}
	}
	card[Side/2][Side/2] = Free
	return card
}

// Marked returns the squares whose numbers have been called, and the free space.
func (c Card) Marked(calls []int) (marked Squares) {
	for row := range c {
		for column, ball := range c[row] {
			if ball == Free || slices.Contains(calls, ball) {
				marked |= Square(row, column)
			}
		}
	}
	return marked
}

// Balls returns the numbers on some squares, in rising order.
func (c Card) Balls(on Squares) (balls []int) {
	for row := range c {
		for column, ball := range c[row] {
			if ball != Free && on.Has(row, column) {
				balls = append(balls, ball)
			}
		}
	}
	slices.Sort(balls)
	return balls
}
