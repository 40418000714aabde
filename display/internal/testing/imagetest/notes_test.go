package imagetest

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"headtable/internal/testing/testvm"
)

// notesSpan is where GRUB's environment block is on every card. It is only ever written in place.
var notesSpan testvm.Span

// findNotes looks through the boot partition of a new card.
func findNotes(t *testing.T) {
	const size = 1024
	card := newCard(t, scratchCard(t), eightGigabytes)
	boot := card.Partition(bootPartition)
	at := bytes.Index(card.Read(boot), []byte("# GRUB Environment Block\n# WARNING"))
	if at < 0 {
		t.Fatal("the card has no notes for GRUB")
	}
	notesSpan = testvm.Span{Start: boot.Start + int64(at), Length: size}
}

// notes returns the settings that choose a slot, such as "ORDER=A B".
func notes(card testvm.Card) []string {
	lines := strings.Split(string(card.Read(notesSpan)), "\n")
	return slices.DeleteFunc(lines, func(line string) bool { return strings.HasPrefix(line, "#") })
}

func isNoted(card testvm.Card, setting string) bool { return slices.Contains(notes(card), setting) }

// isProven reports whether a slot, A or B, has been marked as one that works since it last started.
func isProven(card testvm.Card, slot string) bool {
	return isNoted(card, "PROVEN="+slot) && isNoted(card, slot+"_TRY=0")
}
