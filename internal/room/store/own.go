package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ownNames match what the kiosk keeps in a data folder.
var ownNames = []string{
	databaseName + "*", journalName + "*", "machine.json*", "machine.copy*", "kiosk.lock", "kiosk.sock", "commands.lock", "television*",
	"bell.protected*", "backups.record*", "backups.copy*", erasingName, "update.json*", spareName, snapshotFolder, damagedPrefix + "*", scratchPrefix + "*",
}

func isOwnName(name string) bool {
	return slices.ContainsFunc(ownNames, func(pattern string) bool {
		matched, _ := filepath.Match(pattern, strings.ToLower(name)) // a FAT card ignores case
		return matched
	})
}

// Owns reports whether writing to a path would touch this kiosk's own files, or another's, by whatever links.
func (s *Store) Owns(path string) bool {
	target := followLinks(path)
	for place := target; place != filepath.Dir(place); place = filepath.Dir(place) {
		if isOwnName(filepath.Base(place)) && s.isDataFolder(filepath.Dir(place)) {
			return true
		}
	}
	return s.hasHardLinkTo(target)
}

func (s *Store) isDataFolder(dir string) bool {
	return dir == followLinks(s.dir) || exists(filepath.Join(dir, databaseName))
}

// followLinks returns the absolute path that a write would reach, even if nothing is there yet.
func followLinks(path string) string {
	const mostLinks = 40 // as in the kernel
	if !filepath.IsAbs(path) {
		here, _ := os.Getwd() // without it, the write fails too
		path = here + "/" + path
	}
	reached := "/"
	ahead := strings.Split(path, "/")
	for links := 0; len(ahead) > 0; {
		next := filepath.Join(reached, ahead[0])
		ahead = ahead[1:]
		target, err := os.Readlink(next)
		if err != nil || links == mostLinks {
			reached = next
			continue
		}
		links++
		ahead = append(strings.Split(target, "/"), ahead...)
		if filepath.IsAbs(target) {
			reached = "/"
		}
	}
	return reached
}

func (s *Store) hasHardLinkTo(path string) bool {
	target, err := os.Stat(path)
	if err != nil {
		return false
	}
	return slices.ContainsFunc(entriesOf(s.dir), func(entry fs.DirEntry) bool {
		return isOwnName(entry.Name()) && isOrHolds(filepath.Join(s.dir, entry.Name()), target)
	})
}

func entriesOf(dir string) []fs.DirEntry {
	entries, _ := os.ReadDir(dir) // what cannot be read cannot be written over either
	return entries
}

// isOrHolds reports whether a path is a file, or a folder with that file directly in it.
func isOrHolds(path string, file fs.FileInfo) bool {
	paths := []string{path}
	for _, entry := range entriesOf(path) {
		paths = append(paths, filepath.Join(path, entry.Name()))
	}
	return slices.ContainsFunc(paths, func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && os.SameFile(info, file)
	})
}
