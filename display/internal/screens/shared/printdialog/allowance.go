package printdialog

import (
	"slices"
	"time"

	"headtable/internal/slice"
)

// allowanceDraft holds what residents have printed in the last hour, so that a restart does not clear it.
const allowanceDraft = "printed"

// A use is one of the residents' jobs.
type use struct {
	At    time.Time `json:"at"`
	Pages int       `json:"pages"`
}

// Recall takes up the count from before the last start. If the clock has gone back, the hour starts again.
func (s *Service) Recall() {
	s.drafts.Get(allowanceDraft, &s.earlier)
	now := s.clock.Now()
	for i, u := range s.earlier {
		age := max(0, now.Sub(u.At))
		s.earlier[i].At = now.Add(-age)
	}
}

// lastHour returns the residents' jobs that count against their limit.
func (s *Service) lastHour() []use {
	uses := slices.Clone(s.earlier)
	for _, p := range s.sent {
		if !p.byStaff && !p.failed() {
			uses = append(uses, use{p.at, p.pages()})
		}
	}
	return slices.DeleteFunc(uses, func(u use) bool { return s.clock.Now().Sub(u.At) > time.Hour })
}

func (s *Service) residentsPages() int {
	return slice.Sum(s.lastHour(), func(u use) int { return u.Pages })
}

func (s *Service) keepCount() { s.drafts.Put(allowanceDraft, s.lastHour()) }
