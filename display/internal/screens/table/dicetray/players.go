package dicetray

import (
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/table"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/internal/text/words"
)

// DrawPlayers draws everyone's name and total, so many across.
func DrawPlayers(f *ui.Frame, r ui.Rect, t *table.Table, across int) {
	totals := t.Score().Totals
	cells := r.Grid(across, ui.Groups(len(totals), across), f.Gap*0.8)
	var names []string
	for seat := range totals {
		names = append(names, t.Name(seat))
	}
	for seat, total := range totals {
		figure := ""
		if showsTotal(t, seat) {
			figure = words.Number(total)
		}
		plate{t: t, seat: seat, figure: figure, nameWidth: ui.Widest(names)}.draw(f, cells[seat])
	}
}

func showsTotal(t *table.Table, seat int) bool { return t.ShowsScores() || t.IsYou(seat) }

// PlayersHeight returns the height for [DrawPlayers] with two across. Two rows are each lower than one would be.
func PlayersHeight(f *ui.Frame, t *table.Table) ui.MM {
	if len(t.Score().Totals) > 2 {
		return 2*ui.Height(1, f.MinCap) + 2*f.Gap
	}
	return f.Target * (0.65 + 0.1*ui.MM(f.Class))
}

// A plate is one player's. Unlike a [felt.Seat], it gives the total as much room as the name.
type plate struct {
	t      *table.Table
	seat   int
	figure string
	// nameWidth is that of the longest name, in heights of a capital.
	nameWidth ui.MM
}

func (p plate) draw(f *ui.Frame, r ui.Rect) {
	const ink = scene.OnFelt
	felt.Plate(f, r, p.t.Turn() == p.seat)
	room := r.Inset(f.Gap/2, f.Gap/4)
	figureWidth := ui.BoldWidth(p.figure, 1)
	textWidth := p.nameWidth + figureWidth + 1
	if face := min(room.H, room.W*0.36); face >= 1.8*f.MinCap && room.W-face-f.Gap >= textWidth*f.MinCap {
		f.Figure(room.CutLeft(face, f.Gap/2), p.t.Face(p.seat), ink, "")
	} else {
		room.CutLeft(f.Gap/2, 0)
	}

	name := ui.Label{Text: p.t.Name(p.seat), Size: f.MinCap * 1.4, Bold: true, Ink: ink, OneLine: true}
	if p.figure != "" {
		// The rounded end needs a margin, if there is room for one.
		room.CutRight(max(0, min(f.Gap/2, room.W-textWidth*f.MinCap)), 0)
		name.Size = max(f.MinCap, min(name.Size, room.W/(textWidth+1)))
		spare := room.W - f.Gap/2 - (p.nameWidth+1)*name.Size
		size := max(f.MinCap, min(name.Size*1.4, room.H*0.68, spare/figureWidth))
		f.Capitals(room.CutRight(figureWidth*size+f.Gap/2, 0), p.figure, size, ink)
	}
	f.Label(room, name)
}

// ReadTotals says what everyone has.
func ReadTotals(t *table.Table) string {
	var sentences []string
	for seat, total := range t.Score().Totals {
		if showsTotal(t, seat) {
			sentences = append(sentences, t.Says(seat, "You have %s.", "%s has %s.", words.Count(total, "point")))
		}
	}
	return strings.Join(sentences, " ")
}
