package dialog

import (
	"headtable/display/internal/app"
	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/ui"
)

type menu struct {
	nav     *app.Nav
	title   string
	buttons []ui.Button
	mark    ui.Bookmark
}

// Choose offers a list of buttons.
func Choose(nav *app.Nav, title string, buttons ...ui.Button) {
	nav.Push(&menu{nav: nav, title: title, buttons: buttons})
}

func (m *menu) View(f *ui.Frame) {
	ems := ui.MM(5)
	for _, b := range m.buttons {
		ems = max(ems, min(ui.BoldWidth(b.Label, 1)/scene.Em(1)*0.8+2, 10))
	}
	columns := 1
	if ems < 6 {
		columns = 2 // short answers go side by side, however large the text
	}
	f.List(ui.List{
		Bars: ui.Bars{Title: m.title}, Columns: columns,
		Count: len(m.buttons), Ems: ems,
		Item: func(i int) ui.Button { return Closing(m.nav, m.buttons[i]) },
	}, &m.mark)
}

type few struct {
	nav     *app.Nav
	title   string
	buttons []ui.Button
	page    int
}

// Pick is [Choose] for a few answers, which fill the screen.
func Pick(nav *app.Nav, title string, buttons ...ui.Button) {
	nav.Push(&few{nav: nav, title: title, buttons: buttons})
}

func (p *few) View(f *ui.Frame) {
	var buttons []ui.Button
	for _, b := range p.buttons {
		buttons = append(buttons, Closing(p.nav, b))
	}
	f.Choices(f.Draw(ui.Bars{Title: p.title}), &p.page, buttons...)
}
