package words

import (
	"errors"
	"io"
	"log/slog"
	"os/exec"
)

// A plainError says in our own words what the system said in its own.
type plainError struct {
	text  string
	cause error
}

// Plainly returns an error that shows only text. Its cause is kept for the log, and for [errors.Is].
func Plainly(text string, cause error) error { return &plainError{text, cause} }

func (e *plainError) Error() string { return e.text }

func (e *plainError) Unwrap() error { return e.cause }

// LogValue implements [slog.LogValuer].
func (e *plainError) LogValue() slog.Value { return slog.StringValue(e.text + ": " + e.cause.Error()) }

// Sentence turns an error into a sentence for the screen. What the system says of itself never gets there.
func Sentence(err error) string {
	if plain, isPlain := errors.AsType[*plainError](err); isPlain {
		return Capital(plain.text) + "."
	}
	if isTheSystems(err) {
		return "Something went wrong inside the kiosk; try again, and restart it if that does not help."
	}
	return Capital(err.Error()) + "."
}

// systemError is what the errors of files, sockets and the kernel have in common.
type systemError interface {
	error
	Timeout() bool
}

func isTheSystems(err error) bool {
	_, fromSystem := errors.AsType[systemError](err)
	_, fromProgram := errors.AsType[*exec.ExitError](err)
	return fromSystem || fromProgram || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}
