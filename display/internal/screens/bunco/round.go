package bunco

import (
	"headtable/catalog"
	"headtable/display/internal/scene"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/peal"
	"headtable/internal/picture"
)

// drawRound shows the number to roll for, large enough for the whole room, beside the bell.
func (n *Night) drawRound(f *ui.Frame, body ui.Rect, target int, caption, note string) {
	right := body.CutRight(body.W*0.5, 2*f.Gap)
	if note != "" {
		f.Label(right.CutBottom(ui.Height(1, f.Control*1.1), f.Gap/2), ui.Label{Text: note, Align: ui.Centre, OneLine: true})
	}
	f.Button(right, right.H*0.135, ui.Button{Label: "Ring the bell", Icon: picture.Bell, Ink: scene.Accent, Key: input.KeyEnter, Do: n.app.PressBell})
	f.Label(body.CutBottom(body.H*0.24, f.Gap/2), ui.Label{Text: caption, Size: body.H, Bold: true, Ink: scene.Heading, Align: ui.Centre, OneLine: true})
	f.Figure(body, picture.Piece(catalog.Die(target)), scene.Body, catalog.Die(target).String())
}

func button(label string, do func()) ui.Button { return ui.Button{Label: label, Do: do} }

// cheer rings for a Bunco.
func (n *Night) cheer(detail string) {
	n.app.Ringer.Ring(peal.Bunco)
	n.show("Bunco!", detail)
	n.call("Bunco! " + detail)
}
