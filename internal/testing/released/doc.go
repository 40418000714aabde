// Package released has no code of its own. Its tests check that the data
// which each release stored opens whole.
package released
