// Package must has the checks that nearly every test makes.
package must

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
)

// Succeed ends the test if there is an error.
func Succeed(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// Refuse fails the test, and lets it go on, unless there is an error that says some words.
func Refuse(tb testing.TB, err error, words string) {
	tb.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		tb.Errorf("got the error %.200v, want one that says %q", err, words)
	}
}

// Read returns what a file holds, or ends the test.
func Read(tb testing.TB, path string) []byte {
	tb.Helper()
	content, err := os.ReadFile(path)
	Succeed(tb, err)
	return content
}

// Equal fails the test, and lets it go on, unless two values are the same. What names the case or the value.
func Equal[T any](tb testing.TB, what any, got, want T) {
	tb.Helper()
	if !reflect.DeepEqual(got, want) {
		tb.Errorf("%v:\ngot  %+v\nwant %+v", what, got, want)
	}
}

// Fail fails the test, and lets it go on, unless an error is a certain one or wraps it.
func Fail(tb testing.TB, err, want error) {
	tb.Helper()
	if !errors.Is(err, want) {
		tb.Errorf("got the error %v, want %v", err, want)
	}
}

// Say fails the test, and lets it go on, unless a text has some words in it.
func Say(tb testing.TB, text, words string) {
	tb.Helper()
	if !strings.Contains(text, words) {
		tb.Errorf("%q is not in: %s", words, text)
	}
}
