package gamefile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"headtable/catalog"
)

var (
	fact = regexp.MustCompile(`(?i)^((?:number of )?players|(?:play(?:ing)? )?time|duration|length|ages?|(?:what )?you need|equipment|materials|kind|type)(?: ?[:=] *| [-–—] )(.+)$`)
	// span is "2-6", "2 to 6", "2+" or "two or more".
	span        = regexp.MustCompile(`(\d{1,3})(?: ?(?:-|–|—|to|or) ?(\d{1,3})| ?(\+|or more|and up))?`)
	playersOnly = regexp.MustCompile(`(?i)^(for )?\d+\D{0,9}\d* players\.?$`)
	figures     = strings.NewReplacer("one", "1", "two", "2", "three", "3", "four", "4", "five", "5", "six", "6", "seven", "7", "eight", "8", "ten", "10")

	// kinds holds the words that show what a game is played with.
	kinds = []struct {
		section   catalog.Section
		equipment catalog.Equipment
		words     *regexp.Regexp
	}{
		{"cards", "cards", regexp.MustCompile(`(?i)\b(cards?|deck|trumps?)\b`)},
		{"dice", "dice", regexp.MustCompile(`(?i)\b(dice|die)\b`)},
		{"dominoes", "dominoes", regexp.MustCompile(`(?i)\bdomino(e?s)?\b`)},
		{"board", "board", regexp.MustCompile(`(?i)\b(board|pawns?|squares)\b`)},
		{"pencil", "paper", regexp.MustCompile(`(?i)\b(pencils?|pens?|paper)\b`)},
	}
)

// readFacts takes what the finder needs from lines like "Players: 2-6", or the line under such a heading.
func (g *Game) readFacts(lines []line) {
	var all strings.Builder
	for i, l := range lines {
		text := l.Text
		switch all.WriteString(text + "\n"); {
		case l.heading && i+1 < len(lines):
			text = strings.TrimSuffix(text, ":") + ": " + lines[i+1].Text
		case len(l.Cells) == 2:
			text = strings.TrimSuffix(l.Cells[0], ":") + ": " + l.Cells[1]
		case playersOnly.MatchString(text):
			text = "Players: " + text
		}
		if match := fact.FindStringSubmatch(text); match != nil {
			g.readFact(strings.ToLower(match[1]), strings.ToLower(match[2]))
		}
	}
	most := 0
	for _, kind := range kinds {
		if count := len(kind.words.FindAllStringIndex(all.String(), -1)); count > most {
			most, g.Equipment = count, []catalog.Equipment{kind.equipment}
		}
	}
	for _, kind := range kinds {
		if g.Section == "" && slices.Contains(g.Equipment, kind.equipment) {
			g.Section = kind.section
		}
	}
	if g.Section == "" {
		g.Section = "party"
	}
}

// readFact keeps the first value of each fact.
func (g *Game) readFact(name, value string) {
	if name == "kind" || name == "type" {
		for _, section := range catalog.Sections() {
			if strings.HasPrefix(value, string(section[:4])) {
				g.Section = section
			}
		}
	}
	match := span.FindStringSubmatch(value)
	if match == nil {
		match = span.FindStringSubmatch(figures.Replace(value))
	}
	if match == nil {
		return
	}
	least, _ := strconv.Atoi(match[1])
	most, _ := strconv.Atoi(match[2])
	switch most = max(least, most); {
	case strings.HasSuffix(name, "players") && g.Players[0] == 0:
		if g.Players = [2]int{least, most}; match[3] != "" {
			g.Players[1] = 0
		} else if strings.HasPrefix(value, "up to") {
			g.Players[0] = 1
		}
	case strings.HasPrefix(name, "age") && g.Age == 0:
		g.Age = least
	case (strings.HasSuffix(name, "time") || name == "duration" || name == "length") && g.Minutes == 0:
		if g.Minutes = most; strings.Contains(value, "hour") && !strings.Contains(value, "min") {
			g.Minutes *= 60
		}
	}
}
