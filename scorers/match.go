package scorers

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// A Match is a game as its entries leave it.
type Match struct {
	Setup
	// Sides names the totals: a player each, or a team.
	Sides    []string
	Totals   []int
	Finished bool
	// Winners index Totals, and are empty until the game is finished.
	Winners []int
	LowWins bool
	// Remark is anything more to say of the result, such as a skunk.
	Remark string
	// Lines holds what came of each entry.
	Lines []Line

	scorer  *Scorer
	referee referee
	// teams holds the seats of each side, and here marks the seats that are taken.
	teams [][]int
	here  []bool
	// The game ends at a target, or after a length in hands or rounds. The other of the two is 0.
	target, length int
	// rounds counts the hands or rounds that are complete, and dealer is the seat to deal the next.
	rounds, dealer int
	// unranked are sides that come last for having no score yet.
	unranked []int
	// lasted, if set, ranks sides ahead of their totals: the more, the better.
	lasted []int
	// tieBreak, if set, ranks sides whose totals are level.
	tieBreak []int
	entries  []Entry
}

// A Line is what one entry did.
type Line struct {
	// Points is the change to each total. It is nil if the entry changed none.
	Points []Maybe
	// Refused is why the entry is impossible. It was skipped.
	Refused error
	// Doubt is a sentence about an entry that is possible but very unusual.
	Doubt string
	// Blame is the number that the doubt or the refusal is about, if it is about only one.
	Blame Answer
	// Marks, if the entry changed no total, may hold a word or two for each side, such as "Bid 3".
	Marks []string

	// Words are made only when asked for, since most replays show none.
	working func() string
}

// Working explains the entry's arithmetic in a sentence or two.
func (l Line) Working() string {
	if l.working == nil {
		return ""
	}
	return l.working()
}

var (
	errOver    = errors.New("the game is already over")
	errTooLong = fmt.Errorf("a game can have at most %d entries", MaxEntries)
)

// Replay plays the entries in order. An impossible entry is skipped, with the
// reason in its [Line]; the error is for a bad set-up.
func Replay(setup Setup, entries []Entry) (*Match, error) {
	setup, err := setup.Resolve()
	if err != nil {
		return nil, err
	}
	return replayUpTo(setup, entries, len(entries)), nil
}

// After returns the game as it stood after its first few entries. A replay of
// only those would not know who was still to arrive.
func (m *Match) After(entries int) *Match {
	if entries == len(m.Lines) {
		return m
	}
	return replayUpTo(m.Setup, m.entries, entries)
}

func replayUpTo(setup Setup, entries []Entry, end int) *Match {
	m := &Match{
		Setup: setup, Sides: setup.SideNames(), Lines: make([]Line, 0, end),
		scorer: Lookup(setup.Game), teams: setup.SideSeats(), length: setup.Rules.number("hands"), entries: entries,
	}
	m.Totals = make([]int, len(m.Sides))
	if m.length == 0 {
		m.target = setup.Rules.number("target")
	}
	m.seatEveryone()
	if seats := m.seated(); len(seats) > 0 {
		m.dealer = slices.Max(seats) // so that the first seat plays first
	}
	m.referee = m.scorer.start(m)
	for i := range end {
		m.Lines = append(m.Lines, Line{})
		if err := m.play(&entries[i]); err != nil {
			m.Lines[i] = Line{Refused: err, Blame: blameFor(err)}
		}
	}
	return m
}

// preferTarget is for a game that usually has a set length. There, a target takes the place of that.
func (m *Match) preferTarget() {
	m.target = m.Rules.number("target")
	if m.target > 0 {
		m.length = 0
	}
}

// Ending returns the score that ends the game, or how many hands or rounds it has. Either may be 0.
func (m *Match) Ending() (target, length int) { return m.target, m.length }

