// Package testsize cuts tests down for go test -short.
package testsize

import "testing"

// Pick returns one value in a full run, and another in a short one.
func Pick[T any](full, short T) T {
	if testing.Short() {
		return short
	}
	return full
}

// Sample returns a whole list in a full run, and every so many of it in a short one.
func Sample[T any](list []T, every int) (some []T) {
	for i := 0; i < len(list); i += Pick(1, every) {
		some = append(some, list[i])
	}
	return some
}

// Long leaves a test out of a short run.
func Long(tb testing.TB, reason string) {
	tb.Helper()
	if testing.Short() {
		tb.Skip("too slow for -short: " + reason)
	}
}
