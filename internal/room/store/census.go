package store

import (
	"database/sql"
	"slices"

	"headtable/internal/room/records"
	"headtable/internal/slice"
)

// A census is who a database knows, or has known. Two of them say who is who between a backup and the kiosk.
type census struct {
	people []member
	byName map[string]member
	// removals hold the marks of each person who was removed.
	removals map[string]marks
}

type member struct {
	records.Person
	id          int64
	formerNames marks
}

func (t tx) census() (census, error) {
	scan := func(rows *sql.Rows, m *member) error { return rows.Scan(&m.id, &m.Name, &m.Standing) }
	people, err := collect(t, scan, "SELECT id, name, standing FROM main.people WHERE NOT is_stand_in ORDER BY name")
	if err != nil {
		return census{}, err
	}
	formerNames, err := marksByOwner[int64](t, "SELECT person, salt, hash FROM main.former_names")
	if err != nil {
		return census{}, err
	}
	c := census{byName: map[string]member{}}
	for _, m := range people {
		m.formerNames = formerNames[m.id]
		c.people = append(c.people, m)
		c.byName[m.Name] = m
	}
	c.removals, err = t.removals()
	return c, err
}

// find returns who someone from another census is in this one.
func (c census) find(other member) (_ member, found bool) {
	if m, found := c.byName[other.Name]; found {
		return m, true
	}
	who := identity(other.Name)
	renamed := slice.Filter(c.people, func(m member) bool { return m.formerNames.include(who) })
	// Two people may have had one name in turn. An id alone proves nothing, since it is given out again.
	if m, found := slice.Find(renamed, func(m member) bool { return m.id == other.id }); found {
		return m, true
	}
	if len(renamed) == 0 || c.hasRemoved(other.Name) {
		return member{}, false
	}
	return renamed[0], true
}

func (c census) hasRemoved(name string) bool {
	who := identity(name)
	for _, all := range c.removals {
		if all.include(who) {
			return true
		}
	}
	return false
}

// inheritFormerNames is for after a restore. Those who were here before it keep every name that they had then.
func (t tx) inheritFormerNames(before census) error {
	now, err := t.census()
	if err != nil {
		return err
	}
	return slice.Try(now.people, func(m member) error {
		earlier, found := before.find(m)
		if !found {
			return nil
		}
		former := earlier.formerNames
		if earlier.Name != m.Name {
			former = append(slices.Clone(former), newMark(earlier.Name))
		}
		return t.addFormerNames(m.Name, former...)
	})
}

// A seatKey names one seat at one game, in any copy of the database.
type seatKey struct {
	token string
	seat  int
}

type occupant struct {
	name      string
	isStandIn bool
	// sequence is the game's, and says which of two copies is the later.
	sequence int64
}

// A seating is the people of one database, and where they sat.
type seating struct {
	census
	seats map[seatKey]occupant
}

func (t tx) seating() (s seating, err error) {
	s.census, err = t.census()
	if err != nil {
		return s, err
	}
	s.seats, err = t.occupants()
	return s, err
}

func (s seating) isEmpty() bool {
	return len(s.people) == 0 && len(s.seats) == 0 && len(s.removals) == 0
}

func (t tx) occupants() (map[seatKey]occupant, error) {
	occupants := map[seatKey]occupant{}
	err := t.each(func(rows *sql.Rows) error {
		var (
			key seatKey
			o   occupant
		)
		err := rows.Scan(&key.token, &key.seat, &o.name, &o.isStandIn, &o.sequence)
		occupants[key] = o
		return err
	}, "SELECT token, seat, name, is_stand_in, sequence FROM seats JOIN games ON games.id = game JOIN people ON people.id = person")
	return occupants, err
}

// unseated returns those whose seats have since gone to stand-ins. Before format 4, a removal left no other sign.
func unseated(then, now map[seatKey]occupant) map[string]bool {
	names := map[string]bool{}
	for key, earlier := range then {
		later := now[key]
		if later.name != earlier.name && later.isStandIn && later.sequence >= earlier.sequence {
			names[earlier.name] = true
		}
	}
	return names
}
