package display

import (
	"strings"
	"unicode"

	"headtable/display/internal/gfx/scene"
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

func (l *loop) isReadingAloud() bool { return l.app.Voice.Reading(l.app.Nav.Top()) }

func (l *loop) narrate() {
	before := l.narrator
	l.narrator = narrator{}
	news := l.app.TakeNews()
	if l.app.TakeRepeat() {
		before.told = nil
	}
	if l.app.Voice.Talking() {
		l.narrator = l.narratorNow()
		news.Text = l.narrator.since(before, news.Text)
	}
	if news.Text != "" {
		l.app.Voice.Tell(news)
	}
}

func (l *loop) narratorNow() narrator {
	now := narrator{told: &l.view.frame.Scene, turn: l.view.turn, reading: l.isReadingAloud()}
	if focused := l.focus.target(&l.view); focused >= 0 {
		now.focus = now.told.Describe(focused)
	}
	return now
}

// since returns what there is to say: any announcement, or else what has changed, and then a new focus.
func (n narrator) since(before narrator, news string) string {
	if n.reading {
		return ""
	}
	if before.turn != n.turn {
		before.told = nil
		before.focus = ""
	}
	wasReadAloud := before.reading && before.told != nil
	if news == "" && !wasReadAloud {
		news = n.told.Prose(before.told)
		if before.byItself && !strings.ContainsFunc(news, unicode.IsLetter) {
			news = "" // a clock's figures are not read out at every tick
		}
	}
	if before.stepped || before.focus != n.focus {
		news += " " + n.focus
	}
	return strings.TrimSpace(news)
}
