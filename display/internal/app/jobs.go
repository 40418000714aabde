package app

// A Job is work to be done off the loop. Those that touch the disk are done in order.
type Job struct {
	// Work runs off the loop, so it must not touch a screen.
	Work func() error
	// Done runs on the loop afterwards.
	Done func(error)
	// Awaited means that the person is waiting: their next taps are for the
	// screen that Done leads to.
	Awaited bool
	// Apart means that it does not touch the disk, and must not hold up what does.
	Apart bool
}

// Await asks for work whose outcome the person is waiting for.
func (a *App) Await(work func() error, done func(error)) {
	a.jobs = append(a.jobs, Job{Work: work, Done: done, Awaited: true})
}

// Background asks for work that nobody is waiting for.
func (a *App) Background(work func() error, done func(error)) {
	a.jobs = append(a.jobs, Job{Work: work, Done: done})
}

// Apart asks for work that may be slow, such as talking to the printer.
func (a *App) Apart(work func() error, done func(error)) {
	a.jobs = append(a.jobs, Job{Work: work, Done: done, Apart: true})
}

// TakeJobs returns the work asked for since it was last called, in order.
func (a *App) TakeJobs() []Job {
	jobs := a.jobs
	a.jobs = nil
	return jobs
}
