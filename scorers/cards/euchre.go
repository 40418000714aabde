package cards

import (
	"errors"
	"fmt"
	"slices"

	"headtable/internal/text/words"
	"headtable/scorers"
)

var euchre = &scorers.Scorer{
	ID: "euchre", MinPlayers: 2, MaxPlayers: 4, Unit: "hand", Partners: true,
	UsualFinals: scorers.Span{Most: 20}, // this allows for a round of eight hands
	HouseRules: append(scorers.ToTarget("hands", 10, 5, 7),
		scorers.YesNo("defend_alone", "May a defender go alone?", false),
		scorers.YesNo("stick_the_dealer", "Stick the dealer, if all pass?", false)),
	Entries: []scorers.Entry{EuchreHand{}, scorers.Draw}, Reminder: euchreReminder,
	Start: func(sheet scorers.Sheet) scorers.Referee { return euchreGame{sheet} },
}

const (
	euchreTricks   = 5
	toMakeIt       = 3
	euchrePoints   = 2
	marchPoints    = 2
	cutthroatMarch = 3
	lonePoints     = 4
)

// A EuchreHand is one that was played out. One that was thrown in is a [scorers.Draw].
type EuchreHand struct {
	Makers        scorers.Maybe `json:"makers,omitzero" want:"a team, counting from 0"`
	Tricks        scorers.Maybe `json:"tricks,omitzero" want:"the number that the makers took, from 0 to 5"`
	Alone         bool          `json:"alone,omitzero"`
	DefendedAlone bool          `json:"defended_alone,omitzero"`
}

type euchreGame struct{ scorers.Sheet }

func (g euchreGame) check(e EuchreHand) error {
	makers := e.Makers.N
	tricks := e.Tricks.N
	isSide := e.Makers.Set && 0 <= makers && makers < len(g.Totals)
	switch {
	case !isSide && g.InTeams():
		return fmt.Errorf(`"makers" must be a team, from 0 to %d; seats 0 and 2 are usually team 0`, len(g.Totals)-1)
	case !isSide:
		return fmt.Errorf(`"makers" must be a seat from 0 to %d`, len(g.Totals)-1)
	case !e.Tricks.Set || tricks < 0 || tricks > euchreTricks:
		return errors.New(`"tricks" must be the number that the makers took, from 0 to 5`)
	case (e.Alone || e.DefendedAlone) && !g.InTeams():
		return errors.New("going alone is only for those who have a partner")
	}
	return g.NeedsRule(e.DefendedAlone, "defend_alone", "defending alone")
}

// worth returns the points for a hand, to the makers or to each of the others, and why.
func (g euchreGame) worth(e EuchreHand) (points int, why string) {
	switch tricks := e.Tricks.N; {
	case tricks < toMakeIt && e.DefendedAlone:
		return lonePoints, ", euchred by a lone defender"
	case tricks < toMakeIt:
		return euchrePoints, ", and " + g.Verb(e.Makers.N, "was", "were") + " euchred"
	case tricks < euchreTricks:
		return 1, ""
	case e.Alone:
		return lonePoints, ", going alone"
	case len(g.Totals) > 2:
		return cutthroatMarch, ", a march"
	}
	return marchPoints, ", a march"
}

func (g euchreGame) Play(entry scorers.Entry) error {
	if entry == scorers.Draw { // a misdeal is thrown in even where the dealer is stuck
		return g.Void("The hand was thrown in.")
	}
	e := entry.(EuchreHand)
	if err := g.check(e); err != nil {
		return err
	}
	makers := e.Makers.N
	tricks := e.Tricks.N
	scoring := []int{makers}
	if tricks < toMakeIt {
		scoring = slices.Delete(scorers.UpTo(len(g.Totals)), makers, makers+1)
	}
	points, why := g.worth(e)
	g.AwardEach(scoring, points)
	g.Explain(func() string {
		return fmt.Sprintf("%s took %s%s: %d to %s.", g.Sides[makers], words.Count(tricks, "trick"), why, points, g.Named(scoring))
	})
	g.EndRound()
	return nil
}

func (g euchreGame) Describe(s *scorers.Status) { g.DescribeDeal(s) }

func euchreReminder(rules scorers.Rules) []scorers.ChartRow {
	rows := []scorers.ChartRow{
		scorers.Row("Makers take 3 or 4", 1), scorers.Row("Makers take all 5", marchPoints), scorers.Row("All 5, going alone", lonePoints),
		scorers.Row("All 5, with three players", cutthroatMarch), scorers.RowSaying("Makers euchred", fmt.Sprintf("%d to the others", euchrePoints)),
	}
	if rules.IsOn("defend_alone") {
		rows = append(rows, scorers.Row("Euchred by a lone defender", lonePoints))
	}
	return rows
}
