// Package slice has what package slices lacks. It never changes a list that it is given, and an empty result is nil.
package slice

import (
	"slices"
	"strings"
)

// Map returns what convert makes of each item.
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := slices.Grow([]U(nil), len(items))
	for _, item := range items {
		converted = append(converted, convert(item))
	}
	return converted
}

// Pick returns the items at some indexes.
func Pick[T any](items []T, indexes []int) []T {
	return Map(indexes, func(i int) T { return items[i] })
}

// Filter returns the items for which keep is true.
func Filter[T any](items []T, keep func(T) bool) (kept []T) {
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Count returns the number of items for which counts is true.
func Count[T any](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}

type number interface{ ~int | ~int64 | ~float64 }

// Total adds up some numbers.
func Total[N number](numbers []N) (total N) {
	for _, n := range numbers {
		total += n
	}
	return total
}

// Sum adds up what each item is worth.
func Sum[T any, N number](items []T, worth func(T) N) (total N) {
	for _, item := range items {
		total += worth(item)
	}
	return total
}

// Most returns the most that any item is worth, and at least 0.
func Most[T any, N number](items []T, worth func(T) N) (most N) {
	for _, item := range items {
		most = max(most, worth(item))
	}
	return most
}

// Text joins the text of each item.
func Text[T any](items []T, text func(T) string) string { return strings.Join(Map(items, text), "") }

// Find returns the first item for which matches is true, and whether there is one.
func Find[T any](items []T, matches func(T) bool) (item T, found bool) {
	if at := slices.IndexFunc(items, matches); at >= 0 {
		return items[at], true
	}
	return item, false
}

// Distinct returns each item once, in the order that they first come.
func Distinct[T comparable](items []T) (distinct []T) {
	for _, item := range items {
		if !slices.Contains(distinct, item) {
			distinct = append(distinct, item)
		}
	}
	return distinct
}

// Try calls do for each item, and stops at the first error.
func Try[T any](items []T, do func(T) error) error {
	for _, item := range items {
		if err := do(item); err != nil {
			return err
		}
	}
	return nil
}
