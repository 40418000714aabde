package app

import (
	"headtable/display/internal/ui"
	"headtable/internal/machine/device"
)

// A Voice says one thing at a time.
type Voice struct {
	device   device.Voice
	jobs     *Jobs
	look     *ui.Look
	presence *presence

	ready bool
	// number is the latest utterance's.
	number int
	// saying is nil when that is over.
	saying *utterance
	// news is waiting to be announced.
	news News
	// repeats means that the whole screen is to be said again.
	repeats bool
}

// News is something to be announced, and whom it is for.
type News struct {
	Text     string
	Audience device.Audience
}

type utterance struct {
	// reader is the screen that is reading aloud, if one is, and next is what it does afterwards.
	reader Screen
	next   func()
}

// CanSpeak reports whether there is a speaker. Without one, no screen offers a voice.
func (v *Voice) CanSpeak() bool { return v.ready }

// Check looks again for the speaker, off the loop.
func (v *Voice) Check() {
	v.jobs.Slow.Do(v.device.Check, func(err error) { v.ready = err == nil })
}

// Talking reports whether every screen and focused target is spoken.
func (v *Voice) Talking() bool { return v.ready && v.look.Voice == ui.Talking }

// OnlyAnnouncing reports whether news is spoken, but screens are not.
func (v *Voice) OnlyAnnouncing() bool { return v.look.Voice == ui.Announcing }

// Say speaks at once, in place of whatever was being said.
func (v *Voice) Say(text string) { v.Tell(News{Text: text}) }

// Tell is Say for any audience.
func (v *Voice) Tell(news News) { v.start(news, &utterance{}) }

// Read is Say for a screen that goes on with next. Leaving the screen stops it.
func (v *Voice) Read(reader Screen, text string, next func()) {
	v.presence.touch() // listening is using the kiosk
	v.start(News{Text: text}, &utterance{reader, next})
}

func (v *Voice) start(news News, u *utterance) {
	if !v.ready {
		return
	}
	v.number++
	v.saying = u
	v.device.SetVolume(v.look.Volume)
	v.device.Say(news.Text, news.Audience, v.look.Pace, v.number)
}

// Speaking reports whether anything is being said.
func (v *Voice) Speaking() bool { return v.saying != nil }

// Reading reports whether s is reading aloud.
func (v *Voice) Reading(s Screen) bool { return v.saying != nil && v.saying.reader == s }

// Hush stops the voice.
func (v *Voice) Hush() {
	if v.saying != nil {
		v.saying = nil
		v.device.Hush()
	}
}

func (v *Voice) stopReading() {
	if v.saying != nil && v.saying.reader != nil {
		v.Hush()
	}
}

// Announce has news spoken with the next scene, for those who have asked for scores aloud.
func (v *Voice) Announce(text string) { v.announce(News{text, device.Resident}) }

// AnnounceToRoom is Announce for an activity's news.
func (v *Voice) AnnounceToRoom(text string) { v.announce(News{text, device.WholeRoom}) }

func (v *Voice) announce(news News) {
	if v.look.Voice != ui.Quiet {
		v.news = news
	}
}

// Answer is Announce for what the resident has just asked to hear, whatever their settings.
func (v *Voice) Answer(text string) { v.news = News{text, device.Resident} }

// Call is AnnounceToRoom for what everyone is waiting to hear, even if nobody asked for speech. It keeps the screen awake.
func (v *Voice) Call(text string) {
	v.presence.touch()
	v.news = News{text, device.WholeRoom}
}

// TakeNews returns what is waiting to be announced.
func (a *App) TakeNews() News {
	news := a.Voice.news
	a.Voice.news = News{}
	return news
}

// TakeRepeat reports whether Repeat has been tapped.
func (a *App) TakeRepeat() bool {
	repeats := a.Voice.repeats
	a.Voice.repeats = false
	return repeats
}

// Spoke follows the end of an utterance.
func (a *App) Spoke(number int) {
	ended := a.Voice.saying
	if ended == nil || number != a.Voice.number {
		return
	}
	a.Voice.saying = nil
	if ended.next != nil {
		ended.next()
	}
}
