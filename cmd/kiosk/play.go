package main

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"headtable/internal/play"
	"headtable/internal/play/all"
	"headtable/internal/play/daily"
	"headtable/internal/play/puzzle"
	"headtable/internal/slice"
	"headtable/scorers"
)

type playCommand struct {
	Game  string  `arg:"" help:"The game's id or name."`
	Seed  *uint64 `help:"Decides every deal and roll." placeholder:"N"`
	Level string  `help:"gentle or strong (the default) for opponents; easy (the default), medium or hard for a puzzle." placeholder:"LEVEL"`
	Seats []int   `default:"0" help:"The seats that you play, counting from 0."`
	JSON  bool    `help:"Print a line of JSON for each decision."`
}

// A playLine is what is printed before each decision, and at the end.
type playLine struct {
	Seat    int         `json:"seat"`
	Hand    []string    `json:"hand"`
	Events  []playEvent `json:"events"`
	Legal   []play.Move `json:"legal,omitzero"`
	Hint    *playHint   `json:"hint,omitempty"`
	Totals  []int       `json:"totals,omitzero"`
	Winners []int       `json:"winners,omitzero"`
}

type playEvent struct {
	Seat int       `json:"seat"`
	Move play.Move `json:"move"`
}

type playHint struct {
	Move   play.Move `json:"move"`
	Reason string    `json:"reason"`
}

func (c *playCommand) Run(env *environment) error {
	game, err := c.start(env)
	if err != nil {
		return err
	}
	typed := bufio.NewScanner(os.Stdin)
	events := movesIn(game.Events())
	for !game.IsOver() {
		advice := game.Adviser()(context.Background())
		if seat := game.Turn(); game.IsPerson(seat) {
			line := playLine{Seat: seat, Events: events, Legal: game.Legal(), Hint: &playHint{advice.Move, advice.Reason}}
			if err := c.print(env, game, line); err != nil {
				return err
			}
			events = nil
			err = c.read(typed, game)
		} else {
			err = game.Apply(advice.Move)
		}
		if err != nil {
			return err
		}
		events = append(events, movesIn(game.Events())...)
	}
	return c.print(env, game, playLine{Seat: c.Seats[0], Events: events, Totals: game.Score().Totals, Winners: list(game.Winners())})
}

func (c *playCommand) start(env *environment) (*play.Game, error) {
	ids := slice.Map(all.Kinds(), func(kind play.Kind) string { return kind.ID })
	id := strings.ToLower(c.Game)
	if named, err := env.catalog.Lookup(c.Game); err == nil {
		id = named.ID
	}
	kind, canBePlayed := all.KindOf(id)
	if !canBePlayed {
		return nil, fmt.Errorf("%q cannot be played here; these can: %s", c.Game, strings.Join(ids, ", "))
	}
	most := max(kind.Seats, kind.MostPeople)
	if len(c.Seats) == 0 || slices.Min(c.Seats) < 0 || slices.Max(c.Seats) >= most {
		return nil, usageError{fmt.Errorf("--seats must be from 0 to %d in this game", most-1)}
	}
	options, err := c.options(kind)
	if err != nil {
		return nil, usageError{err}
	}
	setup := play.Setup{Seed: rand.Uint64(), Options: options}
	if c.Seed != nil {
		setup.Seed = *c.Seed
	}
	for seat := range max(kind.Seats, slices.Max(c.Seats)+1) {
		setup.Names = append(setup.Names, fmt.Sprint("Seat ", seat))
	}
	return play.Start(kind, setup, c.Seats, false)
}

var (
	opponentLevels = []string{play.GentleLevel, play.StrongLevel}
	puzzleLevels   = []string{string(puzzle.Easy), string(puzzle.Medium), string(puzzle.Hard)}
)

// options holds the level. One that is for opponents makes no difference to a game without any.
func (c *playCommand) options(kind play.Kind) (scorers.Rules, error) {
	level := cmp.Or(c.Level, play.StrongLevel)
	switch {
	case daily.IsPuzzle(kind.ID) && slices.Contains(puzzleLevels, level):
		return scorers.Rules{puzzle.LevelKey: level}, nil
	case !slices.Contains(opponentLevels, level):
		return nil, errors.New("--level must be gentle or strong, or for a puzzle easy, medium or hard")
	case kind.Gentle == nil:
		return scorers.Rules{}, nil
	}
	return scorers.Rules{play.Level.Key: level}, nil
}

func movesIn(events []play.Event) (moves []playEvent) {
	for _, e := range events {
		if !e.IsOutcome {
			moves = append(moves, playEvent{e.Seat, e.Move})
		}
	}
	return moves
}

// read makes the next move that is typed. A person may try again after a wrong one, but a program has gone astray.
func (c *playCommand) read(typed *bufio.Scanner, game *play.Game) error {
	for typed.Scan() {
		text := strings.Join(strings.Fields(typed.Text()), " ")
		if text == "" {
			continue
		}
		legal := game.Legal()
		if at := slices.IndexFunc(legal, func(move play.Move) bool { return strings.EqualFold(string(move), text) }); at >= 0 {
			return game.Apply(legal[at])
		}
		err := fmt.Errorf("%.40q is not a legal move; these are: %s", text, listMoves(legal))
		if c.JSON {
			return err
		}
		warn("%v", err)
	}
	return cmp.Or(typed.Err(), errors.New("the moves ended before the game did"))
}

func listMoves(moves []play.Move) string {
	texts := slice.Map(moves, func(move play.Move) string { return string(move) })
	return strings.Join(texts, ", ")
}

func (c *playCommand) print(env *environment, game *play.Game, line playLine) error {
	line.Hand = list(game.View(line.Seat).Pieces())
	line.Events = list(line.Events)
	if c.JSON {
		return json.NewEncoder(env.out).Encode(line)
	}
	lines := slice.Map(line.Events, func(e playEvent) string { return fmt.Sprintf("  Seat %d: %s", e.Seat, e.Move) })
	if game.IsOver() {
		return env.printLines(append(lines, fmt.Sprintf("Totals: %v. Winners: %v.", line.Totals, line.Winners)))
	}
	return env.printLines(append(lines,
		fmt.Sprintf("Seat %d holds: %s", line.Seat, strings.Join(line.Hand, " ")),
		fmt.Sprintf("Hint: %s. %s", line.Hint.Move, line.Hint.Reason),
		"Moves: "+listMoves(line.Legal)))
}
