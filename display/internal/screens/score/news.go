package score

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"headtable/display/internal/app/scorebook"
	"headtable/display/internal/ui"
	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// news is the line that matters most about the game now.
func (g *game) news() string {
	m := g.Match()
	last := len(m.Lines) - 1
	switch blanks := g.blanks(); {
	case m.Finished:
		return result(g.Game)
	case g.Damaged():
		return "Part of this game could not be read. See the sheet."
	case len(blanks) > 0:
		return words.ForCount(len(blanks),
			fmt.Sprintf("Round %d has no score for %s.", g.RoundOf(last), m.Sides[blanks[0]]),
			fmt.Sprintf("%d players have no score in round %d.", len(blanks), g.RoundOf(last)))
	case last < 0:
		return g.aim()
	case m.Lines[last].Refused != nil:
		return "The last entry does not count. See the sheet."
	case g.endsWithPlainRow():
		return g.aim()
	}
	return m.Lines[last].Working()
}

// endsWithPlainRow reports whether the last entry is only numbers, with no working to show.
func (g *game) endsWithPlainRow() bool {
	entries := g.Entries()
	return g.Style.Plain && len(entries) > 0 && scorers.IsPlay(entries[len(entries)-1])
}

func result(g *scorebook.Game) string { return strings.TrimSpace(whoWon(g) + " " + g.Match().Remark) }

func whoWon(g *scorebook.Game) string {
	m := g.Match()
	winner := m.Does(m.Winners[0], "wins", "win")
	score := words.Count(m.Totals[m.Winners[0]], "point")
	switch {
	case len(m.Totals) == 1:
		return "The game is over: " + score + "."
	case len(m.Winners) == 2 && !m.InTeams():
		return g.Match().Named(m.Winners) + " both win!"
	case len(m.Winners) > 1:
		return "The win is shared!"
	case !g.Match().CountsPoints:
		return winner + "!"
	}
	return fmt.Sprintf("%s with %s!", winner, score)
}

// aim says how the game is won, for before anything has happened.
func (g *game) aim() string {
	switch {
	case g.Style.Aim != "":
		return g.Style.Aim
	case !g.Match().CountsPoints:
		return "Play, then enter the result."
	}
	aim := "High score wins."
	if g.Match().LowWins {
		aim = "Low score wins."
	}
	target := g.Match().Target
	length := g.Match().Length
	switch {
	case target > 0:
		aim += " The game ends at " + words.Number(target) + "."
	case length > 1:
		aim += " The game is " + words.Count(length, g.Scorer().Unit) + "."
	}
	return aim
}

// blanks returns those who have no score in a plain pad's last round.
func (g *game) blanks() (sides []int) {
	if !g.endsWithPlainRow() {
		return nil
	}
	last := len(g.Entries()) - 1
	if g.Match().Lines[last].Refused != nil {
		return nil
	}
	return g.Unwritten(last, g.Row(last))
}

// leading returns those to single out: nobody while everyone is level.
func (g *game) leading() []int {
	switch m := g.Match(); {
	case m.Finished:
		return m.Winners
	case slices.Min(m.Totals) == slices.Max(m.Totals):
		return nil
	default:
		return m.Leaders()
	}
}

// note is the small line under a side's total.
func (g *game) note(side int, leads bool) string {
	switch m := g.Match(); {
	case m.Finished && leads:
		return "Winner"
	case m.Finished:
		return words.Ordinal(m.Places()[side])
	case g.Typing(side) != "":
		return g.Typing(side)
	case g.Status().Notes[side] != "":
		return g.Status().Notes[side]
	case leads:
		return "Leading"
	}
	return g.lastChange(side)
}

// lastChange says what the last entry did to a side's total.
func (g *game) lastChange(side int) string {
	lines := g.Match().Lines
	if len(lines) == 0 || g.Status().Shown[side] != "" {
		return ""
	}
	switch points := lines[len(lines)-1].Points; {
	case points == nil:
		return ""
	case points[side].Set:
		return words.Signed(points[side].N)
	case g.endsWithPlainRow():
		return "Blank"
	}
	return ""
}

// announcement is what to say of a change, with the standings once a round is whole.
func (g *game) announcement(what string) string {
	switch entries := g.Entries(); {
	case g.RoundAt(len(entries) - 1).Open:
		return words.Capital(what) + "."
	case g.Style.Plain && !g.Match().Finished:
		return words.Capital(what) + ". " + g.scores()
	}
	return g.news() + " " + g.scores()
}

// scores says every total, from the leader down.
func (g *game) scores() string {
	places := g.Match().Places()
	totals := g.Totals()
	sides := ui.Range(0, len(places)-1)
	slices.SortStableFunc(sides, func(a, b int) int { return cmp.Compare(places[a], places[b]) })
	said := slice.Map(sides, func(side int) string { return g.Match().Sides[side] + ": " + totals[side] + "." })
	return strings.Join(said, " ")
}
