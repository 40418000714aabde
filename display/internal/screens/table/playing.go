// Package table holds the screens for playing a game against the kiosk, or alone.
// Such a game is kept as a draft, so it survives a restart and stays out of the room's records.
package table

import (
	"log/slog"
	"math/rand/v2"
	"slices"

	"headtable/catalog"
	"headtable/display/internal/app"
	"headtable/display/internal/app/archive"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/practice"
	"headtable/internal/text/words"
)

// An Opener starts games, and takes them up again.
type Opener struct {
	nav     *app.Nav
	voice   *app.Voice
	room    *app.RoomState
	chance  *rand.Rand
	drafts  *archive.Drafts
	teacher Teacher
}

// A Teacher is what the play screens need of the rules.
type Teacher struct {
	// OpenRules shows a game's rules over the table.
	OpenRules func(*catalog.Game)
	Emblem    func(*catalog.Game) *picture.Drawing
}

// NewOpener returns one that keeps its games in drafts.
func NewOpener(p app.Parts, drafts *archive.Drafts, teacher Teacher) *Opener {
	return &Opener{nav: p.Nav, voice: p.Voice, room: p.Room, chance: p.Random, drafts: drafts, teacher: teacher}
}

// Games returns those that can be played on the screen, and that the room has not hidden.
func (o *Opener) Games() (games []*catalog.Game) {
	shown := o.room.Catalog.Games()
	for _, kind := range practice.Kinds() {
		if game := o.room.Catalog.ByID(kind.ID); slices.Contains(shown, game) {
			games = append(games, game)
		}
	}
	return games
}

// Button returns the button for playing a game. It does nothing for one that cannot be.
func (o *Opener) Button(game *catalog.Game) ui.Button {
	kind, canBePlayed := practice.KindOf(game.ID)
	if !canBePlayed {
		return ui.Button{}
	}
	return ui.Action("Play here", func() { o.nav.Push(&door{Opener: o, game: game, kind: kind}) })
}

func draftName(kind practice.Kind) string { return "play " + kind.ID }

// A door offers the ways into one game.
type door struct {
	*Opener
	game *catalog.Game
	kind practice.Kind
	// left is the game that was left unfinished, if there is one.
	left *practice.Session
}

// Refresh implements [app.Refresher].
func (d *door) Refresh() {
	d.left = nil
	var saved practice.Saved
	if !d.drafts.Get(draftName(d.kind), &saved) {
		return
	}
	left, err := practice.Resume(d.kind, saved)
	if err != nil {
		slog.Warn("taking up a game on the screen", "game", d.kind.ID, "error", err)
		return
	}
	d.left = left
}

func (d *door) View(f *ui.Frame) {
	coached := ui.Button{Label: "My first game", Detail: "Every move is shown", Ink: scene.Tile, Do: func() { d.askFirst(true) }}
	fresh := ui.Button{Label: "New game", Detail: "With hints, if you ask", Ink: scene.Tile, Do: func() { d.askFirst(false) }}
	buttons := []ui.Button{coached, fresh}
	if d.left != nil {
		goOn := func() { d.nav.Push(newTable(d, d.left)) }
		buttons = append(buttons, ui.Button{Label: "Go on playing", Detail: scores(d.left), Do: goOn})
	}
	likeliest := &buttons[len(buttons)-1]
	likeliest.Ink = scene.Primary
	likeliest.Key = input.KeyEnter
	body := f.Draw(ui.Bars{Title: "Play " + d.game.Name, Tools: []ui.Button{ui.Action("Rules", func() { d.teacher.OpenRules(d.game) })}})
	f.BigChoices(f.Beside(body, d.teacher.Emblem(d.game)), buttons...)
}

func (d *door) askFirst(isCoached bool) {
	begin := func() {
		if s := d.start(isCoached); s != nil {
			d.nav.Push(newTable(d, s))
		}
	}
	if d.left == nil {
		begin()
		return
	}
	dialog.Ask(d.nav, "Start again?", "The game that was left will be gone.",
		dialog.Answer{Label: "Keep that one"}, dialog.Answer{Label: "Start again", Do: begin})
}

// start returns nil if it has had to say why not.
func (d *door) start(isCoached bool) *practice.Session {
	seed := d.chance.Uint64()
	if isCoached {
		seed = d.kind.Teaching
	}
	s, err := practice.Start(d.kind, seed, d.game.House(), isCoached)
	if err != nil {
		dialog.Tell(d.nav, "Not started", words.Sentence(err))
	}
	return s
}
