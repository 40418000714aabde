package ui

import (
	"slices"
	"strings"
	"testing"

	"headtable/internal/room/person"
	"headtable/internal/slice"
)

func TestKeptNamesAreMadeAgainOnlyAfterAChange(t *testing.T) {
	calls := 0
	shout := func(names []string, _ *person.Roster) []string {
		calls++
		return slice.Map(names, strings.ToUpper)
	}
	var kept KeptNames
	check := func(names []string, roster *person.Roster, wantCalls int, want ...string) {
		t.Helper()
		if got := kept.Of(names, roster, shout); !slices.Equal(got, want) || calls != wantCalls {
			t.Errorf("got %q after %d calls, want %q after %d", got, calls, want, wantCalls)
		}
	}

	names := []string{"Ruth", "Hal"}
	check(names, person.Nobody, 1, "RUTH", "HAL")
	check(slices.Clone(names), person.Nobody, 1, "RUTH", "HAL")
	names[1] = "Ida"
	check(names, person.Nobody, 2, "RUTH", "IDA")
	check(names, new(person.Roster), 3, "RUTH", "IDA")
}
