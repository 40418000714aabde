// Package addressbook reads the names in a vCard file.
package addressbook

import (
	"errors"
	"io"
	"mime/quotedprintable"
	"slices"
	"strings"

	"github.com/emersion/go-vcard"

	"headtable/internal/files/lazyregexp"
	"headtable/internal/files/office"
)

var trailingSpace = lazyregexp.New(`(?m)[ \t]+$`)

// Is reports whether some text is an address book.
func Is(text string) bool {
	const start = "BEGIN:VCARD"
	text = strings.TrimSpace(text)
	return strings.EqualFold(text[:min(len(text), len(start))], start)
}

// Rows makes a table of the names in an address book.
func Rows(text string) ([]office.Row, error) {
	rows := []office.Row{{Cells: []string{"First name", "Middle name", "Last name", "Suffix", "Nickname", "Phone"}}}
	// Old phones break a long encoded name with an equals sign.
	text = strings.ReplaceAll(trailingSpace().ReplaceAllString(strings.TrimSpace(text), ""), "=\n=", "=")
	// The decoder takes quadratic time to join folded lines.
	text = strings.NewReplacer("\n ", "", "\n\t", "").Replace(text)
	decoder := vcard.NewDecoder(strings.NewReader(text + "\n"))
	for {
		card, err := decoder.Decode()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		if err != nil {
			return nil, errors.New("this address book is cut off or damaged; export it again")
		}
		for _, field := range slices.Concat(card[vcard.FieldName], card[vcard.FieldFormattedName]) {
			decode(field)
		}
		name := card.Name()
		if name == nil || name.GivenName+name.FamilyName == "" {
			name = &vcard.Name{GivenName: card.Value(vcard.FieldFormattedName)}
		}
		rows = append(rows, office.Row{Line: len(rows), Cells: []string{
			name.GivenName, name.AdditionalName, name.FamilyName, name.HonorificSuffix, card.Value(vcard.FieldNickname), card.Value(vcard.FieldTelephone),
		}})
	}
}

func decode(field *vcard.Field) {
	if !strings.EqualFold(field.Params.Get("ENCODING"), "QUOTED-PRINTABLE") {
		return
	}
	if plain, err := io.ReadAll(quotedprintable.NewReader(strings.NewReader(field.Value))); err == nil {
		field.Value = string(plain)
	}
}
