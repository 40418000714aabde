package scorebook

import (
	"fmt"
	"reflect"
	"slices"

	"headtable/internal/files/gamelog"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// Consequences says what else would change with the log, or nothing.
func (g *Game) Consequences(log gamelog.Log) string {
	was := g.match
	after := g.Try(log)
	addsEntry := len(log.Entries) > len(g.saved.Entries)
	warning := ""
	switch {
	case was.Finished && !after.Finished:
		warning = "The game would not be over after all. "
	case was.Finished && !slices.Equal(was.Winners, after.Winners):
		warning = fmt.Sprintf("%s would win instead. ", after.Named(after.Winners))
	case !was.Finished && after.Finished && !addsEntry && !g.completesHand(log):
		warning = fmt.Sprintf("The game would be over, and won by %s. ", after.Named(after.Winners))
	}
	if lost := g.spoiled(log, after); lost > 0 {
		warning += words.ForCount(lost, "One later entry would stop counting. It stays on the sheet.",
			words.Number(lost)+" later entries would stop counting. They stay on the sheet.")
	}
	return warning
}

// completesHand reports whether the log only finishes writing down the hand in play.
func (g *Game) completesHand(log gamelog.Log) bool {
	index := g.inHand()
	return index < len(log.Entries) && !reflect.DeepEqual(log.Entries[index], g.saved.Entries[index])
}

// spoiled counts the entries that count now and would not after an edit, which
// adds, removes or changes one entry at most.
func (g *Game) spoiled(log gamelog.Log, after *scorers.Match) (count int) {
	old := g.saved.Entries
	same := 0
	if len(log.Players) != len(g.saved.Players) {
		same = min(len(old), len(log.Entries)) // only their lists have changed length
	}
	for same < min(len(old), len(log.Entries)) && reflect.DeepEqual(old[same], log.Entries[same]) {
		same++
	}
	for i, line := range after.Lines {
		was := i
		if i >= same {
			was += len(old) - len(log.Entries)
		}
		counted := was >= 0 && was < len(old) && g.match.Lines[was].Refused == nil
		if counted && line.Refused != nil {
			count++
		}
	}
	return count
}
