package display

import (
	"fmt"
	"runtime/debug"
	"sync"

	"headtable/display/internal/app"
)

// A worker does jobs one at a time, in order, off the loop. Neither side ever
// waits for the other, so a stuck disk cannot freeze the screen.
type worker struct {
	wake func()
	// last is closed when the latest job is done.
	last chan struct{}

	mu      sync.Mutex
	results []result
}

type result struct {
	job app.Job
	err error
	// panicked is the message and stack of a panic in the job.
	panicked any
}

func startWorker(wake func()) *worker {
	w := &worker{wake: wake, last: make(chan struct{})}
	close(w.last)
	return w
}

func (w *worker) add(job app.Job) {
	finish := func() {
		result := do(job)
		w.mu.Lock()
		w.results = append(w.results, result)
		w.mu.Unlock()
		w.wake()
	}
	if job.Apart {
		go finish()
		return
	}
	before, done := w.last, make(chan struct{})
	w.last = done
	go func() {
		defer close(done)
		<-before
		finish()
	}()
}

func do(job app.Job) (r result) {
	defer func() {
		if p := recover(); p != nil {
			r.panicked = fmt.Sprintf("%v\n%s", p, debug.Stack())
		}
	}()
	r.job = job
	r.err = job.Work()
	return r
}

// finished returns the results that have come in since it was last called.
func (w *worker) finished() []result {
	w.mu.Lock()
	defer w.mu.Unlock()
	results := w.results
	w.results = nil
	return results
}

// stop waits for the jobs in hand.
func (w *worker) stop() { <-w.last }
