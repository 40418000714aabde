package bunco

import (
	"errors"
	"fmt"
	"slices"

	"headtable/internal/event/seating"
	"headtable/scorers"
)

// These are the entries that change who is at an evening of Bunco, and where.

// arrive seats a latecomer in a ghost's place. If there is no ghost during a round,
// or the round is over, they wait for the next.
func (g *buncoGame) arrive(e scorers.Arrival) error {
	player, err := g.people.Admit(e)
	if err != nil {
		return err
	}
	g.Tables = slices.Clone(g.Tables)
	for table := range g.Tables {
		if seat := slices.Index(g.Tables[table][:], seating.Ghost); seat >= 0 && g.Phase != seating.Reporting && !g.Tables.Find(player).Set {
			g.Tables[table][seat] = player
		}
	}
	if !g.Tables.Find(player).Set && g.Phase == seating.Seating {
		g.reseat(g.arrange(g.Tables))
	}
	if table := g.Tables.Find(player); table.Set {
		g.Say("%s joins %s.", g.Players[player], TableName(table.N))
	} else {
		g.Say("%s will have a seat next round.", g.Players[player])
	}
	return nil
}

// leave takes a player out, and keeps their tally. Someone whose partner is a
// ghost sees the round out, since a team needs one player.
func (g *buncoGame) leave(e scorers.Departure) error {
	player, err := g.people.Dismiss(e)
	if err != nil {
		return err
	}
	g.Tables = slices.Clone(g.Tables)
	table := g.Tables.Find(player)
	if g.Phase == seating.Seating {
		g.reseat(g.arrange(g.Tables))
	} else if table.Set && g.Phase == seating.Rolling { // after the bell, the result is still theirs
		seats := &g.Tables[table.N]
		if seat := slices.Index(seats[:], player); seats[seating.Opposite(seat)] != seating.Ghost {
			seats[seat] = seating.Ghost
		} else {
			g.Say("%s leaves after this round, having a ghost for a partner.", g.Players[player])
		}
	}
	return nil
}

func (g *buncoGame) stay(e seating.Stay) error {
	player, err := g.people.Keep(e, g.Tables, len(g.Tables), len(seating.Table{}), TableName)
	if err != nil {
		return err
	}
	g.Say("%s keeps %s all evening.", g.Players[player], TableName(g.Fixed[player].N))
	if g.Phase == seating.Seating && g.Tables.Find(player) != g.Fixed[player] {
		g.reseat(g.arrange(g.Tables))
	}
	return nil
}

func (g *buncoGame) fixSeats(e seating.Seated) error {
	if err := g.checkSeating(e.Tables); err != nil {
		return err
	}
	for player := range g.Players {
		now := e.Tables.Find(player)
		if now == g.Tables.Find(player) {
			continue
		}
		// Whoever moved a player with a fixed seat meant them to keep the new one.
		g.InPlaceOf[player] = scorers.Maybe{}
		if g.Fixed[player].Set {
			g.Fixed[player] = now
		}
	}
	g.reseat(e.Tables)
	g.Say("the seats for round %d.", g.Target)
	return nil
}

func (g *buncoGame) checkSeating(tables seating.Seats) error {
	if slices.ContainsFunc(g.Reported, func(m scorers.Maybe) bool { return m.Set }) {
		return errors.New("seats cannot change once a table has a result")
	}
	seats := make([]int, len(g.Players))
	for _, table := range tables {
		if len(table.Team(0)) == 0 || len(table.Team(1)) == 0 {
			return errors.New("that would leave two ghosts on one team")
		}
		for _, player := range table.Players() {
			if player < 0 || player >= len(seats) {
				return fmt.Errorf("there is no player %d", player)
			}
			seats[player]++
		}
	}
	for player, n := range seats {
		seated := g.Tables.Find(player).Set
		switch {
		case n > 1:
			return fmt.Errorf("%s has two seats", g.Players[player])
		case n == 0 && seated:
			return fmt.Errorf("%s has no seat", g.Players[player])
		case n == 1 && !seated && !g.Here[player]:
			return fmt.Errorf("%s is not playing", g.Players[player])
		}
	}
	return nil
}
