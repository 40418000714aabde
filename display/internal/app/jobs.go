package app

// A Job is work for the one goroutine that touches the disk.
type Job struct {
	// Work runs off the loop, so it must not touch a screen.
	Work func() error
	// Done runs on the loop afterwards.
	Done func(error)
	// Awaited means that the person is waiting: their next taps are for the
	// screen that Done leads to.
	Awaited bool
}

// Await asks for work whose outcome the person is waiting for.
func (a *App) Await(work func() error, done func(error)) {
	a.jobs = append(a.jobs, Job{work, done, true})
}

// Background asks for work that nobody is waiting for.
func (a *App) Background(work func() error, done func(error)) {
	a.jobs = append(a.jobs, Job{work, done, false})
}

// TakeJobs returns the work asked for since it was last called, in order.
func (a *App) TakeJobs() []Job {
	jobs := a.jobs
	a.jobs = nil
	return jobs
}
