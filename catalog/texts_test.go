package catalog_test

import (
	"errors"
	"strings"
	"testing"

	"headtable/catalog"
	"headtable/internal/art/lesson"
	"headtable/internal/testing/must"
	"headtable/internal/testing/spelling"
	"headtable/internal/testing/testgames"
)

func TestRulesAndLessonsAreSpelledRight(t *testing.T) {
	games, err := catalog.Load()
	must.Succeed(t, err)
	texts := map[string][]string{"the guide": testgames.Prose(games.Guide())}
	for _, game := range games.Games() {
		texts[game.ID] = textsOf(t, game)
	}
	known := spelling.Read(t)
	for name, list := range texts {
		must.Equal(t, "misspelled in "+name, known.Misspelled(strings.Join(list, " ")), nil)
	}
}

func textsOf(t *testing.T, game *catalog.Game) []string {
	rules, rulesErr := game.PlainText()
	taught, lessonErr := lesson.Of(game)
	must.Succeed(t, errors.Join(rulesErr, lessonErr))
	rules, _, _ = strings.Cut(rules, "\nFurther reading\n") // it names authors and sites
	texts := append([]string{rules, game.Pitch, game.Needs()}, game.Aliases...)
	for _, step := range taught.Steps {
		texts = append(texts, step.Text.String(), step.Picture())
		for _, answer := range step.Answers {
			texts = append(texts, answer.Label, answer.Reason)
		}
	}
	return texts
}
