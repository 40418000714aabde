// Package lazyregexp spares every start of the program the cost of patterns that only an import needs.
package lazyregexp

import (
	"regexp"
	"sync"
)

// New returns a function that compiles a pattern the first time that it is called.
func New(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
