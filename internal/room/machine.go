package room

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"headtable/internal/files/safefile"
	"headtable/internal/room/config"
)

// machineFile holds staff's changes to the panel and the wiring. It stands beside the
// database, since the bell must be switched off even when that cannot be read.
// machineCopy holds the same under a checksum, and is believed first.
const (
	machineFile = "machine.json"
	machineCopy = "machine.copy"
)

func (k Keeper) readSmall(name string) ([]byte, error) {
	const most = 1 << 16
	file, err := os.Open(filepath.Join(k.Store.Dir(), name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, most))
}

// readMachine returns the changes, and whether both files hold them.
func (k Keeper) readMachine() (changes config.Changes, agree bool, err error) {
	text, err := k.readSmall(machineFile)
	sealed, _ := k.readSmall(machineCopy) // without it, the other file stands
	if copied, sound := safefile.Unseal(sealed); sound {
		err := json.Unmarshal(copied, &changes)
		return changes, bytes.Equal(text, copied), err
	}
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return nil, true, nil
	}
	if err == nil {
		err = json.Unmarshal(text, &changes)
	}
	return changes, false, err
}

func (k Keeper) writeMachine(changes config.Changes) error {
	text, err := json.Marshal(changes)
	if err != nil {
		return err
	}
	if err := safefile.WriteBytes(filepath.Join(k.Store.Dir(), machineCopy), 0o640, safefile.Seal(text)); err != nil {
		return err
	}
	return safefile.WriteBytes(filepath.Join(k.Store.Dir(), machineFile), 0o640, text)
}

// Verify reads everything that the room has entered, and mends whatever is damaged.
func (k Keeper) Verify() error {
	if changes, agree, err := k.readMachine(); err == nil && !agree {
		_ = k.writeMachine(changes) // one good file is enough to run on
	}
	return k.Store.Verify()
}
