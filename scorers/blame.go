package scorers

import "errors"

// An Answer names one number of an entry: a seat's, or one of its counts.
type Answer struct {
	Seat  Maybe
	Count string
}

// doubt notes that one number of the entry being played is very unusual.
func (m *Match) doubt(about Answer, sentence string) {
	m.line().Doubt = sentence
	m.line().Blame = about
}

// A seatError refuses an entry for one seat's number.
type seatError struct {
	error
	seat int
}

func blameFor(err error) Answer {
	if blamed, isOneSeat := errors.AsType[seatError](err); isOneSeat {
		return Answer{Seat: Some(blamed.seat)}
	}
	return Answer{}
}
