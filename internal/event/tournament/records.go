package tournament

import (
	"cmp"
	"slices"

	"headtable/internal/slice"
	"headtable/scorers"
)

// A Record is one player's results in a tournament, or in a season of them.
type Record struct {
	Played, Won, Tied int
	// Points are from the Scored games that had any written down.
	Points, Scored int
	// Missed counts the games that they were away for. Those are lost, with the Forfeit as their points.
	Missed, Forfeit int
}

// Plus returns two records as one.
func (r Record) Plus(other Record) Record {
	return Record{
		Played: r.Played + other.Played, Won: r.Won + other.Won, Tied: r.Tied + other.Tied,
		Points: r.Points + other.Points, Scored: r.Scored + other.Scored,
		Missed: r.Missed + other.Missed, Forfeit: r.Forfeit + other.Forfeit,
	}
}

func (r *Record) add(o Outcome, side int) {
	r.Played++
	switch {
	case !slices.Contains(o.Winners, side):
	case len(o.Winners) == 1:
		r.Won++
	default:
		r.Tied++
	}
	if o.Points != nil {
		r.Points += o.Points[side]
		r.Scored++
	}
}

// Games counts the games that were played or missed.
func (r Record) Games() int { return r.Played + r.Missed }

// MostGames returns the most games in any of the records.
func MostGames(records []Record) int { return slice.Most(records, Record.Games) }

// wins counts a tie as half a win.
func (r Record) wins() float64 { return float64(r.Won) + float64(r.Tied)/2 }

// Share returns the part of their games that they won.
func (r Record) Share() float64 { return r.wins() / float64(max(1, r.Games())) }

// Average returns their points in a game. One that was played with no points written down counts as their usual.
func (r Record) Average() float64 {
	// There is only one division, so that equal averages are equal to the last bit.
	points := float64(r.Points)*float64(r.Played) + float64(r.Forfeit)*float64(r.Scored)
	return points / float64(max(1, r.Scored*r.Games()))
}

// A measure says how well a player did, among those who are still level with them. More is better.
type measure func(player int, level []int) float64

// Places ranks records under a tournament's rules, as [PlacesGoBy] explains. Ties share a place.
// The outcomes say who beat whom, and may be nil.
func Places(records []Record, outcomes []Outcome, rules scorers.Rules) []int {
	groups := [][]int{scorers.UpTo(len(records))}
	for _, by := range measures(records, outcomes, rules) {
		var finer [][]int
		for _, level := range groups {
			finer = append(finer, by.split(level)...)
		}
		groups = finer
	}
	places := make([]int, len(records))
	place := 1
	for _, level := range groups {
		for _, player := range level {
			places[player] = place
		}
		place += len(level)
	}
	return places
}

// split parts some players into groups that are level by the measure, the best first.
func (by measure) split(level []int) (groups [][]int) {
	if len(level) == 1 {
		return [][]int{level}
	}
	marks := map[int]float64{}
	for _, player := range level {
		marks[player] = by(player, level)
	}
	slices.SortFunc(level, func(a, b int) int { return cmp.Compare(marks[b], marks[a]) })
	for i, player := range level {
		if i == 0 || marks[player] != marks[level[i-1]] {
			groups = append(groups, nil)
		}
		last := len(groups) - 1
		groups[last] = append(groups[last], player)
	}
	return groups
}

// measures returns what the places go by, in order.
func measures(records []Record, outcomes []Outcome, rules scorers.Rules) []measure {
	most := MostGames(records)
	regular := func(player int, _ []int) float64 { return min(1, float64(2*records[player].Games()/max(1, most))) }
	share := func(player int, _ []int) float64 { return records[player].Share() }
	wins := func(player int, _ []int) float64 { return records[player].wins() }
	points := func(player int, _ []int) float64 { return records[player].merit(rules.IsOn("low_wins")) }
	meetings := func(player int, level []int) float64 { return float64(headToHead(player, level, outcomes)) }

	byMeetings := rules.Is("tie_break", "head-to-head")
	switch byPoints := rules.Is("rank", "points"); {
	case byPoints && byMeetings:
		return []measure{regular, points, meetings, share, wins}
	case byPoints:
		return []measure{regular, points, share, wins, meetings}
	case byMeetings:
		return []measure{regular, share, wins, meetings, points}
	}
	return []measure{regular, share, wins, points, meetings}
}

// merit is higher for better points. Having none is worst.
func (r Record) merit(lowWins bool) float64 {
	switch {
	case r.Scored == 0:
		return -2 * scorers.MaxScore
	case lowWins:
		return -r.Average()
	}
	return r.Average()
}

// headToHead returns how often a player beat any of some rivals, less how often they were beaten by them.
func headToHead(player int, rivals []int, outcomes []Outcome) (lead int) {
	for _, o := range outcomes {
		own := slices.IndexFunc(o.Sides, func(side []int) bool { return slices.Contains(side, player) })
		if own < 0 {
			continue
		}
		for side, players := range o.Sides {
			for _, other := range players {
				if slices.Contains(rivals, other) {
					lead += o.winsOf(own) - o.winsOf(side)
				}
			}
		}
	}
	return lead
}

func (o Outcome) winsOf(side int) int {
	if slices.Contains(o.Winners, side) {
		return 1
	}
	return 0
}

// PlacesGoBy says how a tournament's [Places] are worked out.
func PlacesGoBy(rules scorers.Rules) []string {
	byPoints := rules.Is("rank", "points")
	sentences := []string{"Places go by the share of games won, and then by wins."}
	if byPoints {
		sentences = []string{"Places go by total points."}
	}
	switch byMeetings := rules.Is("tie_break", "head-to-head"); {
	case byPoints && byMeetings:
		sentences = append(sentences, "A tie goes by who beat whom, and then by games won.")
	case byPoints:
		sentences = append(sentences, "A tie goes by games won, and then by who beat whom.")
	case byMeetings:
		sentences = append(sentences, "A tie goes by who beat whom, and then by points per game.")
	default:
		sentences = append(sentences, "A tie goes by points per game, and then by who beat whom.")
	}
	if rules.IsOn("low_wins") {
		sentences = append(sentences, "The fewest points are best.")
	}
	sentences = append(sentences, "A tied game is half a win.")
	if byPoints {
		sentences = append(sentences, "A turn at sitting out scores your own average.")
	} else {
		sentences = append(sentences, "A turn at sitting out costs nothing.")
	}
	return append(sentences, "A game that is missed by coming late or leaving early counts as lost.")
}

// SeasonGoesBy is [PlacesGoBy] for the records of many tournaments.
func SeasonGoesBy(rules scorers.Rules) []string {
	sentences := []string{"Places go by the share of games won, then by wins, and then by points per game."}
	if rules.Is("rank", "points") {
		sentences = []string{"Places go by points per game, and then by games won."}
	}
	if rules.IsOn("low_wins") {
		sentences = append(sentences, "The fewest points are best.")
	}
	return append(sentences, "A tied game is half a win.", "Anyone with under half as many games as the most comes after the rest.")
}
