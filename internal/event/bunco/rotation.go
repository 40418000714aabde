package bunco

import (
	"cmp"
	"slices"

	"headtable/internal/event/seating"
	"headtable/scorers"
)

// firstSeats seats the players in order, with the ghosts spread from the last table up.
func (g *buncoGame) firstSeats() seating.Seats {
	players := scorers.IndexesOf(g.Here, true)
	tables := make(seating.Seats, tablesFor(len(players)))
	const lastSeat = len(seating.Table{}) - 1
	lastTable := len(tables) - 1
	for ghost := range len(seating.Table{})*len(tables) - len(players) {
		table := lastTable - ghost%len(tables)
		seat := lastSeat - ghost/len(tables)
		tables[table][seat] = seating.Ghost
	}
	for t := range tables {
		for seat := range tables[t] {
			if tables[t][seat] != seating.Ghost {
				tables[t][seat] = players[0]
				players = players[1:]
			}
		}
	}
	return tables
}

func tablesFor(players int) int { return (players + len(seating.Table{}) - 1) / len(seating.Table{}) }

// destination returns the table that a team goes to.
func (g *buncoGame) destination(table int, won bool) int {
	last := len(g.Tables) - 1
	switch {
	case g.Rules.Is("rotation", "none"):
		return table
	case g.Rules.Is("rotation", "losers") && won:
		return table
	case g.Rules.Is("rotation", "losers"):
		return (table + 1) % len(g.Tables)
	case won:
		return max(0, table-1)
	case g.Rules.Is("rotation", "ladder"):
		return min(last, table+1)
	case table == 0:
		return last
	}
	return table
}

// rotate moves each team by its result. The two old pairs at a table take seats
// 0, 1 and 2, 3, so that each new team has one player from each.
func (g *buncoGame) rotate() seating.Seats {
	next := make(seating.Seats, len(g.Tables))
	filled := make([]int, len(g.Tables))
	for t, table := range g.Tables {
		winners := g.Results[g.Reported[t].N].Winners
		for _, team := range []int{winners, 1 - winners} {
			to := g.destination(t, team == winners)
			next[to][filled[to]] = table[team]
			next[to][filled[to]+1] = table[team+2]
			filled[to] += 2
		}
	}
	clear(g.InPlaceOf)
	return next
}

// arrange makes a lawful seating from a proposed one, moving as few people as it can.
func (g *buncoGame) arrange(proposed seating.Seats) seating.Seats {
	tables := slices.Clone(proposed)
	var standing []int
	for player, here := range g.Here {
		switch table := tables.Find(player); {
		case here && !table.Set:
			standing = append(standing, player)
		case !here && table.Set:
			tables.Replace(player, seating.Ghost)
		}
	}
	count := g.tablesNeeded()
	for _, table := range tables[min(count, len(tables)):] {
		standing = append(standing, table.Players()...)
	}
	tables = tables[:min(count, len(tables))]
	for len(tables) < count {
		tables = append(tables, seating.TableOf(nil))
	}
	for _, player := range standing {
		tables.Sit(tables.Emptiest(), player)
	}
	g.honorFixedSeats(tables)
	g.fillThinTables(tables)
	for t := range tables {
		tables[t] = g.pair(tables[t])
	}
	return tables
}

// tablesNeeded keeps a table open for someone who cannot leave it, for as long
// as there are two players to each.
func (g *buncoGame) tablesNeeded() int {
	count := tablesFor(g.people.Headcount())
	for _, fixed := range g.Fixed {
		if fixed.Set {
			count = max(count, min(fixed.N+1, g.people.Headcount()/2))
		}
	}
	return count
}

// honorFixedSeats brings back everyone who keeps a table. Someone there goes in
// their place: a ghost if there is one, or else whoever has moved least.
func (g *buncoGame) honorFixedSeats(tables seating.Seats) {
	for player, fixed := range g.Fixed {
		if !fixed.Set || fixed.N >= len(tables) || tables.Find(player) == fixed {
			continue
		}
		home := &tables[fixed.N]
		const (
			ghost     = 0
			stayed    = 1
			justMoved = 2
			keepsIt   = 3
		)
		reluctance := func(seat int) int {
			switch other := home[seat]; {
			case other == seating.Ghost:
				return ghost
			case g.Fixed[other] == fixed:
				return keepsIt
			case g.Before.Find(other) == fixed:
				return stayed
			}
			return justMoved
		}
		seat := slices.MinFunc([]int{0, 1, 2, 3}, func(a, b int) int { return reluctance(a) - reluctance(b) })
		if reluctance(seat) == keepsIt {
			continue
		}
		other := home[seat]
		tables.Replace(player, other)
		home[seat] = player
		if other != seating.Ghost {
			g.InPlaceOf[other] = scorers.Some(player)
		}
	}
}

// fillThinTables gives every table two players, from the fullest tables nearest to it.
func (g *buncoGame) fillThinTables(tables seating.Seats) {
	for thin := tables.Emptiest(); len(tables[thin].Players()) < 2; thin = tables.Emptiest() {
		var movable []int
		for _, table := range tables {
			if len(table.Players()) > 2 {
				movable = append(movable, table.Players()...)
			}
		}
		// Someone who keeps a table moves only when there is nobody else.
		free := slices.DeleteFunc(slices.Clone(movable), func(player int) bool { return g.Fixed[player].Set })
		if len(free) > 0 {
			movable = free
		}
		company := func(player int) int { return len(tables[tables.Find(player).N].Players()) }
		distance := func(player int) int {
			from := tables.Find(player).N
			return max(from-thin, thin-from)
		}
		player := slices.MinFunc(movable, func(a, b int) int { return cmp.Or(company(b)-company(a), distance(a)-distance(b), b-a) })
		tables.Replace(player, seating.Ghost)
		tables.Sit(thin, player)
	}
}

// pair chooses partners: never two ghosts, and then whoever were together longest
// ago. Of the three ways to pair four people, last round's partners rule out one at most.
func (g *buncoGame) pair(t seating.Table) seating.Table {
	cost := func(t seating.Table) (latest int) {
		for team := range 2 {
			switch players := t.Team(team); len(players) {
			case 0:
				return scorers.MaxEntries
			case 2:
				latest = max(latest, g.partnered[players[0]][players[1]])
			}
		}
		return latest
	}
	pairings := []seating.Table{t, {t[0], t[1], t[3], t[2]}, {t[0], t[2], t[1], t[3]}}
	return slices.MinFunc(pairings, func(a, b seating.Table) int { return cost(a) - cost(b) })
}