func (m *Match) play(e *Entry) error {
	switch {
	case len(m.Lines) > MaxEntries:
		return errTooLong
	case m.Finished:
		return errOver
	case e.End:
		return m.end(e)
	case e.Adjust != nil || e.Note != "":
		return m.adjust(e)
	case (e.Arrives.Set || e.On.Set) && m.scorer.Takes("on"):
		return m.arrive(e)
	case e.Leaves.Set && m.scorer.Takes("on"):
		return m.leave(e)
	}
	return m.referee.play(e)
}

// A stopper is a referee with something to add when a game is ended early.
type stopper interface{ stop() }

func (m *Match) end(e *Entry) error {
	if err := e.only("end"); err != nil {
		return err
	}
	m.explain(func() string { return "The game was ended here." })
	if referee, hasSay := m.referee.(stopper); hasSay {
		referee.stop()
	}
	m.finish()
	return nil
}

func (m *Match) line() *Line { return &m.Lines[len(m.Lines)-1] }

// explain gives the entry being played its working. The function runs later, so
// it must read nothing that the game goes on to change.
func (m *Match) explain(working func() string) { m.line().working = working }

// score adds points to the totals, as the result of the entry being played. It keeps the list.
func (m *Match) score(points []Maybe) {
	for side, p := range points {
		m.Totals[side] += p.N
		if p.N == 0 && !m.isPlaying(side) {
			points[side] = Maybe{}
		}
	}
	m.line().Points = points
}

// award is score for one side.
func (m *Match) award(side, points int) {
	each := make([]Maybe, len(m.Totals))
	each[side] = Some(points)
	m.score(each)
}

// endRound counts a complete hand or round, and sees whether it was the last.
func (m *Match) endRound() {
	m.countRound()
	m.referee.settle()
}

func (m *Match) countRound() {
	m.rounds++
	m.dealer = m.nextSeat(m.dealer)
}

func (m *Match) nobodyScores(why string) {
	m.score(Each(make([]int, len(m.Totals))...).Each)
	m.explain(func() string { return why })
}

// void plays a hand in which nobody scores.
func (m *Match) void(e *Entry, working string) error {
	if err := e.only("draw"); err != nil {
		return err
	}
	m.nobodyScores(working)
	m.endRound()
	return nil
}

// oneEach returns a point for each of some sides.
func (m *Match) oneEach(sides []int) []Maybe {
	points := make([]Maybe, len(m.Totals))
	for _, side := range sides {
		points[side] = Some(1)
	}
	return points
}

// checkScore refuses points that the side cannot be given.
func (m *Match) checkScore(side, points int) error {
	if points < -MaxScore || points > MaxScore {
		return errors.New("a score can have at most 7 digits")
	}
	// Only a 32-bit machine can get this far.
	if total := m.Totals[side]; total > math.MaxInt/2 || total < math.MinInt/2 {
		return errors.New("the total is too large to count")
	}
	return nil
}

// reached reports whether the game has run its length, or a total is at or above the target.
func (m *Match) reached() bool {
	return m.length > 0 && m.rounds >= m.length || m.target > 0 && m.highest() >= m.target
}

// highest returns the highest total at the table.
func (m *Match) highest() int {
	highest := math.MinInt
	for side, total := range m.Totals {
		if m.isPlaying(side) {
			highest = max(highest, total)
		}
	}
	return highest
}

// settle ends the game at its target. A referee with another ending has its own.
func (m *Match) settle() {
	if m.reached() {
		m.conclude()
	}
}

// conclude finishes the game, unless it is tied and the table plays on.
func (m *Match) conclude() {
	if !m.Rules.is("ties", "play-on") || len(m.Leaders()) == 1 {
		m.finish()
	}
}

// finish ends the game in favour of whoever is first. A tie is a shared win.
func (m *Match) finish() {
	if referee, hasSay := m.referee.(crowner); hasSay {
		m.finishFor(referee.champions()...)
		return
	}
	m.finishFor(m.Leaders()...)
}

// A crowner is a referee whose winners are not simply those in first place.
type crowner interface{ champions() []int }

func (m *Match) finishFor(winners ...int) {
	m.Winners = winners
	m.Finished = true
}
