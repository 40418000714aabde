package rig

import (
	"headtable/internal/machine/printqueue"
	"headtable/internal/paper"
)

// A Printout is a job whose state the test sets.
type Printout struct {
	paper.Document
	Is printqueue.State
}

// State implements [printqueue.Job].
func (p *Printout) State() printqueue.State { return p.Is }

// Cancel implements [printqueue.Job].
func (p *Printout) Cancel() { p.Is = printqueue.Canceled }

type printer struct{ rig *Rig }

func (printer) Paper() paper.Size { return paper.Letter }

func (p printer) Print(d paper.Document) printqueue.Job {
	job := &Printout{Document: d}
	p.rig.Printed = append(p.rig.Printed, job)
	return job
}
