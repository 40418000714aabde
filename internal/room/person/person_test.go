package person

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"headtable/internal/testing/must"
)

func within(letters int) func(string) bool {
	return func(text string) bool { return utf8.RuneCountInString(text) <= letters }
}

func TestParse(t *testing.T) {
	for name, want := range map[string]Name{
		"Mrs. Margaret A “Peggy” van Voss Jr. (tall)": {"Mrs.", "Margaret", "A", "van Voss", "Jr.", "Peggy", "tall"},
		"Bob & Mary Thompson":                         {Given: "Bob & Mary", Family: "Thompson"},
		"Agnes and Barbara":                           {Given: "Agnes and Barbara"},
		"王秀英":                                         {Given: "王秀英"},
	} {
		if got := Parse(name); got != want || got.String() != name {
			t.Errorf("%s: %#v", name, got)
		}
	}
}

func TestShortForms(t *testing.T) {
	for _, test := range []struct {
		room        int
		names, want string
	}{
		{20, "Mrs. Ruth Richardson|Margaret Johnson", "Mrs. Ruth Richardson|Margaret Johnson"},
		{12, "Mrs. Ruth Richardson|Mrs. Edna Robertson", "Ruth|Edna"},
		{12, "Margaret Johnson|Margaret Smithers", "Margaret J|Margaret S"},
		{12, "Margaret Johnson|Margaret Jackson", "M. Johnson|M. Jackson"},
		{11, "Barbara Cohen|Barbara Clark|Betty Voss", "Barb. Cohen|Barb. Clark|Betty Voss"},
		{8, "Barbara Cohen|Barbara Clark|Betty Voss", "Cohen|Clark|Betty"},
		{12, "Margaret Cohen|Margaret Clark|Marge Voss", "Margaret Co.|Margaret Cl.|Marge Voss"},
		{12, "Margaret “Peggy” Johnson|Margaret Jackson", "Peggy|Margaret"},
		{12, "Walter Pruitt Sr.|Walter Pruitt Jr.", "Walter Sr.|Walter Jr."},
		{12, "Mary Voss (tall)|Mary Voss (east)", "Mary (tall)|Mary (east)"},
		{8, "Mary A Vosberg|Mary K Vosberg", "Mary A|Mary K"},
		{8, "Ruth|Ruth Adamson", "Ruth|Ruth A"},
		{12, "Agnes and Barbara", "Agnes and B…"},
		{4, "Player 1|Player 12", "P1|P12"},
		{5, "Wwwwwwwwwwa|Wwwwwwwwwwb", "Www…a|Www…b"},
	} {
		must.Equal(t, test.names, strings.Join(Nobody.Shorten(strings.Split(test.names, "|"), within(test.room)), "|"), test.want)
	}
}

func TestShortFormsAreToldFromTheWholeRoom(t *testing.T) {
	room := NewRoster([]string{"Ruth Adler", "Ruth Baker", "Ruth Brown", "Al Ott", "Barbara Cohen", "Barbara Clark", "Betty Cohen"})
	for _, test := range []struct {
		letters     int
		names, want string
	}{
		{12, "Ruth Adler|Al Ott", "Ruth A|Al"},
		{12, "Ruth Baker|Al Ott", "Ruth Baker|Al"},
		{12, "Barbara Cohen|Ruth Guest", "Barb. Cohen|Ruth G"},
		{8, "Barbara Cohen|Al Ott", "Barbara|Al"}, // nothing that fits would do for the room
	} {
		must.Equal(t, test.names, strings.Join(room.Briefest(strings.Split(test.names, "|"), within(test.letters)), "|"), test.want)
	}
}

func TestDifferentPeopleNeverLookTheSameOrGetANumber(t *testing.T) {
	random := rand.New(rand.NewPCG(16, 1))
	pick := func(words ...string) string { return words[random.IntN(len(words))] }
	for range 2000 {
		var names []string
		for range 2 + random.IntN(8) {
			name := join(pick("Mary", "Marya", "Margaret", "M"), pick("", "", "A", "Ann", "“Mary”"), pick("", "Johnson", "Johnsen", "Jones"), pick("", "", "Jr.", "(tall)"))
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		short := NewRoster(names[1:]).Shorten(names, within(7+random.IntN(12)))
		distinct := slices.Compact(slices.Sorted(slices.Values(short)))
		if len(distinct) != len(names) || strings.ContainsAny(strings.Join(short, ""), "0123456789") {
			t.Fatalf("%q became %q", names, short)
		}
	}
}

func TestFindingFromWhatWasTyped(t *testing.T) {
	r := NewRoster([]string{"Ruth Adams", "Mrs. Margaret “Peggy” Voss", "José Núñez", "Robert Lee", "Al", "Ruth Adams (tall)"})
	for typed, want := range map[string]string{
		"ruth": "Ruth Adams|Ruth Adams (tall)", "Rtuh Adams": "Ruth Adams|Ruth Adams (tall)", "Bob Lee": "Robert Lee", "Jose N": "José Núñez",
		"Peggy": "Mrs. Margaret “Peggy” Voss", "Al Jones": "Al", "Ruth Baker": "", "Alice": "",
	} {
		must.Equal(t, typed, strings.Join(r.Close(typed), "|"), want)
	}
	for typed, want := range map[string]string{"a": "Al|Ruth Adams", "nun": "José Núñez", "peg": "Mrs. Margaret “Peggy” Voss", "r l": "Robert Lee"} {
		must.Equal(t, typed, strings.Join(r.Suggest(typed, 2), "|"), want)
	}
	must.Equal(t, "the namesakes", len(r.Namesakes("ruth adams")), 2)
}
