package archive

import "headtable/display/internal/app"

// Setting hands done the text that a screen has kept under a name, or nothing.
func (a *Archive) Setting(name string, done func(string, error)) {
	app.Fetch(a.jobs.Awaited, func() (string, error) { return a.store.Setting(name) }, done)
}

// Set keeps some text under a name, in the background.
func (a *Archive) Set(name, value string, done func(error)) {
	a.jobs.Background.Do(func() error { return a.store.Set(name, value) }, done)
}
