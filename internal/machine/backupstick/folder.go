package backupstick

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"headtable/internal/files/safefile"
)

const (
	// FolderName is that of the first folder of backups on a stick. Any other has a number after it.
	FolderName = "Head Table backups"
	ownerName  = "kiosk.json"
)

// A folder holds the backups that one kiosk has made of one room.
type folder struct {
	name  string
	owner owner
}

// An owner says whose a folder is.
type owner struct {
	Kiosk string `json:"kiosk"`
	// Origin is a random word in the room's database. Data that has another, or has lost its own,
	// does not follow on from these backups and must not push them out.
	Origin string `json:"origin"`
	// Removals are of the people who are in none of these backups.
	Removals []string `json:"removals,omitempty"`
}

// foldersIn returns those at the top of a stick. One whose owner cannot be read is nobody's.
func foldersIn(dir string) (folders []folder, err error) {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if entry.IsDir() && strings.HasPrefix(entry.Name(), FolderName) {
			folders = append(folders, folder{entry.Name(), ownerOf(filepath.Join(dir, entry.Name()))})
		}
	}
	return folders, err
}

func ownerOf(path string) owner {
	const most = 1 << 20
	file, err := os.OpenInRoot(path, ownerName)
	if err != nil {
		return owner{}
	}
	defer file.Close()
	var o owner
	if json.NewDecoder(io.LimitReader(file, most)).Decode(&o) != nil {
		return owner{}
	}
	return o
}

// mark writes the folder's owner on the stick.
func (f folder) mark(dir string) error {
	text, err := json.Marshal(f.owner)
	if err != nil {
		return err
	}
	return safefile.WriteBytes(filepath.Join(dir, f.name, ownerName), 0o600, text)
}

// folderFor returns an owner's folder, which it makes if need be.
func folderFor(dir string, o owner) (folder, error) {
	folders, err := foldersIn(dir)
	if err != nil {
		return folder{}, err
	}
	for _, f := range folders {
		if f.owner.Kiosk == o.Kiosk && f.owner.Origin == o.Origin {
			return f, nil
		}
	}
	f := folder{FolderName, o}
	for n := 2; ; n++ {
		err = os.Mkdir(filepath.Join(dir, f.name), 0o700)
		if !errors.Is(err, fs.ErrExist) {
			break
		}
		f.name = fmt.Sprintf("%s %d", FolderName, n)
	}
	if err != nil {
		return folder{}, err
	}
	if err := f.mark(dir); err != nil {
		_ = os.Remove(filepath.Join(dir, f.name)) // it is empty, and the fault in hand matters more
		return folder{}, err
	}
	return f, nil
}
