package dicetray

import (
	"strconv"
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/ui"
	"headtable/internal/machine/device"
	"headtable/internal/play"
	"headtable/internal/play/cup"
	"headtable/internal/slice"
)

// Tell puts into words the events that the dice games share. It leaves out any other.
func Tell(t *table.Table, e play.Event, dice cup.Dice) table.News {
	switch {
	case e.Move.Verb() == cup.Rolled:
		return table.News{Text: t.Says(e.Seat, "You rolled %s.", "%s rolled %s.", listed(dice.Loose())), Sound: device.DiceSound, IsEvident: true}
	case e.Move.Verb() != cup.Keep || t.IsYou(e.Seat):
		return table.News{}
	case len(dice.Kept()) == 0:
		return table.News{Text: "Hot dice! All six scored."}
	}
	return table.News{Text: t.Says(e.Seat, "You kept %s.", "%s kept %s.", dice.Kept()), IsEvident: true}
}

// listed gives the bare faces, which stay together on one line: "1, 2, 2, 6".
func listed(dice cup.Dice) string {
	if len(dice) == 1 {
		return dice.String()
	}
	return strings.Join(slice.Map(dice.Faces(), strconv.Itoa), ",\u00a0")
}

// AskToRoll is the prompt at the start of a turn.
func AskToRoll(t *table.Table) string {
	return t.Says(t.Turn(), table.YourTurn("Roll the dice."), "%s, roll the dice.")
}

// Caption writes on the felt, large enough to stand beside the dice.
func Caption(f *ui.Frame, r ui.Rect, text string) {
	f.Label(r, ui.Label{Text: text, Size: max(f.Control*1.15, f.MinCap*1.4), Bold: true, Ink: scene.OnFelt, Align: ui.Center})
}
