// Package spelling has no code of its own. Its tests hold the source to the
// rules that no linter knows: which way imports run, and one thing a statement.
package spelling
