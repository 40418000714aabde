package tournament

import (
	"fmt"
	"slices"

	"headtable/catalog"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/screens/score"
	"headtable/display/internal/screens/score/styles"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/event/schedule"
	"headtable/internal/event/tournament"
	"headtable/internal/files/gamelog"
	"headtable/scorers"
)

// welcome offers the ways to begin.
type welcome struct {
	club *club
	last activity.Last
}

func (c *club) welcome(last activity.Last) { c.nav.Push(&welcome{c, last}) }

// Refresh implements [app.Refresher]: once a tournament has begun, there is nothing to offer.
func (w *welcome) Refresh() {
	if w.club.isRunning() {
		w.club.nav.Back()
	}
}

func (w *welcome) View(f *ui.Frame) {
	c := w.club
	buttons := []ui.Button{{Label: "New tournament", Detail: "For 4 to 48 players", Ink: scene.Primary, Do: c.askGame}}
	if w.last.Scorer != nil {
		again := func() { c.gather(w.last.For, w.last.Rules, w.last) }
		detail := fmt.Sprintf("%s, %d players", c.gameName(w.last.For), len(w.last.Players))
		buttons = slices.Insert(buttons, 0, ui.Button{Label: "Same as last time", Detail: detail, Ink: scene.Accent, Do: again})
		buttons = append(buttons, ui.Button{Label: "The season", Detail: "Standings for the year", Ink: scene.Tile, Do: c.chooseSeason})
	}
	body := f.Beside(f.Draw(ui.Bars{Title: title}), picture.Trophy())
	if len(buttons) == 1 {
		f.Message(body.CutTop(body.H*0.65, f.Gap), "The kiosk seats everyone, rings each round and keeps the standings.")
	}
	f.BigChoices(body, buttons...)
}

// A format is a way of making up the tables.
type format struct {
	label, name string
	// seats is the number at a table.
	seats int
}

var formats = []format{
	{"Partners change", "partners", 4},
	{"Fixed pairs", "pairs", 4},
	{"Singles, 2 to a table", "singles", 2},
	{"Singles, 3 to a table", "singles", 3},
	{"Singles, 4 to a table", "singles", 4},
}

// teams returns the seats that score together at one table.
func (f format) teams() [][]int {
	if f.name == "singles" {
		return scorers.Deal(f.seats, f.seats)
	}
	return scorers.Deal(f.seats, 2)
}

// formatsFor returns those in which a game can be played.
func formatsFor(game *catalog.Game) []format {
	if _, isScored := styles.StyleOf(game.Scorer); !isScored {
		return nil
	}
	setup := score.LogFor(game).Setup
	return slices.DeleteFunc(slices.Clone(formats), func(f format) bool { return !score.Suits(setup, f.seats, f.teams()) })
}

// usualGames are those most often played in tournaments.
var usualGames = []string{"euchre", "cribbage", "bridge", "pinochle", "five-hundred", "hearts", "spades", "dominoes"}

func (c *club) askGame() {
	var buttons []ui.Button
	for _, game := range styles.Ranked(c.room.Catalog.Games(), usualGames) {
		if len(formatsFor(game)) > 0 {
			buttons = append(buttons, ui.Answer(ui.GameName(game.Name), func() { c.askFormat(game) }))
		}
	}
	dialog.Choose(c.nav, "Which game?", buttons...)
}

func (c *club) askFormat(game *catalog.Game) {
	var buttons []ui.Button
	for _, f := range formatsFor(game) {
		rules := scorers.Rules{"format": f.name, "table": f.seats, "low_wins": lowWins(game, f)}
		buttons = append(buttons, ui.Answer(f.label, func() { c.askMovement(game, rules) }))
	}
	if len(buttons) == 1 {
		buttons[0].Do()
		return
	}
	dialog.Pick(c.nav, "Who plays together?", buttons...)
}

// lowWins asks the game's own scorer.
func lowWins(game *catalog.Game, f format) bool {
	log := score.LogFor(game)
	log.Players = slices.Repeat([]string{"Anyone"}, f.seats)
	log.Teams = f.teams()
	match, err := log.Replay()
	return err == nil && match.LowWins
}

func (c *club) askMovement(game *catalog.Game, rules scorers.Rules) {
	answer := func(label, movement string) ui.Button {
		return ui.Answer(label, func() {
			rules["movement"] = movement
			c.askRank(game, rules)
		})
	}
	dialog.Pick(c.nav, "Who goes where?", answer("By a schedule", "schedule"), answer("Winners move up", "progressive"))
}

func (c *club) askRank(game *catalog.Game, rules scorers.Rules) {
	answer := func(label, rank string) ui.Button {
		return ui.Answer(label, func() {
			rules["rank"] = rank
			c.askRounds(game, rules)
		})
	}
	dialog.Pick(c.nav, "What decides the places?", answer("Games won", "wins"), answer("Total points", "points"))
}

func (c *club) askRounds(game *catalog.Game, rules scorers.Rules) {
	const usual = 6
	c.nav.Push(&dialog.Numbering{
		Nav: c.nav, Title: "How many rounds?", Prompt: "Rounds to play", Least: 1, Most: schedule.MostRounds, Number: ui.Offer(usual),
		Done: func(rounds int) {
			rules["rounds"] = rounds
			c.gather(game.ID, rules, activity.Last{})
		},
	})
}

func (c *club) gather(gameID string, rules scorers.Rules, last activity.Last) {
	how := score.Gathering{Chosen: last.Players, Opening: last.KeepTables, Objection: objection, Note: "Tap everyone. The kiosk seats them."}
	if rules["format"] == "pairs" {
		how.Note = "Tap partners one after the other."
	}
	c.launcher.GatherFor(gamelog.Log{Setup: scorers.Setup{Scorer: tournament.Scorer, Rules: rules}, For: gameID}, how)
}

func objection(setup scorers.Setup) string {
	if setup.Rules["format"] == "pairs" && len(setup.Players)%2 == 1 {
		return "Fixed pairs need an even number of players."
	}
	return ""
}
