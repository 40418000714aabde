package staff

import (
	"fmt"
	"os"
	"strings"

	"headtable/display/internal/screens/shared/dialog"
	"headtable/internal/files/gamefile"
	"headtable/internal/room"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
)

// The lists offer files that cannot be read too, so that staff are told why rather than left to wonder.
var (
	nameFiles = []string{".xlsx", ".csv", ".tsv", ".txt", ".vcf", ".docx", ".xls", ".ods"}
	gameFiles = []string{".docx", ".txt", ".md", ".markdown", ".doc", ".rtf", ".odt"}
)

const mayPull = "A stick may be pulled out now."

// foundGames is what a file would add, with notes on what it would not.
type foundGames struct {
	plan  []room.Addition
	notes []string
}

func (s *Area) addGames() {
	keeper := s.room.Keeper
	now := s.room.Room
	read := func(file *os.File) (foundGames, error) {
		games, notes, err := gamefile.Read(file)
		if err != nil {
			return foundGames{}, err
		}
		plan, err := keeper.Plan(now, games)
		return foundGames{plan, notes}, err
	}
	pickFile(s, "Word or text file", gameFiles, read, func(found foundGames) {
		preview := func() { s.previewGames(found.plan, 0) }
		if len(found.plan) == 1 && found.notes == nil {
			preview()
			return
		}
		text := fmt.Sprintf("The file holds %s. %s", words.Count(len(found.plan), "game"), strings.Join(found.notes, " "))
		dialog.Ask(s.nav, "Add a game", text, dialog.Answer{Label: "See the first", Do: preview})
	})
}

// previewGames shows each game as residents will see it, and adds those that staff approve.
func (s *Area) previewGames(plan []room.Addition, added int) {
	if len(plan) == 0 {
		dialog.Tell(s.nav, words.Count(added, "game")+" added", "To hide a game, or put it on Home, look under Games. "+mayPull)
		return
	}
	game := plan[0]
	about := dialog.Paragraphs(game.Name, game.Remark(), "It will be under "+words.Capital(string(game.Section))+".")
	add := func(scored room.Game) {
		s.change(func(k room.Keeper) error { return k.SaveScoring(scored) }, func() { s.previewGames(plan[1:], added+1) })
	}
	answers := []dialog.Answer{{Label: "Add it", Do: func() { s.askScoring(game.Game, add) }}}
	if len(plan) > 1 {
		answers = append([]dialog.Answer{{Label: "Skip", Do: func() { s.previewGames(plan[1:], added) }}}, answers...)
	}
	dialog.Show(s.nav, "Add this game?", append([]rich.Part{about}, game.Rules()...), answers...)
}
