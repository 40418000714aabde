package store

import (
	"encoding/json"
	"time"
)

const lossSetting = "loss"

// A Loss is what damage to the database has cost.
type Loss struct {
	// Since is the latest moment of which everything was brought back. It is zero if nothing was.
	Since time.Time `json:"since,omitzero"`
	// Mended means that nothing was entered after that.
	Mended bool `json:"mended,omitempty"`
}

// Loss returns the damage that staff have yet to hear of, or nil.
func (s *Store) Loss() (*Loss, error) { return get(s, tx.loss) }

func (t tx) loss() (*Loss, error) {
	text, err := t.setting(lossSetting)
	if text == "" {
		return nil, err
	}
	loss := &Loss{}
	_ = json.Unmarshal([]byte(text), loss) // without its date, it is still a loss
	return loss, nil
}

// noteLoss never hides an earlier loss that staff have yet to hear of.
func (t tx) noteLoss(loss Loss) error {
	earlier, err := t.loss()
	if err != nil || earlier != nil && !earlier.Mended {
		return err
	}
	return t.set(lossSetting, toJSON(loss))
}

// AcceptLoss notes that staff have heard of it.
func (s *Store) AcceptLoss() error { return s.Set(lossSetting, "") }

// In says what was lost, with the time in a zone.
func (l Loss) In(zone *time.Location) string {
	switch {
	case l.Mended:
		return "The saved games were damaged, and have been mended. Nothing is lost."
	case l.Since.IsZero():
		return "The saved games were damaged, and there was no copy to go back to."
	}
	return "The saved games were damaged. Whatever was entered after " + l.Since.In(zone).Format("3:04 pm on January 2") + " is lost."
}
