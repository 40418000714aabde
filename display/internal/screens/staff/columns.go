package staff

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"headtable/display/internal/gfx/scene"
	"headtable/display/internal/screens/shared/dialog"
	"headtable/display/internal/ui"
	"headtable/input"
	"headtable/internal/files/namelist"
	"headtable/internal/files/office"
)

func (s *Area) addNames() {
	read := func(file *os.File) ([]namelist.Table, error) { return namelist.Read(file) }
	pickFile(s, "Excel, Word or text file", nameFiles, read, s.chooseSheet)
}

func (s *Area) chooseSheet(tables []namelist.Table) {
	if len(tables) == 1 {
		s.chooseOrder(tables[0])
		return
	}
	name := func(table namelist.Table) string { return ui.Clip(table.Sheet, nameEms) }
	dialog.Choose(s.nav, "Which sheet?", dialog.Answers(tables, name, s.chooseOrder)...)
}

func (s *Area) chooseOrder(table namelist.Table) {
	show := func(choice namelist.Choice) {
		first := slices.IndexFunc(choice.Roles, func(role namelist.Role) bool { return role != namelist.Ignored })
		s.nav.Push(&columns{area: s, table: table, roles: slices.Clone(choice.Roles), showing: first})
	}
	if len(table.Choices) == 1 {
		show(table.Choices[0])
		return
	}
	var buttons []ui.Button
	for _, choice := range table.Choices {
		label := ui.Clip(cmp.Or(table.Sample(choice.Roles), "None of them"), nameEms)
		if choice.Order == namelist.EveryColumn {
			label = "Every column"
		}
		buttons = append(buttons, ui.Answer(label, func() { show(choice) }))
	}
	dialog.Choose(s.nav, "Which looks right?", buttons...)
}

var roleNames = map[namelist.Role]string{
	namelist.Ignored: "Not used", namelist.Whole: "Full name", namelist.First: "First name", namelist.Middle: "Middle name",
	namelist.Last: "Last name", namelist.Suffix: "Jr. or Sr.", namelist.Called: "Nickname",
}

// columns shows the top of the staff's own table, with the columns that will be read marked.
type columns struct {
	area  *Area
	table namelist.Table
	roles []namelist.Role
	// showing is a column that is on the page.
	showing int
}

func (c *columns) View(f *ui.Frame) {
	across := min(len(c.roles), f.Fits(f.Body(true).W, 7*scene.Em(f.MinCap)+2*f.Gap))
	page := c.showing / across
	next := ui.Button{Label: "See the people", Ink: scene.Accent, Key: input.KeyEnter, Do: c.findPeople}
	body := f.Draw(ui.Bars{
		Title: "Tap a column to change it", Actions: []ui.Button{next},
		Pager: ui.Pager{Page: page, Pages: ui.Groups(len(c.roles), across), Turn: func(page int) { c.showing = page * across }},
	})
	for i, cell := range body.Grid(max(2, across), 1, f.Gap) {
		if column := page*across + i; column < len(c.roles) {
			c.drawColumn(f, cell, column)
		}
	}
}

func (c *columns) drawColumn(f *ui.Frame, cell ui.Rect, column int) {
	role := c.roles[column]
	isUsed := role != namelist.Ignored
	label := "Column " + office.Letter(column) + ": " + roleNames[role]
	f.Tappable(scene.Target{Rect: cell, Label: label, Role: scene.Choice, On: isUsed}, func() { c.askRole(column) }, func() {
		fill := scene.Plain
		ink := scene.Muted
		if isUsed {
			fill = scene.Highlight
			ink = scene.Body
		}
		f.Card(cell, fill, isUsed)
		room := cell.Inset(f.Gap, f.Gap)
		f.Label(room.CutTop(ui.Height(1, f.Control*1.1), f.Gap), ui.Label{Text: roleNames[role], Bold: true, Ink: scene.Heading, OneLine: true})
		size := f.MinCap * (1 + 0.1*ui.MM(f.Class))
		pitch := ui.Height(1, size) * 1.15
		for _, row := range c.topRows(int(room.H / pitch)) {
			text := ui.Clip(strings.ReplaceAll(row.Cell(column), "\n", "; "), float64(room.W/scene.Em(size)))
			f.Label(room.CutTop(pitch, 0), ui.Label{Text: text, Size: size, Ink: ink, OneLine: true})
		}
	})
}

// topRows returns the headings, if there are any, and the rows that follow.
func (c *columns) topRows(count int) []office.Row {
	first := max(0, c.table.From-1)
	return c.table.Rows[first:min(len(c.table.Rows), first+count)]
}

func (c *columns) askRole(column int) {
	name := func(role namelist.Role) string { return roleNames[role] }
	roles := append(namelist.Roles(), namelist.Ignored)
	choose(c.area, "What does it hold?", c.roles[column], name, roles, func(role namelist.Role) { c.roles[column] = role })
}

func (c *columns) findPeople() {
	s := c.area
	table := c.table
	roles := slices.Clone(c.roles)
	fetch(s, "Reading the names.", func() ([]namelist.Found, error) { return table.People(roles) }, func(found []namelist.Found) {
		found = slices.DeleteFunc(found, func(f namelist.Found) bool { return f.Name == "" && f.Doubt == namelist.NoName })
		if len(found) == 0 {
			dialog.Tell(s.nav, "No names", "The marked columns hold no names. Tap the one that does, and choose Full name.")
			return
		}
		s.askAboutFirst(found, c)
	})
}
