package archive

import (
	"encoding/json"
	"log/slog"
	"maps"

	"headtable/display/internal/app"
	"headtable/internal/room/store"
)

// Drafts keep what has been begun on the screen, so that a restart does not lose it. Nobody waits for them.
type Drafts struct {
	store *store.Store
	jobs  *app.Jobs

	// all holds each draft as JSON, and unsaved those that the disk has yet to be given.
	all, unsaved map[string]string
	isSaving     bool
}

// NewDrafts returns a set of drafts, which is empty until [Drafts.Load] is done.
func NewDrafts(p app.Parts) *Drafts {
	return &Drafts{store: p.Room.Keeper.Store, jobs: p.Jobs, all: map[string]string{}, unsaved: map[string]string{}}
}

// Load reads them from the disk, and then calls done.
func (d *Drafts) Load(done func()) {
	app.Fetch(d.jobs.Awaited, d.store.Drafts, func(read map[string]string, _ error) {
		// If they cannot be read then nor can the games, and Home says so.
		clear(d.all)
		maps.Copy(d.all, read)
		done()
	})
}

// Get fills in value from a draft, and reports whether there is one.
func (d *Drafts) Get(name string, value any) bool {
	return json.Unmarshal([]byte(d.all[name]), value) == nil
}

// Put keeps a value that JSON can hold.
func (d *Drafts) Put(name string, value any) {
	body, err := json.Marshal(value)
	if err != nil {
		panic("archive: " + err.Error())
	}
	d.set(name, string(body))
}

// Drop forgets a draft.
func (d *Drafts) Drop(name string) { d.set(name, "") }

func (d *Drafts) set(name, body string) {
	if d.all[name] == body {
		return
	}
	d.all[name] = body
	if body == "" {
		delete(d.all, name)
	}
	d.unsaved[name] = body
	d.save()
}

// save has one write on its way at most, so that quick taps do not queue up before a score.
func (d *Drafts) save() {
	if d.isSaving || len(d.unsaved) == 0 {
		return
	}
	batch := d.unsaved
	d.unsaved = map[string]string{}
	d.isSaving = true
	d.jobs.Background.Do(func() error { return d.store.PutDrafts(batch) }, func(err error) {
		if err != nil {
			slog.Warn("keeping a draft", "error", err) // it is still on the screen, and saving it will say why not
		}
		d.isSaving = false
		d.save()
	})
}
