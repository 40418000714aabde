package systemd

import (
	"log/slog"
	"os"
	"path/filepath"
)

// NoteShown leaves the file by which the card image knows that its kiosk works. Outside a service it does nothing.
func NoteShown() {
	dir := os.Getenv("RUNTIME_DIRECTORY")
	if dir == "" {
		return
	}
	if err := os.WriteFile(filepath.Join(dir, "shown"), nil, 0o600); err != nil {
		slog.Error("noting that the kiosk has started", "error", err)
	}
}
