package speech

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// respellings are the words that both programs get wrong, as they should say them.
var respellings = map[string]string{
	"pinochle": "pea-knuckle", "pinochles": "pea-knuckles", "dix": "deece", "pshaw": "shaw", "min": "minutes", "vs": "versus",
	"1s": "ones", "2s": "twos", "3s": "threes", "4s": "fours", "5s": "fives", "6s": "sixes",
	"7s": "sevens", "8s": "eights", "9s": "nines", "10s": "tens", "0s": "zeros",
}

var espeakRespellings = map[string]string{
	"en passant": "on pah-sahn", "kalah": "kah-lah", "mancala": "mahn-kah-lah", "stadt": "shtaht", "fluss": "flooss",
	"sternhalma": "shtairn-hahl-mah", "dudo": "doo-doh", "a to z": "eigh to zee",
}

// Flite always guesses the same way at a word with two pronunciations. These are the ones that the kiosk means.
var fliteRespellings = map[string]string{
	"bunco": "bunk oh", "buncos": "bunk ohs", "en passant": "on pa sahn", "kalah": "kah lah", "mancala": "mahn kala",
	"botticelli": "botta chelly", "nullo": "null oh", "misere": "mih zair", "slapjack": "slap jack", "dudo": "doo doe",
	"rummikub": "rummy cube", "a to z": "aye to zee", "wi-fi": "why fye",
	"lead": "leed", "leads": "leeds", "lives": "lyves", "read to": "reed to", "read aloud": "red aloud",
}

var (
	word     = regexp.MustCompile(`(?i)\b(en passant|a to z|wi-fi|read to|read aloud|\w+)\b`)
	between  = regexp.MustCompile(`(\d)[-–|](\d)`)
	faceCard = regexp.MustCompile(`\b[AKQJ][♠♥♦♣]`)
	ranks    = strings.NewReplacer("A", "ace", "K", "king", "Q", "queen", "J", "jack")
	numbered = regexp.MustCompile(`\bNo\. (\d)`)
	// A long run of digits would take flite seconds, and hundreds of megabytes.
	longWord = regexp.MustCompile(`\S{24}`)
	// Double brackets would make espeak-ng read phonemes, and angle brackets markup.
	signs = strings.NewReplacer("[", "(", "]", ")", "<", " ", ">", " ", "|", " ", "□", " ", "●", " ", "…", " ", "−", " minus ",
		"&", " and ", "×", " times ", "+", " plus ", "½", " and a half ", "’", "'", "“", "", "”", "",
		"♠", " of spades", "♥", " of hearts", "♦", " of diamonds", "♣", " of clubs")

	sentenceEnd = regexp.MustCompile(`[.!?]['")]* +`)
)

// sentences returns text as words that come out right, with nothing that a program would take for a command.
func sentences(text string) (all []string) {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, strings.ToValidUTF8(text[:min(len(text), maxText)], ""))
	text = numbered.ReplaceAllString(between.ReplaceAllString(text, "$1 $2"), "number $1")
	text = signs.Replace(faceCard.ReplaceAllStringFunc(text, ranks.Replace))
	text = respelled(longWord.ReplaceAllString(text, "$0 "), respellings)
	for text = strings.TrimSpace(text); text != ""; {
		end := sentenceLength(text)
		all = append(all, strings.TrimSpace(text[:end]))
		text = text[end:]
	}
	return all
}

// sentenceLength also parts a sentence that is too long to be made at once.
func sentenceLength(text string) int {
	const longest = 200
	if stop := sentenceEnd.FindStringIndex(text); stop != nil && stop[1] <= longest {
		return stop[1]
	}
	if len(text) <= longest {
		return len(text)
	}
	return strings.LastIndexByte(text[:longest], ' ') + 1
}

func respelled(text string, as map[string]string) string {
	return word.ReplaceAllStringFunc(text, func(w string) string {
		// With a capital, Min is somebody's name.
		if said, found := as[strings.ToLower(w)]; found && w != "Min" {
			return said
		}
		return w
	})
}

func forEspeak(text string) string { return respelled(text, espeakRespellings) }

// forFlite also takes off accents, since flite would drop their letters too.
func forFlite(text string) string {
	text = strings.NewReplacer("José", "Hosay", "é ", "ay ", "ñ", "ny").Replace(text)
	text = strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return -1
		}
		return r
	}, norm.NFD.String(text))
	return respelled(text, fliteRespellings)
}
