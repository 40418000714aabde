package bingo

import (
	"fmt"
	"slices"

	"headtable/internal/slice"
	"headtable/internal/text/words"
)

// Left returns the balls that have not been called, in rising order.
func Left(calls []int) (balls []int) {
	for ball := 1; ball <= Balls; ball++ {
		if !slices.Contains(calls, ball) {
			balls = append(balls, ball)
		}
	}
	return balls
}

// Names returns each ball as it is called.
func Names(balls []int) []string { return slice.Map(balls, Name) }

// spokenLetters are spelled so that a voice does not take I and O for words.
var spokenLetters = [Side]string{"Bee", "Eye", "En", "Gee", "Oh"}

// Spoken returns a call as it is said: whole, and then a digit at a time.
func Spoken(ball int) string {
	letter := spokenLetters[Column(ball)]
	again := words.InWords(ball % 10)
	if ball >= 10 {
		again = words.InWords(ball/10) + " " + again
	}
	return fmt.Sprintf("%s, %d. %s, %s.", letter, ball, letter, again)
}
