package speech

import (
	"regexp"
	"strings"
	"unicode"
)

// respellings are the game words that espeak-ng gets wrong, as it should say them.
var respellings = map[string]string{
	"en passant": "on pah-sahn", "pinochle": "pea-knuckle", "kalah": "kah-lah", "mancala": "mahn-kah-lah",
	"stadt": "shtaht", "fluss": "flooss", "sternhalma": "shtairn-hahl-mah", "dudo": "doo-doh", "pshaw": "shaw",
	"min": "minutes", "vs": "versus", "a to z": "eigh to zee",
	"1s": "ones", "2s": "twos", "3s": "threes", "4s": "fours", "5s": "fives", "6s": "sixes",
	"7s": "sevens", "8s": "eights", "9s": "nines", "10s": "tens", "0s": "zeros",
}

var (
	word     = regexp.MustCompile(`(?i)\b(en passant|a to z|\w+)\b`)
	between  = regexp.MustCompile(`(\d)[-–|](\d)`)
	faceCard = regexp.MustCompile(`\b[AKQJ][♠♥♦♣]`)
	ranks    = strings.NewReplacer("A", "ace", "K", "king", "Q", "queen", "J", "jack")
	numbered = regexp.MustCompile(`\bNo\. (\d)`)
	// Double brackets would make espeak-ng read phonemes, and angle brackets markup.
	signs = strings.NewReplacer("[", "(", "]", ")", "<", " ", ">", " ", "|", " ", "□", " ", "…", " ", "−", " minus ",
		"♠", " of spades", "♥", " of hearts", "♦", " of diamonds", "♣", " of clubs")
)

// sayable returns text as words that come out right, with nothing that espeak-ng would take for a command.
func sayable(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, strings.ToValidUTF8(text[:min(len(text), maxText)], ""))
	text = numbered.ReplaceAllString(between.ReplaceAllString(text, "$1 $2"), "number $1")
	text = faceCard.ReplaceAllStringFunc(text, ranks.Replace)
	return word.ReplaceAllStringFunc(signs.Replace(text), func(w string) string {
		// With a capital, Min is somebody's name.
		if said, found := respellings[strings.ToLower(w)]; found && w != "Min" {
			return said
		}
		return w
	})
}
