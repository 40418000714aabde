package table

import (
	"fmt"
	"slices"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/printdialog"
	"headtable/display/internal/screens/table/felt"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/art/picture"
	"headtable/internal/paper"
	"headtable/internal/play"
	"headtable/internal/play/all"
	"headtable/internal/play/daily"
	"headtable/internal/play/puzzle"
	"headtable/internal/slice"
	"headtable/internal/text/words"
	"headtable/scorers"
)

const todayTitle = "Today’s puzzle"

// TodaysPuzzle returns Home's card for it, unless the date is not known or the room has hidden its game.
func (o *Opener) TodaysPuzzle() []ui.Button {
	pick := o.todaysPick()
	if !o.clock.IsSure() || !slices.Contains(o.Games(), o.room.Catalog.ByID(pick.Game)) {
		return nil
	}
	return []ui.Button{{Detail: todayTitle, Label: pick.Name(), Spoken: fmt.Sprintf("Today’s puzzle is %s", pick.Name()), Do: o.openToday}}
}

func (o *Opener) openToday() { o.nav.Push(&todaysDoor{Opener: o}) }

// todaysDoor offers the day's puzzle, and says who has finished it.
type todaysDoor struct {
	*Opener
	// begun holds the games of it that are waiting, which this player may take up.
	begun []shelved
}

// Refresh implements [app.Refresher].
func (d *todaysDoor) Refresh() {
	pick := d.todaysPick()
	d.begun = slice.Filter(d.shelf.of(d.Player(), pick.Game), func(game shelved) bool { return isPick(game.Saved, pick) })
}

func (d *todaysDoor) View(f *ui.Frame) {
	pick := d.todaysPick()
	game := d.room.Catalog.ByID(pick.Game)
	f.Felt()
	body := f.Draw(ui.Bars{Title: todayTitle, Tools: []ui.Button{d.prints.Button(d.dailyOffers)}})

	showcase := body.CutLeft(body.W*0.42, 2*f.Gap)
	name := ui.Label{Text: pick.Name(), Size: f.Prominent(), Bold: true, Ink: scene.OnFelt, Align: ui.Center}
	f.Label(showcase.CutBottom(showcase.H*0.3, 0), name)
	f.Figure(showcase, picture.GameTile(game.ID, string(game.Section)), scene.OnFelt, "")

	buttons := d.buttons()
	f.Buttons(body.CutBottom(f.Bar*1.2, f.Gap).Grid(len(buttons), 1, f.Gap), f.Prominent(), buttons...)
	d.drawFinishers(f, felt.Panel(f, body).Inset(f.Gap, f.Gap/2))
}

func (d *todaysDoor) buttons() []ui.Button {
	if len(d.begun) == 0 {
		return []ui.Button{{Label: "Start the puzzle", Ink: scene.Accent, Key: input.KeyEnter, Do: d.begin}}
	}
	goOn := ui.Button{Label: "Go on", Ink: scene.Accent, Key: input.KeyEnter, Do: func() { d.resume(d.begun[0]) }}
	return []ui.Button{ui.Action("Start afresh", d.begin), goOn}
}

func (d *todaysDoor) begin() {
	pick := d.todaysPick()
	kind, _ := all.KindOf(pick.Game)
	setup := play.Setup{Seed: pick.Seed, Names: namesFor(kind), Options: scorers.Rules{puzzle.LevelKey: string(pick.Level)}}
	d.withRoom(d.Player(), kind, func() {
		if game := d.startSeeded(kind, setup, []int{0}, false); game != nil {
			d.show(d.newTable(game, d.Player()))
		}
	})
}

func (d *todaysDoor) drawFinishers(f *ui.Frame, r ui.Rect) {
	names, nameless := d.finishers()
	heading := r.CutTop(r.H*0.3, 0)
	f.Figure(heading.CutLeft(heading.H, f.Gap), picture.Trophy(), scene.Body, "")
	f.Label(heading, ui.Label{Text: "Finished today", Size: f.Prominent(), Bold: true, Ink: scene.Heading, OneLine: true})

	label := ui.Label{Size: f.Prominent(), Align: ui.Center}
	names = d.shortNames(names)
	// Those for whom there is no room are counted with the nameless.
	for shown := len(names); shown >= 0; shown-- {
		label.Text = listFinishers(names[:shown], nameless+len(names)-shown)
		if f.Holds(label, r.W, r.H) {
			break
		}
	}
	f.Label(r, label)
}

func listFinishers(names []string, others int) string {
	switch {
	case len(names) == 0 && others == 0:
		return "Nobody yet. Be\u00a0the\u00a0first!"
	case len(names) == 0:
		return fmt.Sprintf("%s, so far.", words.Count(others, "player"))
	case others == 0:
		return words.And(names)
	}
	return words.And(append(slices.Clone(names), words.Count(others, "other")))
}

// dailyOffers are today's puzzle on paper, and the week's.
func (o *Opener) dailyOffers() []printdialog.Offer {
	today := o.clock.Wall()
	return []printdialog.Offer{
		printdialog.One(todayTitle, func(size paper.Size) paper.Document { return daily.Pack(size, today, 1) }),
		printdialog.One("A week’s puzzles", func(size paper.Size) paper.Document { return daily.Pack(size, today, daily.Week) }),
	}
}

// puzzleOffers are a new puzzle at the level that has been chosen, and the daily ones.
func (d *door) puzzleOffers() []printdialog.Offer {
	level, _ := d.chosenOptions()[puzzle.LevelKey].(string)
	pick := daily.Pick{Game: d.kind.ID, Level: puzzle.Level(level), Seed: daily.AnySeed(d.random.Uint64())}
	offers := []printdialog.Offer{printdialog.One("A new puzzle", pick.Document)}
	if d.clock.IsSure() {
		offers = append(offers, d.dailyOffers()...)
	}
	return offers
}
