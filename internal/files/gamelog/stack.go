package gamelog

import (
	"bytes"
	"compress/flate"
	"encoding/gob"
)

// A Stack holds very many logs in little memory, by keeping them as packed text.
type Stack struct {
	packed        bytes.Buffer
	packer        *flate.Writer
	encoder       *gob.Encoder
	logs, entries int
}

// NewStack returns an empty one.
func NewStack() *Stack {
	s := &Stack{}
	s.packer, _ = flate.NewWriter(&s.packed, flate.BestSpeed) // only a bad level fails
	s.encoder = gob.NewEncoder(s.packer)
	return s
}

// Add puts a log after the others.
func (s *Stack) Add(log Log) error {
	var text bytes.Buffer
	if err := log.Write(&text); err != nil {
		return err
	}
	s.logs++
	s.entries += len(log.Entries)
	return s.encoder.Encode(text.Bytes())
}

// Size returns the number of logs and entries together.
func (s *Stack) Size() int { return s.logs + s.entries }

// Each calls use for every log in order, until one fails.
func (s *Stack) Each(use func(Log) error) error {
	if err := s.packer.Flush(); err != nil {
		return err
	}
	unpacker := flate.NewReader(bytes.NewReader(s.packed.Bytes()))
	decoder := gob.NewDecoder(unpacker)
	for range s.logs {
		var text []byte
		if err := decoder.Decode(&text); err != nil {
			return err
		}
		log, err := Read(bytes.NewReader(text))
		if err != nil {
			return err
		}
		if err := use(log); err != nil {
			return err
		}
	}
	return nil
}
