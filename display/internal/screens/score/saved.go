package score

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"headtable/display/internal/scene"
	"headtable/display/internal/ui"
	"headtable/internal/store"
	"headtable/internal/words"
	"headtable/scorers"
)

// inProgress lists the games being played.
type inProgress struct {
	desk *Desk
	mark ui.Bookmark
}

// OpenInProgress shows the games being played.
func (d *Desk) OpenInProgress() { d.app.Push(&inProgress{desk: d}) }

func (p *inProgress) View(f *ui.Frame) {
	d := p.desk
	bars := ui.Bars{Title: "Games in progress", Tools: []ui.Button{{Label: "Past games", Do: d.OpenPast}}}
	d.list(f, bars, d.inProgress, ui.Button{}, "No game is in progress.", &p.mark)
}

func (d *Desk) openSaved(id int64) { d.withGame(id, func(g *game) { d.app.Push(d.screenFor(g, 0)) }) }

// list shows some games, and after them a last button if it does anything.
func (d *Desk) list(f *ui.Frame, bars ui.Bars, games []store.Summary, last ui.Button, ifEmpty string, mark *ui.Bookmark) {
	if len(games) == 0 {
		f.Label(f.Draw(bars), ui.Label{Text: ifEmpty, Align: ui.Centre})
		return
	}
	count := len(games)
	if last.Do != nil {
		count++
	}
	f.List(ui.List{Bars: bars, Count: count, Ems: 18, Lines: 1, Item: func(i int) ui.Button {
		if i == len(games) {
			return last
		}
		s := games[i]
		return ui.Button{
			Label: d.nameOf(s.Subject) + ": " + roster(s.Players), Ink: scene.Tile, Ragged: true,
			// The number tells apart two games of the same players in the same minute.
			Detail: fmt.Sprintf("No. %d, %s. %s", s.ID, when(s.Started, d.app.Clock()), progress(s)),
			Do:     func() { d.openSaved(s.ID) },
		}
	}}, mark)
}

// roster names as many players as fit on a line.
func roster(players []string) string {
	names := ui.Shorten(players, 5)
	shown := len(names)
	for shown > 1 && ui.BoldWidth(strings.Join(names[:shown], ", "), 1) > scene.Em(12.5) {
		shown--
	}
	if shown < len(names) {
		return fmt.Sprintf("%s +%d", strings.Join(names[:shown], ", "), len(names)-shown)
	}
	return words.And(names)
}

func progress(s store.Summary) string {
	switch {
	case s.PutAway:
		return "Put away."
	case !s.Finished && len(s.Totals) > 0:
		return "Top score " + words.Number(slices.Max(s.Totals)) + "."
	case len(s.Winners) == 1:
		return scorers.Sides(s.Game, ui.Shorten(s.Players, 5))[s.Winners[0]] + " won."
	case len(s.Winners) > 1:
		return "A shared win."
	}
	return ""
}

func when(t, now time.Time) string {
	t = t.In(now.Location())
	switch {
	case t.Year() != now.Year():
		return t.Format("Jan 2, 2006")
	case t.YearDay() == now.YearDay():
		return t.Format("today 3:04 pm")
	}
	return t.Format("Jan 2, 3:04 pm")
}
