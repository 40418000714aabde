package table

import (
	"cmp"
	"fmt"
	"slices"

	"headtable/catalog"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/screens/shared/people"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/play"
	"headtable/internal/room/person"
	"headtable/internal/text/words"
	"headtable/scorers"
)

// A door offers the ways into one game.
type door struct {
	*Opener
	game *catalog.Game
	kind play.Kind
	// left holds the games of this kind that are waiting.
	left []Left
}

// Refresh implements [app.Refresher].
func (d *door) Refresh() {
	d.left = slices.DeleteFunc(d.Left(), func(left Left) bool { return left.Game.ID != d.game.ID })
}

func (d *door) View(f *ui.Frame) {
	f.Felt()
	rules := ui.Action("Rules", func() { d.teacher.OpenRules(d.game) })
	body := f.Draw(ui.Bars{Title: d.game.Name, Tools: []ui.Button{rules}})
	showcase := body.CutLeft(body.W*0.36, 2*f.Gap)
	if best := d.bestsOf(d.Player(), d.kind.ID).String(); best != "" {
		felt.Note(f, showcase.CutBottom(ui.Height(3, f.MinCap)+f.Gap, f.Gap), best)
	}
	if emblem := d.teacher.Emblem(d.game); emblem != nil {
		f.Figure(showcase, emblem, scene.OnBar, "")
	}

	main, others := d.buttons()
	main.Ink = scene.Accent
	main.Key = input.KeyEnter
	rows := ui.Groups(len(others), 2)
	f.Button(body.CutBottom(body.H/ui.MM(rows+1), f.Gap), f.Prominent(), main)
	cells := body.Grid(2, rows, f.Gap)
	if last := len(others) - 1; last%2 == 0 {
		cells[last] = cells[last].Through(cells[last+1])
	}
	f.Buttons(cells, f.Reading*1.2, others...)
}

func (d *door) buttons() (main ui.Button, others []ui.Button) {
	fresh := ui.Button{Label: "New game", Detail: d.describeOptions(), Do: func() { d.begin(namesFor(d.kind), 1, false) }}
	others = []ui.Button{
		{Label: "My first game", Detail: "Every move is shown", Do: func() { d.begin(namesFor(d.kind), 1, true) }},
		{Label: "Ways to play", Detail: "Gentle play, and more", Do: func() { d.nav.Push(&options{door: d}) }},
	}
	if d.kind.MostPeople > 1 {
		others = append(others, ui.Button{Label: "With friends", Detail: "Take turns here", Do: d.askHowMany})
	}
	if len(d.left) == 0 {
		return fresh, others
	}
	goOn := ui.Button{Label: "Go on playing", Detail: d.left[0].describe(), Do: d.left[0].Resume}
	if len(d.left) > 1 {
		goOn.Detail = fmt.Sprintf("%s are waiting", words.Count(len(d.left), "game"))
		goOn.Do = d.askWhich
	}
	return goOn, append(others, fresh)
}

func (l Left) describe() string {
	if l.Who == "" {
		return l.Standing
	}
	return l.Who + ": " + l.Standing
}

func (d *door) askWhich() {
	var buttons []ui.Button
	for _, left := range d.left {
		label := cmp.Or(left.Who, "No name")
		if left.When != "" {
			label += ", " + left.When
		}
		buttons = append(buttons, ui.Button{Label: label, Detail: left.Standing, Ink: scene.Tile, Do: left.Resume})
	}
	dialog.Choose(d.nav, "Go on with which?", buttons...)
}

// begin gives people the first seats. A first game is always played the usual way.
func (d *door) begin(names []string, people int, isCoached bool) {
	setup := play.Setup{Names: names}
	if !isCoached {
		setup.Options = d.chosenOptions()
		setup.IsGentle = d.look.IsGentle
	}
	if game := d.start(d.kind, setup, scorers.UpTo(people), isCoached); game != nil {
		d.show(d.newTable(game, d.Player()))
	}
}

func (d *door) askHowMany() {
	var buttons []ui.Button
	for _, count := range ui.Range(2, d.kind.MostPeople) {
		buttons = append(buttons, ui.Answer(words.Count(count, "player"), func() { d.askWhetherNamed(count) }))
	}
	dialog.Pick(d.nav, "How many of you?", buttons...)
}

func (d *door) askWhetherNamed(count int) {
	var standIns []string
	for seat := range count {
		standIns = append(standIns, person.StandIn(seat))
	}
	dialog.Pick(d.nav, "Who is playing?",
		ui.Answer("No names", func() { d.begin(standIns, count, false) }),
		ui.Answer("Choose names", func() { d.askName(nil, count) }))
}

func (d *door) askName(names []string, count int) {
	if len(names) == count {
		d.begin(names, count, false)
		return
	}
	request := people.Request{
		Title: fmt.Sprintf("Who plays %s?", words.Ordinal(len(names)+1)), Subject: d.kind.ID, Taken: func() []string { return names },
	}
	d.people.Choose(request, func(name string) { d.askName(append(names, name), count) })
}
