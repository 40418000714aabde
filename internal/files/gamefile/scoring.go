package gamefile

import (
	"slices"
	"strconv"
	"strings"

	"headtable/catalog"
	"headtable/internal/files/lazyregexp"
	"headtable/internal/slice"
	"headtable/scorers"
	"headtable/scorers/pad"
)

var (
	figure = `(\d[\d,]*|` + strings.Join(numberWords[1:], "|") + `)`

	inPartners = lazyregexp.New(`\b(partners?|partnerships?|teams? of (two|2)|two teams)\b`)
	noPartners = lazyregexp.New(`\b(no|without) (partners|teams)\b`)
	lowWins    = lazyregexp.New(`\b(lowest|fewest|least|low)\b[^.\n]{0,40}\b(wins|winner)\b|\bwinner\b[^.\n]{0,40}\b(lowest|fewest)\b`)
	toTarget   = lazyregexp.New(`\b(?:first\b[^.\n]{0,30}\b(?:to|with)|play(?:ed|ing)? (?:up )?to|reach(?:es)?|game is) (?:reach |score |get )?` +
		`(?:a (?:total|score) of )?` + figure + `( points| or more| wins|[.,\n])`)
	forRounds = lazyregexp.New(`\b(?:after|play(?:ed)?(?: in| over)?|lasts|game (?:is|has)|consists of|there are) ` + figure + ` (?:rounds|hands|deals|holes)\b`)

	pointsCell = lazyregexp.New(`(?i)^(\+|[-−–] ?|minus )?(\d[\d,]*) ?(points?|pts?\.?)?( each| apiece)?$`)
	// A table of rounds or of players says what to deal or to meld, and not what scores.
	notItems    = lazyregexp.New(`(?i)\b(rounds?|players|minimum|deals?|hands?$|decks?)\b`)
	ofPoints    = lazyregexp.New(`(?i)\b(points?|pts|scores?|values?|worth|bonus|penalty)\b`)
	isPenalties = lazyregexp.New(`(?i)\b(penalty|penalties|costs?|lose)\b`)
)

// ReadScoring returns what the rules seem to say about keeping score. It is for staff to confirm.
func (g Game) ReadScoring() catalog.OwnScoring {
	var (
		s   catalog.OwnScoring
		all strings.Builder
	)
	for _, part := range g.Parts {
		for _, block := range part.Blocks {
			all.WriteString(block.Text + "\n")
			s.Items = addItems(s.Items, block.Rows)
		}
	}
	text := strings.ToLower(all.String())
	s.Partners = inPartners().MatchString(text) && !noPartners().MatchString(text)
	s.LowWins = lowWins().MatchString(text)
	if match := forRounds().FindStringSubmatch(text); match != nil {
		s.Rounds = readNumber(match[1], scorers.MaxEntries)
	} else if match := toTarget().FindStringSubmatch(text); match != nil {
		s.Target = readNumber(match[1], scorers.MaxScore)
	}
	return s
}

// readNumber returns 0 for one that is above most.
func readNumber(text string, most int) int {
	n, err := strconv.Atoi(strings.ReplaceAll(text, ",", ""))
	if err != nil {
		n = slices.Index(numberWords, text)
	}
	if n < 0 || n > most {
		return 0
	}
	return n
}

// addItems adds the rows of a table of things and their points, as far as the scorer takes them.
func addItems(items []scorers.Item, rows [][]string) []scorers.Item {
	column := pointsColumn(rows)
	if column < 0 {
		return items
	}
	for _, row := range rows {
		match := pointsCell().FindStringSubmatch(row[column])
		if match == nil {
			continue
		}
		item := scorers.Item{Name: strings.TrimSuffix(row[0], ":"), Points: readNumber(match[2], scorers.MaxScore)}
		if sign := match[1]; sign != "" && sign != "+" || sign == "" && isPenalties().MatchString(rows[0][column]) {
			item.Points = -item.Points
		}
		longer := append(slices.Clip(items), item)
		if _, err := (scorers.Setup{Scorer: pad.Itemized, Players: []string{"Anyone"}, Items: longer}).Resolve(); err == nil {
			items = longer
		}
	}
	return items
}

// pointsColumn returns the one column that is mostly points, or -1.
func pointsColumn(rows [][]string) int {
	if len(rows) < 2 || notItems().MatchString(strings.Join(rows[0], "\n")) {
		return -1
	}
	var columns []int
	for column := 1; column < len(rows[0]); column++ {
		if slices.ContainsFunc(rows, func(row []string) bool { return column >= len(row) }) {
			return -1
		}
		cells := slice.Map(rows, func(row []string) string { return row[column] })
		count := slice.Count(cells, pointsCell().MatchString)
		saysPoints := slices.ContainsFunc(cells, ofPoints().MatchString)
		hasNoHeading := pointsCell().MatchString(rows[0][column])
		if 2*count >= len(rows) && (saysPoints || hasNoHeading) {
			columns = append(columns, column)
		}
	}
	if len(columns) != 1 {
		return -1
	}
	return columns[0]
}
