package app

import "slices"

// Jobs are how a screen has work done off the loop. The first two queues are
// for the disk, and their jobs are done one at a time, in order.
type Jobs struct {
	// Awaited is for work that the person is waiting for. Their next taps are
	// held back, and go to the screen that it leads to.
	Awaited Queue
	// Background is for work that nobody is waiting for.
	Background Queue
	// Slow is for slow work that does not touch the disk, such as talking to the printer.
	Slow Queue

	asked []Job
}

// A Queue takes one kind of job.
type Queue struct {
	jobs          *Jobs
	awaited, slow bool
}

// A Job is work that has been asked for, as the loop takes it.
type Job struct {
	// Work runs off the loop, and returns what is then to be done on it.
	Work          func() (finish func())
	Awaited, Slow bool
}

func newJobs() *Jobs {
	j := &Jobs{}
	j.Awaited = Queue{jobs: j, awaited: true}
	j.Background = Queue{jobs: j}
	j.Slow = Queue{jobs: j, slow: true}
	return j
}

// Fetch has work done off the loop, and hands what it returns to done, on the
// loop. Work must not touch a screen.
func Fetch[T any](q Queue, work func() (T, error), done func(T, error)) {
	job := Job{Awaited: q.awaited, Slow: q.slow}
	job.Work = func() func() {
		result, err := work()
		return func() { done(result, err) }
	}
	q.jobs.asked = append(q.jobs.asked, job)
}

// Do is [Fetch] for work that has no result.
func (q Queue) Do(work func() error, done func(error)) {
	Fetch(q,
		func() (struct{}, error) { return struct{}{}, work() },
		func(_ struct{}, err error) { done(err) })
}

// TakeJobs returns the work asked for since it was last called, in order.
func (a *App) TakeJobs() []Job {
	asked := a.Jobs.asked
	a.Jobs.asked = nil
	if slices.ContainsFunc(asked, func(job Job) bool { return !job.Slow }) {
		a.Backups.want()
	}
	return asked
}
