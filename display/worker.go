package display

import (
	"fmt"
	"runtime/debug"
	"slices"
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
	// owner is the app that asked, which may since have been replaced.
	owner   *app.App
	awaited bool
	// finish is what is left to do on the loop.
	finish func()
	// panicked is the message and stack of a panic in the job.
	panicked any
}

func startWorker(wake func()) *worker {
	w := &worker{wake: wake, last: make(chan struct{})}
	close(w.last)
	return w
}

func (w *worker) add(owner *app.App, job app.Job) {
	if job.Slow {
		go w.do(owner, job)
		return
	}
	before := w.last
	done := make(chan struct{})
	w.last = done
	go func() {
		defer close(done)
		<-before
		w.do(owner, job)
	}()
}

func (w *worker) do(owner *app.App, job app.Job) {
	r := result{owner: owner, awaited: job.Awaited}
	r.finish, r.panicked = catching(job.Work)
	w.mu.Lock()
	w.results = append(w.results, r)
	w.mu.Unlock()
	w.wake()
}

func catching(work func() func()) (finish func(), panicked any) {
	defer func() {
		if p := recover(); p != nil {
			panicked = fmt.Sprintf("%v\n%s", p, debug.Stack())
		}
	}()
	return work(), nil
}

// next returns the oldest result that has come in, if there is one.
func (w *worker) next() (result, bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.results) == 0 {
		return result{}, false
	}
	oldest := w.results[0]
	w.results = slices.Delete(w.results, 0, 1)
	return oldest, true
}

// stop waits for the jobs in hand.
func (w *worker) stop() { <-w.last }
