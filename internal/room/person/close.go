package person

import (
	"slices"
	"strings"
	"sync"
)

// nicknames has a line for each given name: the name, and then what those who have it are often called.
const nicknames = `
barbara barb babs
charles charlie chuck
deborah debbie deb
dorothy dot dottie
edward ed eddie ted ned
eleanor ellie nell nora
elizabeth betty beth liz betsy bess libby
frances fran
francis frank
harold hal harry
henry hank harry
james jim jimmy
john jack johnny
joseph joe
katherine kathy kate kay kitty
catherine cathy kate kay kitty
lawrence larry
margaret peggy peg maggie marge meg
mary molly polly
michael mike
patricia pat patty trish
richard dick rich rick
robert bob bobby rob
sarah sally
susan sue susie
theodore ted
thomas tom tommy
virginia ginny ginger
william bill billy will`

var formalNames = sync.OnceValue(func() map[string][]string {
	formal := map[string][]string{}
	for line := range strings.Lines(strings.TrimSpace(nicknames)) {
		names := strings.Fields(line)
		for _, nickname := range names[1:] {
			formal[nickname] = append(formal[nickname], names[0])
		}
	}
	return formal
})

// IsNicknameFor reports whether those with a given name are often called something.
func IsNicknameFor(called, given string) bool {
	return slices.Contains(formalNames()[Fold(called)], Fold(given))
}

// couldMean compares two folded words.
func couldMean(one, other string) bool {
	if len(one) > len(other) {
		one, other = other, one
	}
	const (
		shortestStart = 3
		shortestSlip  = 4
	)
	isInitial := len(one) == 1
	switch {
	case one == other, slices.Contains(formalNames()[one], other), slices.Contains(formalNames()[other], one):
		return true
	case strings.HasPrefix(other, one):
		return isInitial || len(one) >= shortestStart
	}
	return len(one) >= shortestSlip && isOneSlip(one, other)
}

// isOneSlip reports whether one letter has been left out or changed, or two swapped.
func isOneSlip(shorter, longer string) bool {
	at := 0
	for at < len(shorter) && shorter[at] == longer[at] {
		at++
	}
	switch {
	case len(longer) == len(shorter)+1:
		return shorter[at:] == longer[at+1:]
	case len(longer) != len(shorter):
		return false
	case shorter[at+1:] == longer[at+1:]:
		return true
	}
	return shorter[at] == longer[at+1] && shorter[at+1] == longer[at] && shorter[at+2:] == longer[at+2:]
}
