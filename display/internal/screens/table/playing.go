// Package table holds the screens for playing a game against the kiosk, or alone.
// Such a game is kept as a draft, so it survives a restart and stays out of the room's records.
package table

import (
	"math/rand/v2"
	"slices"

	"headtable/catalog"
	"headtable/display/internal/app"
	"headtable/display/internal/app/archive"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
	"headtable/internal/play/all"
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
	for _, kind := range all.Kinds() {
		if game := o.room.Catalog.ByID(kind.ID); slices.Contains(shown, game) {
			games = append(games, game)
		}
	}
	return games
}

// Button returns the button for playing a game. It does nothing for one that cannot be.
func (o *Opener) Button(*catalog.Game) ui.Button { return ui.Button{} }
