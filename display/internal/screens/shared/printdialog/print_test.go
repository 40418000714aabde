package printdialog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"headtable/display/internal/testing/rig"
	"headtable/internal/machine/printqueue"
	"headtable/internal/testing/must"
)

func TestPrintingTellsTheTruthInEveryState(t *testing.T) {
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) {
		r.Tap("Learn a game", "Dice", "Pig")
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
	r := rig.New(t, rig.Small, 0)
	r.TapAll("Learn a game|Dice|Pig|Full rules|Contents|Print")
	r.See("One-minute card 1 page")
	r.Tap("Back")
	for range 5 {
		r.TapAll(rig.PrintCard)
		r.Printed[0].Is = printqueue.OutOfPaper
		r.Wait(time.Minute)
		r.See("The printer is out of paper.")
		r.Tap("Done")
	}
	r.TapAll(rig.PrintCard)
	r.Printed[0].Is = printqueue.Printed
	r.Wait(time.Second)
	r.See("Printed. Collect it at the front desk.")
	must.Equal(t, "the jobs", len(r.Printed), 1)
}

func TestPrintAgainAndTheHourlyCap(t *testing.T) {
	r := rig.New(t, rig.Small, 0)
	r.TapAll("Learn a game|Dice|Pig|Full rules|" + rig.PrintCard + "|Cancel printing")
	r.Room.Config.Printer.PagesPerHour = r.Printed[0].Pages()
	r.Tap("Print again")
	r.Printed[1].Is = printqueue.Printed
	r.Wait(2 * time.Minute)
	r.TapAll("Done|" + rig.PrintCard)
	r.See("pages an hour")
	r.Wait(time.Hour)
	r.TapAll("Home|Learn a game|Dice|Pig|Full rules|" + rig.PrintCard)
	must.Equal(t, "the jobs", len(r.Printed), 3)
}

func TestResultsOnPaper(t *testing.T) {
	pad := rig.NewPad(t, "Ann", "Bob")
	pad.ScoreRound("20", "1")
	pad.ScoreRound("-60", "")
	night := rig.NewEvening(t)
	night.PlayBuncoRound()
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
		test.r.TapAll(test.taps + "|Print…")
		must.Say(t, rig.PrintedText(t, test.r.Printed[len(test.r.Printed)-1].Document), test.want)
	}
}

func eveningOfFifteen(t *testing.T) *rig.Rig {
	names := slices.Clone(rig.AwkwardNames[2:4])
	for n := range 13 {
		names = append(names, fmt.Sprint("Resident ", n))
	}
	r := rig.New(t, rig.Large, 0)
	r.Import(`{"game":"bunco","players":["` + strings.Join(names, `","`) + `"]}`)
	r.Tap("Big games", "Bunco night")
	return r
}

func TestAnEveningIsOfferedWhatItNeeds(t *testing.T) {
	r := eveningOfFifteen(t)
	r.TapAll("More|Print|Table pads|Print 4 pages|Done|More|Print|Tallies, large print|More|Print 8 pages")
	if len(r.Printed) != 2 || r.Printed[0].Pages() != 4 || r.Printed[1].Pages() != 8 {
		t.Errorf("%d jobs", len(r.Printed))
	}
}

func TestRepeatIsKnownByItsContent(t *testing.T) {
	const sheet = "More|Print|Score sheet, standard|Print 1 page|Done"
	r := rig.NewPad(t, "Ann")
	r.ScoreRound("15")
	r.TapAll(sheet + "|" + sheet)
	r.TapAll("Sheet|Ann, 1: 15|5|1|Save|Back|" + sheet)
	must.Equal(t, "the jobs", len(r.Printed), 2)
}

func TestStaffSetAnUntrustedPrinterUpAgain(t *testing.T) {
	rig.Everywhere(t, func(_ *testing.T, r *rig.Rig) {
		r.Machine.Waiting.State = printqueue.Untrusted
		r.Tap("Staff", "Printer", "Print queue", "Set it up again")
		r.See("Nothing is waiting")
	})
}
