package screens_test

import (
	"bytes"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"headtable/display/internal/testing/rig"
	"headtable/internal/machine/printqueue"
	"headtable/internal/paper"
)

const printCard = "Contents|Print|Rules, large print|Print…"

func TestPrintingTellsTheTruthInEveryState(t *testing.T) {
	everywhere(t, func(_ *testing.T, r *rig.Rig) {
		r.Tap("Dice", "Pig")
		if r.Find("Print") < 0 {
			r.Tap("Contents")
		}
		r.Tap("Print", "One-minute card", "Print 1 page")
		for state := range printqueue.NoPrinter + 1 {
			r.Printed[0].Is = state
			r.Wait(time.Second)
			r.See(state.String())
		}
	})
}

func TestFivePressesWithNoPaperMakeOneCopy(t *testing.T) {
	r := rig.New(t, small, 0)
	taps(r, "Dice|Pig|Full rules|Contents|Print")
	r.See("One-minute card 1 page")
	r.Tap("Back")
	for range 5 {
		taps(r, printCard)
		r.Printed[0].Is = printqueue.OutOfPaper
		r.Wait(time.Minute)
		r.See("The printer is out of paper.")
		r.Tap("Done")
	}
	taps(r, printCard)
	r.Printed[0].Is = printqueue.Printed
	r.Wait(time.Second)
	r.See("Printed. Collect it at the front desk.")
	if len(r.Printed) != 1 {
		t.Errorf("%d jobs", len(r.Printed))
	}
}

func TestPrintAgainAndTheHourlyCap(t *testing.T) {
	r := rig.New(t, small, 0)
	taps(r, "Dice|Pig|Full rules|"+printCard+"|Cancel printing")
	r.Room.Config.Printer.PagesPerHour = r.Printed[0].Pages()
	r.Tap("Print again")
	r.Printed[1].Is = printqueue.Printed
	r.Wait(2 * time.Minute)
	taps(r, "Done|"+printCard)
	r.See("pages an hour")
	r.Wait(time.Hour)
	taps(r, "Home|Dice|Pig|Full rules|"+printCard)
	if len(r.Printed) != 3 {
		t.Errorf("%d jobs", len(r.Printed))
	}
}

func TestResultsOnPaper(t *testing.T) {
	pad := newPad(t, "Ann", "Bob")
	scoreRound(pad, "20", "1")
	scoreRound(pad, "-60", "")
	night := evening(t)
	playRound(night)
	fifteen := eveningOfFifteen(t)
	for _, test := range []struct {
		r          *rig.Rig
		taps, want string
	}{
		{pad, "More|Print|Score sheet, standard", "The game so far. Score sheet Ann Bob 1 20 1 2 −60 – Total −40 1"},
		{pad, "Done|More|End the game|End it|Print|Winner’s certificate", "Winner Bob won the game with 1 point September 16, 2026"},
		{night, "More|Print|Seating, large print", "To the head table: Ed and Gus."},
		{night, "Done|More|End the evening|End it|Print|Honors, standard", "Most wins: Ann, Cy, Ed and Gus"},
		{night, "Done|Print|Certificates", "Most losses Bob lost 1 round at Bunco night"},
		{fifteen, "More|Print|Seating, standard", "Margaret Featherstonehaugh-Cholmondeley"},
		{fifteen, "Done|More|Print|Tallies, standard", "Margaret Fitzwilliam"},
	} {
		taps(test.r, test.taps+"|Print…")
		if text := printedText(t, test.r.Printed[len(test.r.Printed)-1].Document); !strings.Contains(text, test.want) {
			t.Errorf("%s printed %q", test.taps, text)
		}
	}
}

func printedText(t *testing.T, job paper.Document) string {
	t.Helper()
	pdf, err := job.PDF()
	if err != nil {
		t.Fatal(err)
	}
	read := exec.Command("pdftotext", "-raw", "-", "-")
	read.Stdin = bytes.NewReader(pdf)
	text, err := read.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(strings.Fields(string(text)), " ")
}

func eveningOfFifteen(t *testing.T) *rig.Rig {
	names := slices.Clone(awkwardNames[2:4])
	for n := range 13 {
		names = append(names, fmt.Sprint("Resident ", n))
	}
	r := rig.New(t, large, 0)
	r.Import(`{"game":"bunco","players":["` + strings.Join(names, `","`) + `"]}`)
	r.Tap("Bingo & Bunco", "Bunco night")
	return r
}

func TestAnEveningIsOfferedWhatItNeeds(t *testing.T) {
	r := eveningOfFifteen(t)
	taps(r, "More|Print|Table pads|Print 4 pages|Done|More|Print|Tallies, large print|More|Print 8 pages")
	if len(r.Printed) != 2 || r.Printed[0].Pages() != 4 || r.Printed[1].Pages() != 8 {
		t.Errorf("%d jobs", len(r.Printed))
	}
}

func TestRepeatIsKnownByItsContent(t *testing.T) {
	const sheet = "More|Print|Score sheet, standard|Print 1 page|Done"
	r := newPad(t, "Ann")
	scoreRound(r, "15")
	taps(r, sheet+"|"+sheet)
	taps(r, "Sheet|Ann, 1: 15|5|1|Save|Back|"+sheet)
	if len(r.Printed) != 2 {
		t.Errorf("%d jobs", len(r.Printed))
	}
}

func TestStaffSetAnUntrustedPrinterUpAgain(t *testing.T) {
	everywhere(t, func(_ *testing.T, r *rig.Rig) {
		r.Machine.Waiting.State = printqueue.Untrusted
		r.Tap("Staff", "Printer", "Print queue", "Set it up again")
		r.See("Nothing is waiting")
	})
}
