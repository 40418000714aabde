package testscore

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"

	"headtable/internal/testing/must"
	"headtable/scorers"
	"headtable/scorers/all"
)

// Entries reads the lines of a game log that follow its header.
func Entries(tb testing.TB, game, text string) (entries []scorers.Entry) {
	tb.Helper()
	for decoder := json.NewDecoder(strings.NewReader(text)); ; {
		var values map[string]json.RawMessage
		err := decoder.Decode(&values)
		if errors.Is(err, io.EOF) {
			return entries
		}
		var entry scorers.Entry
		if err == nil {
			entry, err = all.Lookup(game).ParseEntry(values)
		}
		if err != nil {
			tb.Fatalf("%v in %s", err, text)
		}
		entries = append(entries, entry)
	}
}

// Numbers reads whole numbers that have spaces between.
func Numbers(tb testing.TB, text string) (list []int) {
	tb.Helper()
	for word := range strings.FieldsSeq(text) {
		n, err := strconv.Atoi(word)
		must.Succeed(tb, err)
		list = append(list, n)
	}
	return list
}

// Turns writes a turn for each pair of player and points.
func Turns(pairs ...int) (entries string) {
	for pair := range slices.Chunk(pairs, 2) {
		entries += fmt.Sprintf(`{"player":%d,"points":%d}`, pair[0], pair[1])
	}
	return entries
}

// Adjust writes an adjustment.
func Adjust(amounts ...int) string {
	return `{"adjust":` + strings.ReplaceAll(fmt.Sprint(amounts), " ", ",") + "}"
}

// Counted writes what one seat counted.
func Counted(seat int, counts string) string {
	return fmt.Sprintf(`{"player":%d,"counts":{%s}}`, seat, counts)
}

// LaidOut writes the pieces in front of one seat.
func LaidOut(seat int, pieces string) string {
	return fmt.Sprintf(`{"player":%d,"pieces":[%s]}`, seat, pieces)
}

// Knock writes a hand of Gin Rummy.
func Knock(knocker, a, b int) string {
	return fmt.Sprintf(`{"knocker":%d,"deadwood":[%d,%d]}`, knocker, a, b)
}

// Fill writes a turn for Ann for each "box dice" or "box =points".
func Fill(turns ...string) (entries string) {
	for _, turn := range turns {
		box, value, _ := strings.Cut(turn, " ")
		if points, typed := strings.CutPrefix(value, "="); typed {
			entries += fmt.Sprintf(`{"player":0,"box":%q,"points":%s}`, box, points)
		} else {
			entries += fmt.Sprintf(`{"player":0,"box":%q,"dice":[%s]}`, box, strings.Join(strings.Split(value, ""), ","))
		}
	}
	return entries
}

// Declared writes a hand of Bridge.
func Declared(seat int, contract string, doubled, tricks int) string {
	return fmt.Sprintf(`{"declarer":%d,"contract":%q,"doubled":%d,"tricks":%d}`, seat, contract, doubled, tricks)
}
