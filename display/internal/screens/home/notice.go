package home

import (
	"slices"
	"strings"

	"headtable/display/internal/app/archive"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/reader"
	"headtable/display/internal/ui"
	"headtable/internal/text/rich"
)

// A notice is what Home has to say.
type notice struct {
	text   string
	urgent bool
}

// notice puts trouble with the disk or a device before the room's own words.
func (h *Home) notice() notice {
	if trouble := h.trouble(); trouble != "" {
		return notice{text: trouble, urgent: true}
	}
	return notice{text: h.roomNotice()}
}

func (h *Home) roomNotice() string { return h.room.Config.Room.NoticeOn(h.clock.Wall()) }

func (h *Home) trouble() string {
	return strings.Join(slices.Concat(h.storageTrouble(), h.room.DeviceFaults(), h.room.Faults, h.lackOfPIN()), " ")
}

// lackOfPIN matters once the room knows anyone, since the first passer-by to want a PIN may choose it.
func (h *Home) lackOfPIN() []string {
	if h.room.PIN.IsSet() || h.room.Stale() || len(h.Archive.Everyone().Names()) == 0 {
		return nil
	}
	return []string{"No PIN guards the names here yet. Staff can set one under Staff, PIN."}
}

func (h *Home) storageTrouble() []string {
	const tellStaff = "Please tell the staff."
	// If the store cannot be used at all, that explains every other trouble with it.
	if fault := h.Archive.Fault(); fault != nil {
		return []string{"Scores cannot be saved: " + archive.Cause(fault) + ".", tellStaff}
	}
	troubles := h.room.Troubles()
	if h.room.Loss != nil {
		troubles = slices.Insert(troubles, 0, h.room.Loss.In(h.clock.Wall().Location()))
	}
	if len(troubles) == 0 {
		return nil
	}
	return append(troubles, tellStaff)
}

func (h *Home) readNotice() {
	part := dialog.Paragraphs("Notice", h.trouble(), h.roomNotice())
	h.Reader.Open(reader.Text{Title: h.room.Config.Room.Name, Parts: []rich.Part{part}})
}

// noticePadding is next to nothing on the smallest panel, which has none to spare.
func noticePadding(f *ui.Frame) ui.MM {
	if f.Class == ui.Small {
		return f.Stroke
	}
	return f.Stroke + f.Gap*0.4
}

// standsInFull reports whether it can be read in a strip of that size, and leave the tiles their room.
func (n notice) standsInFull(f *ui.Frame, width, height ui.MM, withShortcuts bool) bool {
	textIsSmallForPanel := f.Size <= int(f.Class)
	roomy := textIsSmallForPanel && (!withShortcuts || f.Class != ui.Small)
	worthCrowding := n.urgent && !withShortcuts
	return (roomy || worthCrowding) && f.Holds(ui.Label{Text: n.text}, width-4*f.Gap, height-2*noticePadding(f))
}

func (n notice) draw(f *ui.Frame, r ui.Rect, tapped func()) {
	label := ui.Label{Text: n.text, Size: f.Reading * 0.9, Align: ui.Center}
	if n.urgent {
		label.Ink = scene.Warning
	}
	f.Tappable(scene.Target{Rect: r, Label: "Notice"}, tapped, func() {
		f.Card(r, scene.Highlight, false)
		f.Label(r.Inset(2*f.Gap, noticePadding(f)), label)
	})
}
