package cups

import (
	"net"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"headtable/internal/machine/printqueue"
	"headtable/internal/room/config"
	"headtable/internal/testing/must"
	"headtable/internal/testing/testprinter"
	"headtable/internal/text/words"
)

// printsCalmly fails if a job shows any trouble on its way.
func printsCalmly(t *testing.T, desk *testprinter.Desk, s *Spooler) {
	t.Helper()
	job := s.Print(note)
	desk.Until("the job is over or in trouble", func() bool { return job.State() > printqueue.Printing })
	must.Equal(t, "the job", job.State(), printqueue.Printed)
}

func TestRefilledPrinterIsNotCalledEmpty(t *testing.T) {
	desk, s := start(t)
	desk.Load(0)
	job := s.Print(note)
	reach(t, desk, job, printqueue.OutOfPaper)
	job.Cancel()
	reach(t, desk, job, printqueue.Canceled)
	desk.Load(100)
	if queue, err := s.Queue(); err != nil || queue.State != printqueue.Printing {
		t.Errorf("%+v, %v", queue, err)
	}
	s.settled = time.Hour
	printsCalmly(t, desk, s)
}

func TestEmptyBypassTrayIsOnlyAWarning(t *testing.T) {
	desk, s := start(t)
	desk.Run("lpadmin", "-p", testprinter.Name, "-o", "printer-state-reasons=media-empty-warning")
	if q, err := s.queue(); err != nil || !q.has("media-empty-warning") {
		t.Fatalf("%v, %v", q, err)
	}
	printsCalmly(t, desk, s)
}

// setUpAgain follows a job that a certificate has stopped to its end, which must be an encrypted one.
func setUpAgain(t *testing.T, desk *testprinter.Desk, s *Spooler) {
	t.Helper()
	address := desk.Run("lpstat", "-v")
	job := s.Print(note)
	reach(t, desk, job, printqueue.Untrusted)
	if queue, err := s.Queue(); err != nil || queue.State != printqueue.Untrusted {
		t.Fatalf("%+v, %v", queue, err)
	}
	s.ForgetCertificates = func() error { return os.ErrPermission }
	if err := s.SetUpAgain(); err == nil || err.Error() != cannotForget {
		t.Fatalf("with no root: %v", err)
	}
	s.ForgetCertificates = exec.Command("../../systemd/forget-certificates.sh", desk.Folders()...).Run
	must.Succeed(t, s.SetUpAgain())
	reach(t, desk, job, printqueue.Printed)
	if now := desk.Run("lpstat", "-v"); now != address || !strings.Contains(now, "ipps://") {
		t.Errorf("%s became %s", address, now)
	}
}

func TestExpiredCertificateIsNamedAndMended(t *testing.T) {
	desk, s := start(t)
	desk.Certify(time.Now().AddDate(-1, 0, 0))
	setUpAgain(t, desk, s)
	expectOneCopy(t, desk)
}

func TestChangedCertificateIsTakenAndTheNextChangeIsNoticed(t *testing.T) {
	desk, s := start(t)
	desk.Certify(time.Now().AddDate(9, 0, 0))
	printsCalmly(t, desk, s)
	for _, years := range []int{8, 7} {
		desk.Certify(time.Now().AddDate(years, 0, 0))
		setUpAgain(t, desk, s)
	}
}

func TestFailedAddLeavesNoQueue(t *testing.T) {
	desk, s := start(t)
	s.cups.client.Timeout = 2 * time.Second
	// This one takes the call and never answers.
	mute, err := net.Listen("tcp", "127.0.0.1:0")
	must.Succeed(t, err)
	defer mute.Close()
	_, err = s.Adopt(printqueue.Choice{Label: "Mute", Address: "ipp://" + mute.Addr().String() + "/ipp/print"})
	must.Refuse(t, err, "Mute did not answer")
	if queues := desk.Run("lpstat", "-v"); strings.Contains(queues, "Mute") {
		t.Error(queues)
	}
}

func TestQueueWithNoDriverIsNeverReady(t *testing.T) {
	desk, s := start(t)
	desk.Run("lpadmin", "-x", testprinter.Name)
	desk.Run("lpadmin", "-p", "HeadTable_Half", "-E", "-v", "ipp://localhost:9/ipp/print")
	desk.Run("lpadmin", "-d", "HeadTable_Half")
	if err := s.Check(); err == nil {
		t.Error("it is ready")
	}
}

func TestAdoptedPrinterIsListedOnce(t *testing.T) {
	resolved := []printqueue.Choice{{Queue: queueName("Brother HL [3c]"), Address: "ipps://BRW3C.local:443/ipp/print"}}
	if !isAmong(resolved, "Brother HL [3c]") || isAmong(resolved, "Brother HL [4d]") {
		t.Error("it is not known by its queue's name")
	}
}

func TestNoPrintServiceIsSaidPlainly(t *testing.T) {
	err := New(t.Context(), config.Printer{Server: t.TempDir() + "/none"}).Check()
	if err == nil || err.Error() != noService || !strings.HasPrefix(words.Sentence(err), "The print service") {
		t.Error(err)
	}
}
