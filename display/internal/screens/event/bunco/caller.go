package bunco

import (
	"fmt"

	"headtable/display/internal/app"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/event/activity"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/machine/bells"
	"headtable/internal/piece"
)

// A caller calls the rounds of Bunco.
type caller struct{ *activity.Caller }

var targetNames = map[int]string{1: "ones", 2: "twos", 3: "threes", 4: "fours", 5: "fives", 6: "sixes"}

func rollFor(target int) string { return "Roll for " + targetNames[target] }

// round shows what a ring meant, over the screen that it leads to.
func (c *caller) round(under app.Screen, signal bells.Signal, target int) {
	if signal == bells.Start {
		c.Proclaim(under, rollFor(target)+"!", fmt.Sprintf("Round %d has begun.", target))
	} else {
		c.Proclaim(under, "Stop rolling!", fmt.Sprintf("Round %d is over.", target))
	}
}

// drawRound shows the number to roll for, large enough for the whole room, beside the bell.
func (c *caller) drawRound(f *ui.Frame, body ui.Rect, target int, caption, note string) {
	right := body.CutRight(body.W*0.5, 2*f.Gap)
	if note != "" {
		line := right.CutBottom(ui.Height(1, f.Control*1.1), f.Gap/2)
		f.Label(line, ui.Label{Text: note, Align: ui.Center, OneLine: true})
	}
	bell := c.BellButton()
	bell.Icon = picture.Bell
	f.Button(right, right.H*0.135, bell)
	drawDie(f, body, target, caption)
}

func drawDie(f *ui.Frame, body ui.Rect, target int, caption string) {
	line := body.CutBottom(body.H*0.24, f.Gap/2)
	f.Label(line, ui.Label{Text: caption, Size: body.H, Bold: true, Ink: scene.Heading, Align: ui.Center, OneLine: true})
	f.Figure(body, picture.Piece(piece.Die(target)), scene.Body, piece.Die(target).String())
}
