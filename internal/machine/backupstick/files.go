package backupstick

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"headtable/internal/files/safefile"
)

// A file is one backup. Clocks jump, so its date is only for people to read.
type file struct {
	date string
	// day counts the days on which a backup was made, and edition the backups of that day.
	day, edition int
}

const fileFormat = "%s backup %d-%d.zip"

func (f file) name() string { return fmt.Sprintf(fileFormat, f.date, f.day, f.edition) }

// parseFile reports whether a name is exactly one that the kiosk gives.
func parseFile(name string) (f file, isOurs bool) {
	if _, err := fmt.Sscanf(name, fileFormat, &f.date, &f.day, &f.edition); err != nil {
		return file{}, false
	}
	_, err := time.Parse(time.DateOnly, f.date)
	return f, err == nil && f.name() == name
}

// filesIn returns the backups in a folder, the newest first.
func filesIn(path string) (files []file, err error) {
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		if f, isOurs := parseFile(entry.Name()); isOurs && entry.Type().IsRegular() {
			files = append(files, f)
		}
	}
	slices.SortFunc(files, func(a, b file) int { return cmp.Or(cmp.Compare(b.day, a.day), cmp.Compare(b.edition, a.edition)) })
	return files, err
}

// nextFile returns one that follows all of those in a folder, and has none of their names.
func nextFile(files []file, now time.Time, isSameDay bool) file {
	next := file{date: now.Format(time.DateOnly), day: 1, edition: 1}
	if len(files) == 0 {
		return next
	}
	newest := files[0]
	if isSameDay && newest.date == next.date {
		newest.edition++
		return newest
	}
	next.day = newest.day + 1
	return next
}

// tiers say which days are kept: all of the last week, then one a week, and then one in four weeks for a year.
var tiers = []struct{ every, within int }{{1, 7}, {7, 35}, {28, 364}}

func isDayKept(day, today int) bool {
	for _, tier := range tiers {
		if (day-1)%tier.every == 0 && today-day < tier.within {
			return true
		}
	}
	return false
}

// surplus returns the files that can go. They are given newest first, and the first is known to be good.
func surplus(files []file) (old []file) {
	for i := 1; i < len(files); i++ {
		isReplaced := files[i].day == files[i-1].day
		if isReplaced || !isDayKept(files[i].day, files[0].day) {
			old = append(old, files[i])
		}
	}
	return old
}

// removeUnfinished clears away what a power cut or a pulled stick has left of a backup.
func removeUnfinished(path string) error {
	entries, err := os.ReadDir(path)
	for _, entry := range entries {
		draft, isUnfinished := strings.CutSuffix(entry.Name(), safefile.Unfinished)
		if _, isOurs := parseFile(strings.TrimSuffix(draft, filepath.Ext(draft))); isOurs && isUnfinished {
			err = errors.Join(err, os.Remove(filepath.Join(path, entry.Name())))
		}
	}
	return err
}
