package table

import (
	"cmp"
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/internal/text/rich"
	"headtable/internal/text/words"
)

const yourTurn = "Your turn."

// YourTurn returns a prompt that first says whose turn it is. A narrow bar shows only the instruction.
func YourTurn(instruction string) string { return joined(yourTurn, instruction) }

// drawLine says what to do now, or else what has just happened.
func (t *Table) drawLine(f *ui.Frame, r ui.Rect) {
	if t.IsMyTurn() {
		t.drawPrompt(f, r)
		return
	}
	news := t.news
	if !fitsOneLine(f, r, news) {
		news = cmp.Or(t.aside, news)
	}
	earlier, last := cutLastSentence(news)
	if !fitsOneLine(f, r, news) && drawUnderAside(f, r, earlier, last) {
		return
	}
	for _, text := range []string{news, last, t.about.Name} {
		if text != "" && f.Holds(boldLine(f, text), r.W, r.H) {
			drawBold(f, r, text)
			return
		}
	}
}

func (t *Table) drawPrompt(f *ui.Frame, r ui.Rect) {
	prompt := t.layout.Prompt()
	if !fitsOneLine(f, r, prompt) {
		prompt = strings.TrimSpace(strings.TrimPrefix(prompt, yourTurn))
	}
	_, aside := cutLastSentence(t.aside)
	if !drawUnderAside(f, r, aside, prompt) {
		drawBold(f, r, prompt)
	}
}

func boldLine(f *ui.Frame, text string) ui.Label {
	return ui.Label{Text: text, Size: max(f.Control*1.1, f.Reading), Bold: true, Ink: scene.OnBar}
}

// fitsOneLine reports whether bold text can be one line with little loss of size.
func fitsOneLine(f *ui.Frame, r ui.Rect, text string) bool {
	return ui.BoldWidth(text, barTextSize(f)) <= r.W
}

func isColumn(f *ui.Frame, r ui.Rect) bool { return r.H > f.Bar+f.Margin }

// drawBold takes a second line only if it must. A column has the height to keep large text large.
func drawBold(f *ui.Frame, r ui.Rect, text string) {
	label := boldLine(f, text)
	label.OneLine = !isColumn(f, r) && ui.BoldWidth(text, f.MinCap) <= r.W
	if !isColumn(f, r) && !label.OneLine {
		label.Size = barTextSize(f)
	}
	f.Label(r, wellBroken(f, r, label))
}

// drawUnderAside draws a bold line under a small, plain one. It draws nothing, and returns false, unless both fit with a margin.
func drawUnderAside(f *ui.Frame, r ui.Rect, aside, text string) bool {
	small := ui.Label{Text: aside, Size: f.MinCap, Ink: scene.OnBar}
	smallHeight := ui.Height(1, small.Size)
	if aside == "" || f.Class == ui.Small || !f.Holds(small, r.W, smallHeight) {
		return false
	}
	if !fitsOneLine(f, r, text) && !isColumn(f, r) {
		return false
	}
	bold := boldLine(f, text)
	bold.OneLine = !isColumn(f, r)
	_, boldHeight := f.Fit(bold, r.W, r.H-smallHeight-f.Margin)
	block := r.Middle(r.W, smallHeight+boldHeight)
	f.Label(block.CutTop(smallHeight, 0), small)
	f.Label(block, bold)
	return true
}

// wellBroken keeps the end of a label on one line, from the best place that costs the text little size.
func wellBroken(f *ui.Frame, r ui.Rect, label ui.Label) ui.Label {
	const leastShare = 0.9
	usualSize, _ := f.Fit(label, r.W, r.H)
	for _, from := range tiePlaces(label.Text) {
		tied := label
		tied.Text = label.Text[:from] + words.Unbroken(label.Text[from:])
		size, _ := f.Fit(tied, r.W, r.H)
		if f.Holds(tied, r.W, r.H) && size >= usualSize*leastShare {
			return tied
		}
	}
	return label
}

// tiePlaces returns where each sentence after the first starts, then the last clause, and then the last space.
func tiePlaces(text string) (places []int) {
	for _, end := range rich.SentenceEnds(rich.Words(text)) {
		if rest := strings.TrimSpace(text[end:]); rest != "" {
			places = append(places, len(text)-len(rest))
		}
	}
	if comma := strings.LastIndex(text, ", "); comma > 0 {
		places = append(places, comma+len(", "))
	}
	// Words that are tied already need no company.
	if space := strings.LastIndex(text, " "); space > 0 && !strings.Contains(text[space:], "\u00a0") {
		places = append(places, space)
	}
	return places
}

func cutLastSentence(text string) (earlier, last string) {
	ends := rich.SentenceEnds(rich.Words(text))
	if len(ends) < 2 {
		return "", text
	}
	at := ends[len(ends)-2]
	return strings.TrimSpace(text[:at]), strings.TrimSpace(text[at:])
}
