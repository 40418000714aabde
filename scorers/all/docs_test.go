package all_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"headtable/internal/slice"
	"headtable/internal/testing/must"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/all"
)

var update = flag.Bool("update", false, "rewrite docs/house-rules.md")

const houseRulesIntro = `# House rules

These are the keys of ` + "`rules`" + ` in a [game log](game-log.md). The first value is the default, and 0 means none.
` + "`go test ./scorers/all -update`" + ` makes this page from the scorers.

| Games | Key | Asks | Values |
|---|---|---|---|
`

func TestHouseRulesPageIsCurrent(t *testing.T) {
	var rows []string
	games := map[string][]string{}
	for _, scorer := range all.Scorers() {
		for _, rule := range scorer.HouseRules {
			values := slice.Map(rule.Choices, func(choice scorers.Choice) string { return fmt.Sprintf("`%#v`", choice.Value) })
			if rule.Most != 0 {
				values = append(values, "or any up to "+words.Number(rule.Most))
			}
			row := fmt.Sprintf("`%s` | %s | %s", rule.Key, rule.Question, strings.Join(values, ", "))
			games[row] = append(games[row], scorer.ID)
			if !slices.Contains(rows, row) {
				rows = append(rows, row)
			}
		}
	}
	page := houseRulesIntro
	for _, row := range rows {
		page += fmt.Sprintf("| %s | %s |\n", strings.Join(games[row], ", "), row)
	}
	const path = "../../docs/house-rules.md"
	if *update {
		must.Succeed(t, os.WriteFile(path, []byte(page), 0o600))
	}
	if old, err := os.ReadFile(path); err != nil || string(old) != page {
		t.Errorf("%s is out of date: run go test ./scorers/all -update (%v)", path, err)
	}
}
