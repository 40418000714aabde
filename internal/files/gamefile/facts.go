package gamefile

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"headtable/catalog"
	"headtable/internal/files/lazyregexp"
	"headtable/internal/slice"
)

var (
	fact        = lazyregexp.New(`(?i)^((?:number of )?players|(?:play(?:ing)? )?time|duration|length|ages?|(?:what )?you need|equipment|materials|kind|type)(?: ?[:=] *| [-–—] )(.+)$`)
	playersOnly = lazyregexp.New(`(?i)^(for )?\d+\D{0,9}\d* players\.?$`)
	numeral     = lazyregexp.New(`\b(\d{1,3}|` + strings.Join(numberWords, "|") + `)\b`)
	numberWords = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve")
	// advice is whatever follows the fact itself.
	advice  = lazyregexp.New(`\(|;|\bbest\b|\bideal|\bper\b.*`)
	orMore  = lazyregexp.New(`\+|\bor more|\band up|\bat least|\bmin|\bfrom \w+$`)
	anySize = lazyregexp.New(`\bany|\bteams?\b|\bpairs?\b`)
	length  = lazyregexp.New(`(\d+(?:\.\d+)?) ?(?:(h)(?:ou)?r?s?|m(?:in\w*)?)\b`)

	// kinds holds the words that show what a game is played with.
	kinds = []struct {
		section   catalog.Section
		equipment catalog.Equipment
		words     func() *regexp.Regexp
	}{
		{"cards", "cards", lazyregexp.New(`(?i)\b(cards?|deck|trumps?)\b`)},
		{"dice", "dice", lazyregexp.New(`(?i)\b(dice|die)\b`)},
		{"dominoes", "dominoes", lazyregexp.New(`(?i)\bdomino(e?s)?\b`)},
		{"board", "board", lazyregexp.New(`(?i)\b(board|pawns?|squares)\b`)},
		{"pencil", "paper", lazyregexp.New(`(?i)\b(pencils?|pens?|paper)\b`)},
	}
)

// readFacts takes what the finder needs from lines like "Players: 2-6", or the line under such a heading.
func (g *Game) readFacts(lines []line) {
	var all strings.Builder
	for i, l := range lines {
		text := l.Text
		all.WriteString(text + "\n")
		switch {
		case l.heading && i+1 < len(lines):
			text = strings.TrimSuffix(text, ":") + ": " + lines[i+1].Text
		case len(l.Cells) == 2:
			text = strings.TrimSuffix(l.Cells[0], ":") + ": " + l.Cells[1]
		case playersOnly().MatchString(text):
			text = "Players: " + text
		}
		if match := fact().FindStringSubmatch(text); match != nil {
			g.readFact(strings.ToLower(match[1]), strings.ToLower(match[2]))
		}
	}
	most := 0
	for _, kind := range kinds {
		if count := len(kind.words().FindAllStringIndex(all.String(), -1)); count > most {
			most = count
			g.Equipment = []catalog.Equipment{kind.equipment}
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

// stems are how the name of each kind of game begins, in the singular or the plural.
var stems = map[catalog.Section]string{
	"cards": "card", "dice": "dice", "dominoes": "domino", "board": "board", "pencil": "pencil", "party": "party",
}

// readFact keeps the first value of each fact.
func (g *Game) readFact(name, value string) {
	if name == "kind" || name == "type" {
		for _, section := range catalog.Sections() {
			if strings.HasPrefix(value, stems[section]) {
				g.Section = section
			}
		}
	}
	value = advice().Split(value, 2)[0]
	numbers := slice.Map(numeral().FindAllString(value, -1), func(word string) int { return readNumber(word, math.MaxInt) })
	switch {
	case len(numbers) == 0:
	case strings.HasSuffix(name, "players") && g.Players[0] == 0 && !anySize().MatchString(value):
		g.Players = [2]int{slices.Min(numbers), slices.Max(numbers)}
		if orMore().MatchString(value) {
			g.Players[1] = 0
		} else if strings.HasPrefix(value, "up to") {
			g.Players[0] = 1
		}
	case strings.HasPrefix(name, "age") && g.Age == 0:
		g.Age = numbers[0]
	case (strings.HasSuffix(name, "time") || name == "duration" || name == "length") && g.Minutes == 0:
		g.Minutes = minutesIn(value)
	}
}

// minutesIn adds up "1 hour 30 minutes", and takes the longer end of "20 min to 30 min".
func minutesIn(text string) int {
	var hours, minutes float64
	for _, match := range length().FindAllStringSubmatch(text, -1) {
		const aDay = 24 * 60
		n, _ := strconv.ParseFloat(match[1], 64)
		if match[2] == "h" {
			hours = min(n, aDay/60)
			minutes = 0
		} else {
			minutes = min(n, aDay)
		}
	}
	return int(60*hours + minutes)
}
