package attendance

import (
	"fmt"
	"io"
	"strconv"
	"time"

	"headtable/internal/files/csvfile"
	"headtable/internal/paper"
	"headtable/internal/text/words"
)

// Summary is the month in a sentence.
func (m Month) Summary() string {
	people := words.ForCount(len(m.People), "1 person", words.Number(len(m.People))+" different people")
	return fmt.Sprintf("%s, with %s.", words.Count(m.Sessions, "session"), people)
}

// LastDay returns the last day that they came, in words.
func (a Attendee) LastDay() string {
	day, _ := time.Parse(time.DateOnly, a.LastCame) // it is one of the month's own
	return day.Format("Jan 2")
}

// WriteCSV writes the month as one table, whose first column says what each row counts.
func (m Month) WriteCSV(w io.Writer) error {
	rows := [][]string{
		{"Kind", "Name", "Count", "Last came"},
		{"Total", "Sessions", strconv.Itoa(m.Sessions), ""},
		{"Total", "Different people", strconv.Itoa(len(m.People)), ""},
	}
	for _, a := range m.People {
		rows = append(rows, []string{"Days attended", csvfile.Text(a.Name), strconv.Itoa(a.Days), a.LastCame})
	}
	for _, game := range m.Games {
		rows = append(rows, []string{"Sessions of", csvfile.Text(game.Name), strconv.Itoa(game.Sessions), ""})
	}
	for _, a := range m.Missed {
		rows = append(rows, []string{"Stopped coming", csvfile.Text(a.Name), "0", a.LastCame})
	}
	return csvfile.Write(w, rows)
}

// Page sets the month for staff.
func (m Month) Page(size paper.Size, roomName string) paper.Document {
	const mostBars = 8
	census := paper.Census{Title: "Who came in " + m.Name(), Subtitle: roomName, Summary: m.Summary(), ChartTitle: "The favorites, by sessions"}
	for _, game := range m.Games[:min(len(m.Games), mostBars)] {
		census.Bars = append(census.Bars, paper.Bar{Label: game.Name, Count: game.Sessions})
	}
	came := paper.Register{Title: "Days that each person came"}
	for _, a := range m.People {
		came.Lines = append(came.Lines, [2]string{a.Name, words.Number(a.Days)})
	}
	missed := paper.Register{Title: "Stopped coming, and when they last came (for staff only)"}
	for _, a := range m.Missed {
		missed.Lines = append(missed.Lines, [2]string{a.Name, a.LastDay()})
	}
	census.Registers = []paper.Register{came, missed}
	return census.Set(size)
}

// WinnersPage sets a page for the newsletter.
func (m Month) WinnersPage(f paper.Format, roomName string) paper.Document {
	return paper.Celebration(f, m.First.Format("January")+"’s winners", roomName+", "+m.Name(), m.Winners()...)
}
