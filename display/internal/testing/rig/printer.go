package rig

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"headtable/internal/machine/printqueue"
	"headtable/internal/paper"
	"headtable/internal/testing/must"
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

// PrintCard holds the taps that print the rules on the screen.
const PrintCard = "Contents|Print|Rules, large print|Print…"

// PrintedText returns the words of a document, as read from its PDF.
func PrintedText(t *testing.T, job paper.Document) string {
	t.Helper()
	pdf, err := job.PDF()
	must.Succeed(t, err)
	read := exec.Command("pdftotext", "-raw", "-", "-")
	read.Stdin = bytes.NewReader(pdf)
	text, err := read.Output()
	must.Succeed(t, err)
	return strings.Join(strings.Fields(string(text)), " ")
}
