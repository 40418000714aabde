package table

import (
	"log/slog"
	"math/rand/v2"
	"slices"

	"headtable/catalog"
	"headtable/display/internal/app"
	"headtable/display/internal/app/archive"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/look"
	"headtable/display/internal/screens/shared/people"
	"headtable/display/internal/screens/shared/printdialog"
	"headtable/display/internal/ui"
	"headtable/internal/machine/device"
	"headtable/internal/play"
	"headtable/internal/play/all"
	"headtable/internal/room/calendar"
	"headtable/internal/text/words"
)

// An Opener starts games, and takes them up again.
type Opener struct {
	nav    *app.Nav
	jobs   *app.Jobs
	clock  *app.Clock
	voice  *app.Voice
	sounds *app.Sounds
	room   *app.RoomState
	look   *ui.Look
	random *rand.Rand

	shelf     shelf
	chooser   *look.Chooser
	people    *people.Picker
	prints    *printdialog.Service
	openRules func(*catalog.Game)
	layouts   map[string]Maker
}

// Dependencies are what an opener is made from, beside the app's parts.
type Dependencies struct {
	Drafts  *archive.Drafts
	Chooser *look.Chooser
	People  *people.Picker
	Prints  *printdialog.Service
	// OpenRules shows a game's rules over the table.
	OpenRules func(*catalog.Game)
	// Layouts has one for each game, by its id.
	Layouts map[string]Maker
}

// NewOpener returns one that keeps its games in drafts.
func NewOpener(p app.Parts, d Dependencies) *Opener {
	return &Opener{
		nav: p.Nav, jobs: p.Jobs, clock: p.Clock, voice: p.Voice, sounds: p.Sounds, room: p.Room, look: p.Look, random: p.Random,
		shelf: shelf{drafts: d.Drafts, clock: p.Clock}, chooser: d.Chooser, people: d.People, prints: d.Prints, openRules: d.OpenRules, layouts: d.Layouts,
	}
}

// Games returns those that can be played on the screen, and that the room has not hidden.
func (o *Opener) Games() (games []*catalog.Game) {
	shown := o.room.Catalog.Games()
	for _, kind := range all.Kinds() {
		if game := o.room.Catalog.ByID(kind.ID); slices.Contains(shown, game) && o.layouts[kind.ID] != nil {
			games = append(games, game)
		}
	}
	return games
}

// Open offers the ways into one of those games.
func (o *Opener) Open(game *catalog.Game) {
	kind, _ := all.KindOf(game.ID)
	o.nav.Push(&door{Opener: o, game: game, kind: kind})
}

// Button returns the button for playing a game. It does nothing for one that cannot be.
func (o *Opener) Button(game *catalog.Game) ui.Button {
	if o.layouts[game.ID] == nil {
		return ui.Button{}
	}
	return ui.Action("Play here", func() { o.Open(game) })
}

// Player returns who has said that they are at the kiosk, or nothing.
func (o *Opener) Player() string { return o.look.Person }

// AskWho lets someone say who they are, which brings their own games and settings.
func (o *Opener) AskWho() { o.chooser.AskWho() }

func (o *Opener) sound(sound device.Sound) {
	if sound != device.NoSound && !o.look.NoSounds {
		o.sounds.Play(sound)
	}
}

// Left is a game that is waiting to be finished.
type Left struct {
	Game *catalog.Game
	// Who names its players in short, and is empty if they gave no names. Standing says how it stands, and When when it was left.
	Who, Standing, When string
	Resume              func()
}

// Left returns the unfinished games, the latest first. Someone who has given their name sees their own, and those with no name.
func (o *Opener) Left() (games []Left) {
	offered := o.Games()
	for _, saved := range o.shelf.all() {
		game := o.room.Catalog.ByID(saved.Kind)
		isAnothers := o.Player() != "" && saved.key.Owner != "" && saved.key.Owner != o.Player()
		if !isAnothers && slices.Contains(offered, game) {
			games = append(games, Left{game, o.whoPlays(saved), saved.Summary, o.when(saved), func() { o.resume(saved) }})
		}
	}
	return games
}

func (o *Opener) whoPlays(saved shelved) string {
	switch {
	case len(saved.People) > 1 && !saved.HasStandIns:
		return words.And(o.shortNames(saved.Names))
	case saved.key.Owner != "":
		return o.shortNames([]string{saved.key.Owner})[0]
	}
	return ""
}

func (o *Opener) when(saved shelved) string {
	now := o.clock.Wall()
	left := saved.Left.In(now.Location())
	switch {
	case saved.Left.IsZero():
		return ""
	case calendar.Day(left) == calendar.Day(now):
		return left.Format("3:04\u00a0pm")
	}
	return left.Format("Mon, Jan\u00a02")
}

// resume also takes it that whoever goes on with a game is its owner.
func (o *Opener) resume(saved shelved) {
	kind, _ := all.KindOf(saved.Kind)
	game, err := play.Resume(kind, saved.Saved)
	if err != nil {
		slog.Warn("taking up a game on the screen", "game", saved.Kind, "error", err)
		o.shelf.drafts.DropAt(saved.key)
		dialog.Tell(o.nav, "Not opened", "That game was damaged, and cannot go on. Please start a new one.")
		return
	}
	if saved.key.Owner != "" && saved.key.Owner != o.Player() {
		o.chooser.Become(saved.key.Owner)
	}
	t := o.newTable(game, saved.key.Owner)
	t.key = saved.key
	o.show(t)
}

func (o *Opener) show(t *Table) {
	o.nav.Push(t)
	t.announce()
}

// start returns nil if it has had to say why not.
func (o *Opener) start(kind play.Kind, setup play.Setup, people []int, isCoached bool) *play.Game {
	setup.Seed = o.random.Uint64()
	if isCoached {
		setup.Seed = kind.Teaching
	}
	return o.startSeeded(kind, setup, people, isCoached)
}

// startSeeded is start for a set-up that has its seed.
func (o *Opener) startSeeded(kind play.Kind, setup play.Setup, people []int, isCoached bool) *play.Game {
	setup.Rules = o.room.Catalog.ByID(kind.ID).House()
	game, err := play.Start(kind, setup, people, isCoached)
	if err != nil {
		dialog.Tell(o.nav, "Not started", words.Sentence(err))
		return nil
	}
	o.sound(device.ShuffleSound)
	return game
}

// playAgain starts another game with the same people and options, in this one's place.
func (t *Table) playAgain() {
	o := t.opener
	o.withRoom(t.owner, t.game.Kind, func() {
		if game := o.start(t.game.Kind, t.game.Setup, t.game.Saved().People, false); game != nil {
			next := o.newTable(game, t.owner)
			t.stop()
			o.nav.Replace(t, next)
			next.announce()
		}
	})
}
