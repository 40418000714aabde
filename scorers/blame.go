package scorers

import "errors"

// An Answer names the one number of an entry that a doubt or a refusal is about: a seat's, or one of its counts.
type Answer struct {
	Seat  Maybe
	Count string
}

// Doubt notes that one number of the entry being played is very unusual.
func (s Sheet) Doubt(about Answer, sentence string) {
	s.Line().Doubt = sentence
	s.Line().Blame = about
}

// A seatError refuses an entry for one seat's number.
type seatError struct {
	error
	seat int
}

// RefuseSeat returns a refusal that is about one seat's number.
func RefuseSeat(err error, seat int) error { return seatError{err, seat} }

func blameFor(err error) Answer {
	if blamed, isOneSeat := errors.AsType[seatError](err); isOneSeat {
		return Answer{Seat: Some(blamed.seat)}
	}
	return Answer{}
}
