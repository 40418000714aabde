// Package deskpack writes every card and sheet to a folder, for a front desk that
// has a computer of its own.
package deskpack

import (
	"cmp"
	_ "embed" // the index page
	"html/template"
	"os"
	"path/filepath"
	"strings"

	"headtable/catalog"
	"headtable/internal/paper"
)

//go:embed index.html
var indexPage string

type link struct{ Label, Path string }

type item struct {
	Name, About string
	// Names is what the search looks through.
	Names string
	Links []link
}

type pack struct {
	dir string
	err error

	Room          string
	Games, Others []item
}

// Write writes the pack for a room to dir, replacing any files of an earlier one.
func Write(dir, room string, size paper.Size, games *catalog.Catalog) error {
	p := &pack{dir: dir, Room: room}
	var cards []paper.Card
	for _, game := range games.Games() {
		card := paper.Card{Game: game}
		cards = append(cards, card)
		links := p.both("cards/"+game.ID, size, func(f paper.Format) (paper.Document, error) { return paper.Cards(f, card) })
		minute, err := paper.Minute(size, card)
		links = append(links, p.save("One minute", "cards/"+game.ID+"-one-minute.pdf", minute, err))
		p.Games = append(p.Games, item{game.Name, game.Pitch, strings.Join(append([]string{game.Name}, game.Aliases...), "|"), links})
	}
	for _, name := range paper.SheetNames() {
		var title string
		links := p.both("sheets/"+name, size, func(f paper.Format) (paper.Document, error) {
			d, err := paper.RoomSheet(f, name, games)
			title = d.Title
			return d, err
		})
		p.Others = append(p.Others, item{Name: title, Names: title, Links: links})
	}
	p.Others = append(p.Others, item{Name: "All the games, as a booklet", Names: "booklet", Links: p.both("booklet", size,
		func(f paper.Format) (paper.Document, error) { return paper.Booklet(f, room, cards...) })})

	var page strings.Builder
	if p.err == nil {
		p.err = template.Must(template.New("").Parse(indexPage)).Execute(&page, p)
	}
	p.write("index.html", []byte(page.String()))
	return p.err
}

func (p *pack) both(stem string, size paper.Size, set func(paper.Format) (paper.Document, error)) []link {
	standard, err := set(paper.Format{Size: size})
	first := p.save("Standard", stem+".pdf", standard, err)
	large, err := set(paper.Format{Size: size, Large: true})
	return []link{first, p.save("Large print", stem+"-large-print.pdf", large, err)}
}

func (p *pack) save(label, path string, d paper.Document, err error) link {
	var pdf []byte
	if err == nil {
		pdf, err = d.PDF()
	}
	p.err = cmp.Or(p.err, err)
	p.write(path, pdf)
	return link{label, path}
}

func (p *pack) write(path string, data []byte) {
	path = filepath.Join(p.dir, path)
	if p.err == nil {
		p.err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if p.err == nil {
		_ = os.Remove(path) // if it is a link, what it leads to is not ours to replace
		p.err = os.WriteFile(path, data, 0o644)
	}
}
