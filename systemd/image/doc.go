// Package image holds no code. Its scripts build the card image, and its test checks how that chooses a system to start.
package image
