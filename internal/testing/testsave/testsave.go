// Package testsave saves a text in the ways that people's programs do.
package testsave

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// Encodings returns the bytes of text, which must fit Windows-1252, by the name of each way.
func Encodings(text string) map[string]string {
	windows := strings.ReplaceAll(text, "\n", "\r\n")
	in := func(e encoding.Encoding) string {
		saved, err := e.NewEncoder().String(windows)
		if err != nil {
			panic(err)
		}
		return saved
	}
	return map[string]string{
		"clean": text, "CRLF": windows, "CR": strings.ReplaceAll(text, "\n", "\r"), "BOM": "\ufeff" + windows,
		"UTF-16LE": in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)), "UTF-16BE": in(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"Windows-1252": in(charmap.Windows1252), "decomposed": norm.NFD.String(text),
		"padded": "\n \n" + strings.ReplaceAll(text, "\n", "  \n") + "\n\n", "no last line end": strings.TrimRight(text, "\n"),
	}
}
