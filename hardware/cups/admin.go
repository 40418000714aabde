package cups

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/OpenPrinting/goipp"

	"headtable/internal/machine/printqueue"
	"headtable/internal/text/words"
)

// announced matches the address of a printer that needs no driver, and finds the name that it gives itself.
var announced = regexp.MustCompile(`^(?:dnssd|ipps?)://(.+?)\._ipps?\._tcp`)

// nameAt returns that name, or "". Unlike a make and model, no two printers share one.
func nameAt(address string) string {
	match := announced.FindStringSubmatch(address)
	if match == nil {
		return ""
	}
	name, _ := url.PathUnescape(match[1]) // one that cannot be read cannot be reached
	return name
}

// searchSeconds is how long CUPS is given to look for printers.
const searchSeconds = 8

// Choices implements [printqueue.Admin].
func (s *Spooler) Choices() (choices []printqueue.Choice, err error) {
	queues, err := s.cups.send(s.ctx, request(goipp.OpCupsGetPrinters, "/", wanted("printer-name", "printer-info", "device-uri", "printer-is-temporary", "printer-make-and-model")), nil)
	if err != nil && !notFound(err) {
		return nil, err
	}
	current, _ := s.queue() // there may be none yet
	for _, q := range queues {
		name := q.one("printer-name")
		if isUnfinished(q) {
			s.remove(name) // the power went while it was being added
			continue
		}
		// The queues that CUPS makes for itself vanish again.
		if q.one("printer-is-temporary") != "true" && !strings.HasPrefix(q.one("device-uri"), "implicitclass:") {
			choices = append(choices, printqueue.Choice{
				Label: cmp.Or(q.one("printer-info"), name), Queue: name, Address: q.one("device-uri"), InUse: name == current.one("printer-name"),
			})
		}
	}
	found, err := s.cups.send(s.ctx, request(goipp.OpCupsGetDevices, "/",
		goipp.MakeAttribute("timeout", goipp.TagInteger, goipp.Integer(searchSeconds)),
		text("include-schemes", goipp.TagName, "dnssd", "driverless")), nil)
	if err != nil && len(choices) == 0 {
		return nil, err
	}
	for _, f := range found {
		c := printqueue.Choice{Label: nameAt(f.one("device-uri")), Address: f.one("device-uri")}
		if c.Label != "" && !isAmong(choices, c.Label) {
			choices = append(choices, c)
		}
	}
	return choices, nil
}

// isAmong reports whether the printer that gives itself a name is listed already.
// CUPS may have turned its address into a plain host's, so its queue's name counts too.
func isAmong(choices []printqueue.Choice, label string) bool {
	return slices.ContainsFunc(choices, func(c printqueue.Choice) bool { return nameAt(c.Address) == label || c.Queue == queueName(label) })
}

// ourPrefix starts the name of a queue that the kiosk adds. CUPS would take the plain name for one of its own making.
const ourPrefix = "HeadTable_"

var notInQueueName = regexp.MustCompile(`[^A-Za-z0-9]+`)

func queueName(label string) string {
	name := notInQueueName.ReplaceAllString(label, "_")
	return ourPrefix + name[:min(len(name), 60)]
}

func (s *Spooler) remove(name string) {
	// One that stays is passed over, and removed by the next search.
	_, _ = s.cups.send(s.ctx, request(goipp.OpCupsDeletePrinter, queuePath(name)), nil)
}

// Adopt implements [printqueue.Admin].
func (s *Spooler) Adopt(c printqueue.Choice) (string, error) {
	name := c.Queue
	if name == "" {
		name = queueName(c.Label)
		if err := s.add(name, c); err != nil {
			s.remove(name)
			return "", err
		}
	}
	_, err := s.cups.send(s.ctx, request(goipp.OpCupsSetDefault, queuePath(name)), nil)
	return name, err
}

