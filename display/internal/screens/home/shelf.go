package home

import (
	"cmp"
	"fmt"
	"slices"

	"headtable/catalog"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/score/questions"
	"headtable/display/internal/screens/shared/reader"
	"headtable/display/internal/ui"
	"headtable/internal/art/picture"
)

// A shelf is a list of games, each opening straight into the reader.
type shelf struct {
	home    *Home
	title   string
	games   []*catalog.Game
	actions []ui.Button
	mark    ui.Bookmark
}

var sectionTitles = map[catalog.Section]string{
	"cards": "Card games", "dice": "Dice games", "dominoes": "Domino games",
	"board": "Board games", "pencil": "Pencil and paper games", "party": "Party games",
}

func (h *Home) openSection(section catalog.Section) {
	games := slices.DeleteFunc(h.room.Catalog.Games(), func(g *catalog.Game) bool { return g.Section != section })
	h.nav.Push(&shelf{home: h, title: sectionTitles[section], games: games})
}

func (h *Home) openAll() {
	const advice = "Playing together"
	guide := ui.Action(advice, func() { h.Reader.Open(reader.Text{Title: advice, Parts: h.room.Catalog.Guide()}) })
	h.nav.Push(&shelf{home: h, title: "All games, A to Z", games: h.room.Catalog.Games(), actions: []ui.Button{guide}})
}

// playShelf offers the games that can be played on the screen.
type playShelf struct {
	home *Home
}

func (h *Home) playButton() ui.Button {
	return ui.Button{Label: "Play here", Ink: scene.Accent, Do: func() { h.nav.Push(&playShelf{home: h}) }}
}

func (s *playShelf) View(f *ui.Frame) {
	body := f.Draw(ui.Bars{Title: "Play which game?"})
	var buttons []ui.Button
	for _, game := range s.home.Play.Games() {
		b := ui.Answer(game.Name, s.home.Play.Button(game).Do)
		if f.Class != ui.Small {
			b.Emblem = s.home.Rules.Emblem(game)
		}
		buttons = append(buttons, b)
	}
	if buttons == nil {
		f.Message(body, noGames)
		return
	}
	f.Buttons(body.Grid(3, ui.Groups(len(buttons), 3), f.Gap), f.Reading*1.4, buttons...)
}

// activityShelf offers what the whole room does together.
type activityShelf struct{ home *Home }

func (s *activityShelf) View(f *ui.Frame) {
	var doors []ui.Button
	for _, a := range s.home.Activities.All() {
		for _, door := range a.Doors() {
			door.Ink = scene.Tile
			doors = append(doors, door)
		}
	}
	f.Buttons(f.Draw(ui.Bars{Title: "For the whole room"}).Grid(2, ui.Groups(len(doors), 2), f.Gap), f.Reading*1.4, doors...)
}

// scorerShelf asks which game to keep score for.
type scorerShelf struct{ shelf }

func (h *Home) openScorers() {
	scored := slices.DeleteFunc(h.room.Catalog.Games(), func(g *catalog.Game) bool { return g.Scorer == "" })
	var own []string
	for _, game := range h.room.Games {
		own = append(own, game.ID)
	}
	scored = questions.Ranked(scored, h.Archive.Favorites(), h.room.Shelf.Featured, questions.Popular(), own)
	h.nav.Push(&scorerShelf{shelf{home: h, title: "Score which game?", games: scored}})
}

func (s *scorerShelf) View(f *ui.Frame) {
	bars := ui.Bars{Title: s.title, Tools: []ui.Button{ui.Action("Past games", s.home.History.OpenPast)}}
	f.List(ui.List{Bars: bars, Count: len(s.games) + 1, Ems: 9, Item: func(i int) ui.Button {
		if i == 0 {
			return ui.Button{Label: "Plain score pad", Ink: scene.Accent, Ragged: true, Do: func() { s.home.Launcher.Begin(nil) }}
		}
		return ui.Button{Label: ui.GameName(s.games[i-1].Name), Ink: scene.Tile, Ragged: true, Do: func() { s.home.Launcher.Begin(s.games[i-1]) }}
	}}, &s.mark)
}

const noGames = "The staff have put these games away for now."

func (s *shelf) View(f *ui.Frame) {
	if len(s.games) == 0 {
		f.Message(f.Draw(ui.Bars{Title: s.title}), noGames)
		return
	}
	f.List(s.home.gameList(f, ui.Bars{Title: s.title, Actions: s.actions}, s.games), &s.mark)
}

// gameList says more about each game the more room the panel has.
func (h *Home) gameList(f *ui.Frame, bars ui.Bars, games []*catalog.Game) ui.List {
	list := ui.List{Bars: bars, Count: len(games), Ems: 9.5, Lines: 1}
	switch {
	case f.Class == ui.Large:
		list.Ems = 16
		list.Lines = 2
	case f.Class == ui.Small && f.Size > 0:
		list.Lines = 0
	}
	list.Item = func(i int) ui.Button {
		b := h.gameButton(games[i])
		b.Ragged = true
		b.Emblem = cmp.Or(h.Rules.Emblem(games[i]), picture.Icon(string(games[i].Section)))
		switch list.Lines {
		case 1:
			b.Detail = games[i].Players()
			if games[i].Minutes() > 0 {
				b.Detail += fmt.Sprintf(", %d min", games[i].Minutes())
			}
		case 2:
			b.Detail = games[i].Pitch
		}
		return b
	}
	return list
}

func (h *Home) gameButton(game *catalog.Game) ui.Button {
	return ui.Button{Label: ui.GameName(game.Name), Ink: scene.Tile, Do: func() { h.Rules.Open(game) }}
}
