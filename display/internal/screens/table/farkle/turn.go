package farkle

import (
	"fmt"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/play/farkle"
	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
	"headtable/scorers/dice"
)

// A sum is what the card says of a turn.
type sum struct {
	// earlier is what was kept from the rolls before this one.
	earlier int
	// roll is what this one adds, and remark stands in its place if that is nothing.
	roll   farkle.Throw
	remark string
	total  line
}

// A line of the card is a few words, and some points at the right.
type line struct {
	text          string
	points        int
	isBold, isLit bool
}

func (l *layout) sum() sum {
	run := l.view.Run
	s := sum{earlier: run.Points(), total: line{text: "This turn", isBold: true}}
	switch {
	case run.Stage == farkle.NotBegun:
		s.remark = "No dice rolled yet"
	case run.Stage == farkle.Farkled:
		s.remark = "Nothing scores"
		s.total.text = "Farkle!"
		s.total.points = run.Scored
		return s
	case run.Stage == farkle.Banked:
		s.roll = run.Throws[len(run.Throws)-1]
		s.earlier -= s.roll.Points
		s.total.text = "Banked"
	case len(l.picked.Dice) > 0:
		s.roll = l.picked.Throw
	default:
		s.roll = l.suggested().Throw
		s.total.text = "In all"
	}
	s.total.points = s.earlier + s.roll.Points
	return s
}

// drawTurn adds up the turn: what was kept before, what this roll offers, and the total.
func (l *layout) drawTurn(f *ui.Frame, r ui.Rect) {
	const (
		// mostReasons is how many ways one roll can score at once.
		mostReasons = 3
		rows        = mostReasons + 2
		usualLine   = "Three pairs  1,500"
		totalScale  = 1.2
	)
	note := ui.Label{Text: l.note(f), Size: f.MinCap, Ink: scene.Muted, Align: ui.Center}
	_, noteHeight := f.Fit(note, r.W, r.H)
	foot := r.CutBottom(noteHeight, 0)
	leastRow := ui.Height(1, f.MinCap)
	rowHeight := max(r.H/rows, leastRow)
	size := max(f.MinCap, min(r.W/ui.BoldWidth(usualLine, 1), rowHeight/ui.Height(1, 1)))

	s := l.sum()
	var reasons []line
	if s.remark == "" {
		reasons = l.reasons(s.roll, int((r.H-2*rowHeight)/leastRow))
	}
	// The lines share the card evenly. A lone reason may be long enough to need two.
	if len(reasons) < mostReasons {
		rowHeight = max(r.H/(rows-1), leastRow)
	}
	line{text: "Kept so far", points: s.earlier}.draw(f, r.CutTop(rowHeight, 0), size)
	totalRow := r.CutBottom(rowHeight, 0)
	f.Rule(r)
	if s.remark != "" {
		f.Label(r, ui.Label{Text: s.remark, Size: size, Align: ui.Center})
	} else {
		for i, row := range r.Grid(1, len(reasons), 0) {
			reasons[i].draw(f, row, size)
		}
	}
	f.Rule(totalRow)
	s.total.draw(f, totalRow, min(size*totalScale, rowHeight/ui.Height(1, 1)))
	f.Label(foot, note)
}

// reasons names what scores in a throw. It gives only the points if the reasons are too many, or are for a richer choice of its dice.
func (l *layout) reasons(throw farkle.Throw, most int) []line {
	count, err := dice.CountRoll(l.Score().Rules, throw.Dice.Faces())
	if err != nil || count.Points != throw.Points || len(count.Reasons) > most {
		count.Reasons = []scorers.Reason{{Text: "This roll", Points: throw.Points}}
	}
	return slice.Map(count.Reasons, func(reason scorers.Reason) line {
		return line{text: reason.Text, points: reason.Points, isBold: true, isLit: len(l.picked.Dice) > 0}
	})
}

func (n line) draw(f *ui.Frame, r ui.Rect, size ui.MM) {
	ink := scene.Body
	if n.isLit {
		ink = scene.OnAccent
		f.Fill(r.Inset(-f.Gap/2, 0), f.Radius, scene.Accent)
	}
	points := words.Number(n.points)
	figure := r.CutRight(ui.BoldWidth(points, size)+f.Stroke, f.Gap/2)
	f.Label(r, ui.Label{Text: n.text, Size: size, Bold: n.isBold, Ink: ink})
	f.Label(figure, ui.Label{Text: points, Size: size, Bold: true, Ink: ink, Align: ui.Right, OneLine: true})
}

// note says what is being played for. On a small panel it also says how a turn ended, since the top bar has no room to.
func (l *layout) note(f *ui.Frame) string {
	switch {
	case l.picked.Short > 0:
		return fmt.Sprintf("%s more to bank", words.Number(l.picked.Short))
	case f.Class == ui.Small && l.ending() != "":
		return l.ending()
	}
	return l.goal()
}
