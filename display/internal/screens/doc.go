// Package screens has no code of its own. The packages below it hold the
// screens, grouped by job; its tests use them together, as a resident would.
package screens
