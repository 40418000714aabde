package cards

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"headtable/internal/piece"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// A contract is a winning bid in Bridge or Five Hundred.
type contract struct {
	level int
	// strain is the letter of the trump suit, or noTrump.
	strain byte
}

const noTrump = 'N'

var contractCode = regexp.MustCompile(`^(\d{1,2}) ?(C|D|H|S|NT?)$`)

func parseContract(text string, least, most int) (contract, error) {
	if match := contractCode.FindStringSubmatch(strings.ToUpper(strings.TrimSpace(text))); match != nil {
		level, _ := strconv.Atoi(match[1]) // it is one or two digits
		if least <= level && level <= most {
			return contract{level, match[2][0]}, nil
		}
	}
	return contract{}, fmt.Errorf(`"contract" must be a number from %d to %d and then C, D, H, S or NT`, least, most)
}

func (c contract) String() string {
	if c.strain == noTrump {
		return fmt.Sprintf("%d no-trump", c.level)
	}
	return words.Count(c.level, piece.SuitNoun(c.strain))
}

// needsTwoPairs refuses any other way of sharing the seats.
func needsTwoPairs(s scorers.Setup) error {
	if s.Teams != nil && (len(s.Teams) != 2 || len(s.Teams[0]) != 2) {
		return errors.New("this game is played by two pairs of partners")
	}
	return nil
}
