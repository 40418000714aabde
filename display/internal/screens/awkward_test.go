package screens_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"headtable/display/internal/testing/rig"
	"headtable/internal/machine/printqueue"
	"headtable/internal/room"
	"headtable/internal/room/config"
	"headtable/internal/testing/testsize"
)

func padLog(subject string, players []string, rows ...func(side int) any) string {
	lines := []any{map[string]any{"game": "score-pad", "for": subject, "players": players}}
	for _, row := range rows {
		points := make([]any, len(players))
		for side := range points {
			points[side] = row(side)
		}
		lines = append(lines, map[string]any{"points": points})
	}
	var log strings.Builder
	for _, line := range lines {
		text, _ := json.Marshal(line)
		fmt.Fprintf(&log, "%s\n", text)
	}
	return log.String()
}

func huge(side int) any { return []any{9_999_999, -9_999_999, nil, 0}[side%4] }

func awkwardGames() []string {
	return []string{
		padLog("ship-captain-and-crew", rig.AwkwardNames, slices.Repeat([]func(int) any{huge}, 12)...),
		padLog("hearts", rig.AwkwardNames[:2], huge) + `{"end":true}`,
		padLog("kings-in-the-corner", rig.AwkwardNames[2:7], func(side int) any { return side }),
	}
}

func TestAuditEverySizeOfTable(t *testing.T) {
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) {
		for players := 1; players <= len(rig.AwkwardNames); players += testsize.Pick(1, 11) {
			for _, row := range []func(int) any{huge, func(side int) any { return []int{10_450, -200}[side%2] }} {
				r.Import(padLog("ship-captain-and-crew", rig.AwkwardNames[:players], row, row))
				r.GoOn()
				r.Tap("Sheet")
				if r.Find("Other players") >= 0 {
					r.Tap("Other players")
				}
				r.Tap("Back", "Score round 3")
				r.Type("-99999999")
				r.Tap("Back", "Score round 3", "Save", "Back")
				if players == 1 {
					r.GoOn()
				}
				r.Tap("Undo", "No, keep it", "More", "End the game", "End it", "Home", "Keep score", "Past games")
			}
		}
	})
}

// awkwardTexts returns texts of that many characters, in words that wrap badly.
func awkwardTexts(length int) (texts []string) {
	for _, words := range []string{"W", "Wwwwwwwww ", "Www Mmmmmmmmmmmmmmmmmmmmmmmmm ", "Sunnyside Retirement Community’s "} {
		texts = append(texts, strings.TrimSpace(string([]rune(strings.Repeat(words, length))[:length])))
	}
	return texts
}

func TestAuditTheLongestTextsThatStaffCanSet(t *testing.T) {
	rig.Everywhere(t, func(t *testing.T, r *rig.Rig) {
		r.WithSpeaker() // so that the bars are at their fullest
		for i, name := range awkwardTexts(config.MaxName) {
			notice := awkwardTexts(config.MaxNotice)[i]
			collect := awkwardTexts(config.MaxCollect)[i]
			note := awkwardTexts(room.MaxNote)[i]
			r.ChangeRoom(func(k room.Keeper) error {
				return errors.Join(
					k.Configure(func(c *config.Config) {
						c.Room.Name = name
						c.Room.Notice = notice
						c.Printer.Collect = collect
					}),
					k.Arrange(func(shelf *room.Shelf) { shelf.Notes["pig"] = note }),
				)
			})
			r.Tap("Notice")
			if !r.Frame.OneBar() {
				r.See(name[:3])
			}
			if !holdsInOrder(rig.Letters(r.ReadAll()), rig.Letters(notice)) {
				t.Errorf("words of the notice are lost: %s", notice)
			}
			r.GoHome()
			r.Tap("Learn a game", "Dice", "Pig")
			r.ReadAll()
			r.GoHome()
			r.Tap("Staff", "Name and notice", "Room name", "Back", "Notice on Home", "Back", "Back")
			r.Tap("Games", "Change a game", "Pig", "House note", "Back", "Back", "Back", "Back")
			r.Tap("Printer", "Where to collect", "Back", "Test page", "Print…")
			r.Printed[len(r.Printed)-1].Is = printqueue.Printed
			r.Wait(time.Second)
			r.See("Collect it")
			r.GoHome()
		}
	})
}
