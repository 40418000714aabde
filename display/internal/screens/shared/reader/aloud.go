package reader

import (
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
	"headtable/display/internal/ui/book"
	"headtable/input"
)

func (r *reader) isAloud() bool { return r.voice.Reading(r) }

// listenButton starts reading from the page that is showing, or from where it was paused.
func (r *reader) listenButton() ui.Button {
	switch {
	case !r.voice.CanSpeak():
		return ui.Button{}
	case r.isAloud():
		return ui.Button{Label: "Pause", Ink: scene.Accent, Key: input.KeyEnter, Do: r.pause}
	}
	return ui.Button{Label: "Read to me", Key: input.KeyEnter, Do: r.read}
}

// paceButton says the same words again at each new speed.
func (r *reader) paceButton() ui.Button { return r.look.PaceButton(r.read) }

func (r *reader) pause() {
	r.paused = true
	r.voice.Hush()
}

// read says the passage that has been reached, and goes on from there, turning the pages.
func (r *reader) read() {
	r.paused = false
	passages := r.book.Passages(r.page)
	for r.passage >= len(passages) {
		r.passage = 0
		if r.page == r.book.Pages()-1 {
			return
		}
		r.turnTo(r.page + 1)
		passages = r.book.Passages(r.page)
	}
	r.marked = passages[r.passage]
	r.voice.Read(r, r.marked.Words, func() {
		r.passage++
		r.read()
	})
}

// turnedByHand goes on reading aloud, if it was, from the top of the new page.
func (r *reader) turnedByHand() {
	r.passage = 0
	if r.isAloud() {
		r.voice.Hush()
		r.read()
	}
}

// mark returns the passage to single out.
func (r *reader) mark() book.Passage {
	if r.isAloud() {
		return r.marked
	}
	return book.Passage{}
}
