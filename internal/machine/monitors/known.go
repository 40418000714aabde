package monitors

import (
	"os"
	"path/filepath"
	"strings"

	"headtable/internal/files/safefile"
)

// knownFile has a line for the television, and then one for the panel.
const knownFile = "television"

// Known names the screens of the last arrangement that was beyond doubt.
type Known struct {
	panel, television string
}

func (k Known) isOfPair() bool { return k.panel != "" && k.television != "" }

// Explains reports whether a screen is known for the television of a pair, so that the other must be the panel.
func (k Known) Explains(television Monitor) bool {
	return k.isOfPair() && television.id() == k.television
}

// Known returns what is worth keeping of an arrangement.
func (a Arrangement) Known() (k Known) {
	if a.Panel.Exists() {
		k.panel = a.Panel.id()
	}
	if a.Television.Exists() {
		k.television = a.Television.id()
	}
	return k
}

// Recall reads what is noted in a data folder.
func Recall(dataDir string) (k Known) {
	text, _ := os.ReadFile(filepath.Join(dataDir, knownFile)) // with none, people are asked
	k.television, k.panel, _ = strings.Cut(string(text), "\n")
	return k
}

// Save notes it in a data folder.
func (k Known) Save(dataDir string) error {
	return safefile.WriteBytes(filepath.Join(dataDir, knownFile), 0o600, []byte(k.television+"\n"+k.panel))
}
