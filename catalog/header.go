package catalog

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// header is the TOML at the top of a game's file; docs/game-files.md describes it.
type header struct {
	Name          string            `toml:"name"`
	Aliases       []string          `toml:"aliases"`
	SearchOnly    []string          `toml:"search_only"`
	Section       Section           `toml:"section"`
	Pitch         string            `toml:"pitch"`
	Needs         string            `toml:"needs"`
	Equipment     []Equipment       `toml:"equipment"`
	EquipmentFrom map[Equipment]int `toml:"equipment_from"`
	Players       [2]int            `toml:"players"`
	NotPlayers    []int             `toml:"not_players"`
	Minutes       int               `toml:"minutes"`
	Age           int               `toml:"age"`
	Seated        bool              `toml:"seated"`
	QuickHands    bool              `toml:"quick_hands"`
	Scorer        string            `toml:"scorer"`
	Sources       []string          `toml:"sources"`
	Related       map[string]string `toml:"related"`
}

const maxPlayers = 100

func parseHeader(source []byte) (h header, body []byte, err error) {
	rest, opened := bytes.CutPrefix(source, []byte("+++\n"))
	head, body, closed := bytes.Cut(rest, []byte("\n+++\n"))
	if !opened || !closed {
		return h, nil, errors.New("the file must start with a header between two +++ lines")
	}
	err = toml.NewDecoder(bytes.NewReader(head)).DisallowUnknownFields().Decode(&h)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		return h, nil, fmt.Errorf("unknown key %q", strings.Join(unknown.Errors[0].Key(), "."))
	}
	if err != nil {
		return h, nil, err
	}
	return h, body, h.check()
}

func (h header) check() error {
	switch {
	case h.Name == "" || h.Pitch == "" || h.Needs == "":
		return errors.New("name, pitch and needs are all required")
	case !slices.Contains(Sections(), h.Section):
		return fmt.Errorf("unknown section %q", h.Section)
	case h.Players[0] < 1 || h.Players[1] < h.Players[0] || h.Players[1] > maxPlayers:
		return fmt.Errorf("players must be the least and the most, from 1 to %d", maxPlayers)
	case h.Minutes < 1 || h.Age < 1:
		return errors.New("minutes and age must be 1 or more")
	}
	for _, item := range slices.AppendSeq(slices.Clone(h.Equipment), maps.Keys(h.EquipmentFrom)) {
		if !slices.Contains(AllEquipment(), item) {
			return fmt.Errorf("unknown equipment %q", item)
		}
	}
	return nil
}
