package display

import (
	"strings"
	"unicode"

	"headtable/display/internal/scene"
)

// A narrator speaks announcements and, in talking mode, whatever is new in the scene.
type narrator struct {
	// told is the scene that was last spoken of, and focus the words for its focused target.
	told  *scene.Scene
	turn  int
	focus string
	// stepped means that the ring has just been moved, and byItself that nobody caused this scene.
	stepped, byItself bool
	// reading means that the page was being read aloud, so none of it is news.
	reading bool
}

func (l *loop) narrate() {
	before, now := l.narrator, &l.view.frame.Scene
	news := l.app.TakeNews()
	if l.narrator = (narrator{}); !l.app.Talking() {
		if news != "" {
			l.app.Say(news)
		}
		return
	}
	l.narrator = narrator{told: now, turn: l.view.turn}
	if focused := l.focus.target(&l.view); focused >= 0 {
		l.narrator.focus = now.Describe(focused)
	}
	if l.narrator.reading = l.app.Reading(l.app.Top()); l.narrator.reading {
		return
	}
	if before.turn != l.view.turn {
		before.told, before.focus = nil, ""
	}
	if news == "" && (!before.reading || before.told == nil) {
		// A clock's figures are not read out at every tick.
		if news = now.Prose(before.told); before.byItself && !strings.ContainsFunc(news, unicode.IsLetter) {
			news = ""
		}
	}
	if before.stepped || before.focus != l.narrator.focus {
		news += " " + l.narrator.focus
	}
	if news = strings.TrimSpace(news); news != "" {
		l.app.Say(news)
	}
}
