package table

import (
	"fmt"

	"headtable/internal/room/records"
	"headtable/internal/text/words"
)

// bests are what someone has done well at one game. They only ever grow. They are stored as JSON, so the keys must not change.
type bests struct {
	Wins int `json:"wins,omitempty"`
	// Feats holds the best of each kind, and Latest the words for the last to have been set.
	Feats  map[string]int `json:"feats,omitempty"`
	Latest string         `json:"latest,omitempty"`
}

// A Feat is a figure from one game that may be its player's best.
type Feat struct {
	// Key tells apart feats that cannot be compared, such as games with 6 pairs and with 12.
	Key         string
	Value       int
	LowIsBetter bool
	// Words say it with no full stop: "254 points", or "8 pairs in 14 turns".
	Words string
}

func bestsKey(owner, kind string) records.DraftKey {
	return records.DraftKey{Owner: owner, Name: "bests " + kind}
}

func (o *Opener) bestsOf(owner, kind string) bests {
	b := bests{Feats: map[string]int{}}
	if owner != "" {
		o.shelf.drafts.GetAt(bestsKey(owner, kind), &b)
	}
	return b
}

func (b bests) String() string {
	var sentences []string
	if b.Wins > 0 {
		sentences = append(sentences, fmt.Sprintf("You have won %s.", words.Count(b.Wins, "game")))
	}
	if b.Latest != "" {
		sentences = append(sentences, fmt.Sprintf("Your best: %s.", b.Latest))
	}
	return joined(sentences...)
}

// beat notes a feat, and reports whether it is better than an earlier one.
func (b *bests) beat(feat Feat) bool {
	old, hadOne := b.Feats[feat.Key]
	isBetter := feat.Value > old
	if feat.LowIsBetter {
		isBetter = feat.Value < old
	}
	if !hadOne || isBetter {
		b.Feats[feat.Key] = feat.Value
		b.Latest = feat.Words
	}
	return hadOne && isBetter
}

// record adds a result to its owner's bests, and returns a word of praise if it has earned one.
func (t *Table) record(r Result) (praise string) {
	if t.owner == "" || !t.IsYou(t.seat) || t.game.Saved().IsCoached {
		return ""
	}
	o := t.opener
	name := o.shortNames([]string{t.owner})[0]
	b := o.bestsOf(t.owner, t.game.Kind.ID)
	if r.IsWin {
		b.Wins++
		praise = fmt.Sprintf("%s, that makes %s wins.", name, words.Number(b.Wins))
		if b.Wins == 1 {
			praise = fmt.Sprintf("%s, that is your first win.", name)
		}
	}
	if r.Feat.Words != "" && b.beat(r.Feat) {
		praise = fmt.Sprintf("%s, that is your best yet!", name)
	}
	o.shelf.drafts.PutAt(bestsKey(t.owner, t.game.Kind.ID), b)
	return praise
}
