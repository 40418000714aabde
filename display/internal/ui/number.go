package ui

import (
	"strconv"
	"strings"

	"headtable/internal/text/words"
)

// MaxDigits is the longest number that can be typed.
const MaxDigits = 7

// A Number is a whole number being typed.
type Number struct {
	// Full reports that the last key was refused for being an eighth digit.
	Full bool

	digits   string
	negative bool
	// offered means that the number was there already, so a digit replaces it.
	offered bool
	// subtotal is what came before the last + key, if isAdding.
	subtotal int
	isAdding bool
}

// Offer returns a Number that shows n until something else is typed.
func Offer(n int) Number {
	digits, negative := strings.CutPrefix(strconv.Itoa(n), "-")
	return Number{digits: digits, negative: negative, offered: true}
}

// Typed returns a Number as if n had just been typed.
func Typed(n int) Number {
	number := Offer(n)
	number.offered = false
	return number
}

// Value returns the number, and whether any digit has been typed.
func (n *Number) Value() (int, bool) {
	term, isTyped := n.term()
	return n.subtotal + term, isTyped || n.isAdding
}

// Add adds some points to whatever has been typed.
func (n *Number) Add(points int) {
	if !n.offered {
		soFar, _ := n.Value()
		points += soFar
	}
	*n = Number{subtotal: points, isAdding: true}
}

func (n *Number) plus() {
	if soFar, isTyped := n.Value(); isTyped {
		*n = Number{subtotal: soFar, isAdding: true}
	}
}

// term returns the number since the last + key.
func (n *Number) term() (int, bool) {
	value, err := strconv.Atoi(n.digits)
	if n.negative {
		value = -value
	}
	return value, err == nil
}

// Touched reports whether the number holds something that was typed.
func (n *Number) Touched() bool { return !n.offered && (n.digits != "" || n.negative || n.isAdding) }

func (n *Number) String() string {
	value, typed := n.term()
	switch {
	case n.isAdding && n.negative:
		return words.Number(n.subtotal) + " − " + n.digits
	case n.isAdding:
		return words.Number(n.subtotal) + " + " + n.digits
	case value == 0 && n.negative:
		return "−" + n.digits
	case !typed:
		return ""
	}
	return words.Number(value)
}

func (n *Number) press(digits string) {
	if n.offered {
		*n = Number{}
	}
	next := strings.TrimLeft(n.digits+digits, "0")
	n.Full = len(next) > MaxDigits
	if n.Full {
		return
	}
	n.digits = next
	if next == "" {
		n.digits = "0"
	}
}

func (n *Number) erase() {
	if n.isAdding && n.digits == "" && !n.negative {
		*n = Typed(n.subtotal)
		return
	}
	n.negative = n.negative && n.digits != ""
	n.digits = n.digits[:max(0, len(n.digits)-1)]
	n.offered = false
	n.Full = false
}

// minus changes the sign. Like a digit, it replaces a positive number on offer.
func (n *Number) minus() {
	if n.offered && !n.negative {
		*n = Number{}
	}
	n.negative = !n.negative
	n.offered = false
}
