// Package bootconfig keeps the lines in a Pi's config.txt that hold the bell off
// while the Pi starts, and let its pin go if the kiosk is killed.
package bootconfig

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"headtable/internal/files/safefile"
	"headtable/internal/room/config"
)

// CopySuffix ends the name of the file as it was before the first change.
const CopySuffix = ".before-headtable"

const (
	begin = "# Head Table: keep the bell off"
	end   = "# End of Head Table's lines"
)

var ourBlock = regexp.MustCompile(`(?s)\r?\n` + begin + `.*?` + end + `\r?\n`)

// Find returns the path of config.txt, or "" on a computer that has none.
func Find() string {
	for _, path := range []string{"/boot/firmware/config.txt", "/boot/config.txt"} {
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	return ""
}

func lines(bell config.Bell) []string { return []string{offLine(bell), "dtparam=strict_gpiod"} }

func offLine(bell config.Bell) string {
	off := "dl"
	if bell.ActiveLow {
		off = "dh"
	}
	return fmt.Sprintf("gpio=%d=op,%s", *bell.Pin, off)
}

// Missing returns the lines that the file lacks for a bell that is wired. A line
// under the heading of one model of Pi does not count.
func Missing(path string, bell config.Bell) ([]string, error) { return lacking(path, lines(bell)) }

func lacking(path string, wanted []string) ([]string, error) {
	text, err := os.ReadFile(path)
	missing := slices.Clone(wanted)
	forAll := true
	for line := range strings.Lines(string(text)) {
		line = strings.TrimSpace(line)
		if strings.HasPrefix(line, "[") {
			forAll = line == "[all]"
		}
		missing = slices.DeleteFunc(missing, func(want string) bool { return forAll && (line == want || line == want+"=on") })
	}
	return missing, err
}

// Protect adds the lines, in place of any that it added for another pin, and reports whether it had to.
func Protect(path string, bell config.Bell) (changed bool, err error) {
	if missing, err := Missing(path, bell); err != nil || len(missing) == 0 {
		return false, err
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return false, err
	}
	if _, err := os.Stat(path + CopySuffix); errors.Is(err, fs.ErrNotExist) {
		if err := safefile.WriteBytes(path+CopySuffix, 0o644, text); err != nil {
			return false, err
		}
	}
	return true, safefile.WriteBytes(path, 0o644, withBlock(text, lines(bell)))
}

// withBlock returns a file's text with our lines at its end, and nowhere else.
func withBlock(text []byte, ours []string) []byte {
	block := slices.Concat([]string{"", begin, "[all]"}, ours, []string{end, ""})
	return append(ourBlock.ReplaceAll(text, nil), strings.Join(block, "\n")...)
}
