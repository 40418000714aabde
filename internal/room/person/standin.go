package person

import (
	"fmt"
	"regexp"
)

var standIn = regexp.MustCompile(`^(Player|Team) [0-9]+$`)

// StandIn returns the name of a player who gave none.
func StandIn(seat int) string { return fmt.Sprintf("Player %d", seat+1) }

// IsStandIn reports whether name stands for nobody in particular.
func IsStandIn(name string) bool { return standIn.MatchString(name) }
