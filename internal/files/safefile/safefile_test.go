package safefile

import (
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestNothingIsThereForAKillToLeave(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "backup.zip")
	err := Write(path, 0o600, func(w io.Writer) error {
		_, err := io.WriteString(w, "private")
		if entries, _ := os.ReadDir(dir); len(entries) > 0 {
			t.Errorf("the folder has %v", entries)
		}
		return err
	})
	if content, readErr := os.ReadFile(path); err != nil || string(content) != "private" {
		t.Errorf("%q, %v, %v", content, err, readErr)
	}
}