func (s *Spooler) add(name string, c printqueue.Choice) error {
	const idle = 3
	m := request(goipp.OpCupsAddModifyPrinter, queuePath(name), text("ppd-name", goipp.TagName, "everywhere"))
	m.Printer = goipp.Attributes{
		text("device-uri", goipp.TagURI, c.Address), text("printer-info", goipp.TagText, c.Label),
		text("printer-error-policy", goipp.TagName, "retry-job"),
		goipp.MakeAttribute("printer-state", goipp.TagEnum, goipp.Integer(idle)),
		goipp.MakeAttribute("printer-is-accepting-jobs", goipp.TagBoolean, goipp.Boolean(true)),
		goipp.MakeAttribute("printer-is-shared", goipp.TagBoolean, goipp.Boolean(false)),
	}
	// Newer CUPS waits longer than we do for a printer that is off, and keeps the queue either way.
	_, err := s.cups.send(s.ctx, m, nil)
	if errors.Is(err, context.DeadlineExceeded) || isRefusal(err) {
		return errSilent(c)
	}
	if err != nil {
		return err
	}
	// Older CUPS asks the printer what it can do only afterwards, and says nothing if it gets no answer.
	for range 30 {
		q, err := s.cups.only(s.ctx, request(goipp.OpGetPrinterAttributes, queuePath(name), wanted("printer-name", "printer-make-and-model")), nil)
		if err == nil && !isUnfinished(q) {
			return nil
		}
		if notFound(err) || !s.sleep(s.poll, nil) {
			break
		}
	}
	return errSilent(c)
}

func errSilent(c printqueue.Choice) error {
	return fmt.Errorf("%s did not answer; check that it is switched on", c.Label)
}

func isRefusal(err error) bool {
	_, is := errors.AsType[refusalError](err)
	return is
}

const cannotForget = "the kiosk could not make the print service forget the old certificate; " +
	"have someone follow “A printer’s certificate” in the manual"

// SetUpAgain implements [printqueue.Admin]. The address stays as it is, so jobs are still encrypted.
func (s *Spooler) SetUpAgain() error {
	q, err := s.queue()
	if err != nil {
		return err
	}
	if err := s.ForgetCertificates(); err != nil {
		return words.Plainly(cannotForget, err)
	}
	m := request(goipp.OpCupsAddModifyPrinter, q.path())
	m.Printer = goipp.Attributes{text(reasons, goipp.TagKeyword, "none")}
	if _, err := s.cups.send(s.ctx, m, nil); err != nil {
		return err
	}
	return s.Unpause()
}

// Queue implements [printqueue.Admin].
func (s *Spooler) Queue() (printqueue.Queue, error) {
	q, err := s.queue()
	if err != nil {
		return printqueue.Queue{}, err
	}
	state := printqueue.Queue{Name: cmp.Or(q.one("printer-info"), q.one("printer-name")), State: q.standing()}
	jobs, err := s.cups.send(s.ctx, request(goipp.OpGetJobs, q.path(), wanted("job-id", "job-name")), nil)
	for _, job := range jobs {
		// CUPS keeps the titles of other people's jobs to itself.
		state.Jobs = append(state.Jobs, printqueue.Waiting{ID: job.one("job-id"), Title: cmp.Or(job.one("job-name"), "Someone else’s job")})
	}
	// With no job waiting, what the printer last said is old news.
	if len(jobs) > 0 && !q.paused() {
		state.State = q.withoutWarnings().trouble()
	}
	return state, err
}

// CancelJob implements [printqueue.Admin].
func (s *Spooler) CancelJob(id string) error {
	_, err := s.cups.send(s.ctx, request(goipp.OpCancelJob, "/jobs/"+id), nil)
	if refusal, ok := errors.AsType[refusalError](err); ok && refusal.status == goipp.StatusErrorNotPossible {
		return nil // it is over already
	}
	return err
}

// Unpause implements [printqueue.Admin].
func (s *Spooler) Unpause() error {
	q, err := s.queue()
	if err != nil {
		return err
	}
	if _, err := s.cups.send(s.ctx, request(goipp.OpCupsAcceptJobs, q.path()), nil); err != nil {
		return err
	}
	_, err = s.cups.send(s.ctx, request(goipp.OpResumePrinter, q.path()), nil)
	return err
}
