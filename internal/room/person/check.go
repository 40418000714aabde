package person

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxNameLength is in characters.
const MaxNameLength = 40

// CheckName refuses a name that is blank, too long or more than one line.
func CheckName(name string) error {
	switch length := utf8.RuneCountInString(name); {
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }):
		return errors.New("a name cannot be blank")
	case length > MaxNameLength:
		return fmt.Errorf("a name can have at most %d characters, and this one has %d", MaxNameLength, length)
	case strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("the name %q holds a line break or another control character", name)
	}
	return nil
}
