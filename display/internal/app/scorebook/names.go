package scorebook

import (
	"headtable/display/internal/ui"
	"headtable/internal/room/person"
	"headtable/scorers"
)

// A namer makes the players' names as the screen has them. A change of house rules may put the same players in teams.
type namer struct{ alone, inTeams ui.KeptNames }

func (n *namer) bySeat(setup scorers.Setup, roster *person.Roster) []string {
	if len(setup.SideSeats()) < len(setup.Players) {
		return n.inTeams.Of(setup.Players, roster, namesInTeams)
	}
	return n.alone.Of(setup.Players, roster, namesAlone)
}

func namesAlone(players []string, roster *person.Roster) []string {
	return withStandIns(ui.Shorten(players, roster, NameEms))
}

func namesInTeams(players []string, roster *person.Roster) []string {
	return withStandIns(ui.Briefest(players, roster, NameEms))
}

// withStandIns replaces each name that a scorer would refuse.
func withStandIns(names []string) []string {
	for seat, name := range names {
		if person.CheckName(name) != nil {
			names[seat] = person.StandIn(seat)
		}
	}
	return names
}
