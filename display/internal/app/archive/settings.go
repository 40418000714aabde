package archive

import "headtable/display/internal/app"

// Setting hands done a word that a screen has kept under a name, or nothing.
func (a *Archive) Setting(name string, done func(string, error)) {
	app.Fetch(a.jobs.Awaited, func() (string, error) { return a.store.Setting(name) }, done)
}

// Set keeps such a word, with nobody waiting.
func (a *Archive) Set(name, value string, done func(error)) {
	a.jobs.Background.Do(func() error { return a.store.Set(name, value) }, done)
}
