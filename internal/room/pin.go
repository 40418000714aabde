package room

import (
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"fmt"
	"math/big"
	"time"

	"headtable/internal/room/store"
)

// A PIN has from MinDigits to MaxDigits, and a reset code has CodeDigits.
const (
	MinDigits  = 4
	MaxDigits  = 8
	CodeDigits = 12
)

// A PIN is what is kept of the staff's. The zero PIN is none.
type PIN struct {
	Salt   string `json:"salt"`
	Rounds int    `json:"rounds"`
	Hash   []byte `json:"hash"`
	// CodeHash is of the reset code, which stands in for a forgotten PIN.
	CodeHash []byte `json:"code_hash,omitempty"`
	// Wrong counts the wrong tries since the last right one, so that the wall switch does not clear them.
	Wrong int `json:"wrong"`
}

// rounds takes an old Pi about half a second.
const rounds = 100_000

// IsSet reports whether there is a PIN.
func (p PIN) IsSet() bool { return p.Hash != nil }

// HasResetCode reports whether staff have been given one.
func (p PIN) HasResetCode() bool { return p.CodeHash != nil }

// Delay returns how long to wait before the next try: nothing until three wrong
// ones, and then half a minute, doubling up to a quarter of an hour.
func (p PIN) Delay() time.Duration {
	const (
		free      = 3
		doublings = 5
	)
	if p.Wrong < free {
		return 0
	}
	return min(15*time.Minute, 30*time.Second<<min(p.Wrong-free, doublings))
}

func (p PIN) hash(digits string) ([]byte, error) {
	return pbkdf2.Key(sha256.New, digits, []byte(p.Salt), min(p.Rounds, 100*rounds), sha256.Size)
}

// ErrPINNotSaved means that nothing stood in the way of a PIN or a reset code but the disk.
var ErrPINNotSaved = errors.New("the PIN could not be saved")

// SetPIN saves a PIN in place of any other, and returns its reset code.
func (k Keeper) SetPIN(digits string) (code string, err error) {
	p := PIN{Salt: rand.Text(), Rounds: rounds}
	p.Hash, err = p.hash(digits)
	if err != nil {
		return "", err
	}
	return k.saveWithNewCode(p)
}

// SetFirstPIN is SetPIN for somebody who has given no PIN. It looks at the disk, since
// a kiosk that could not read that at its start knows of none.
func (k Keeper) SetFirstPIN(digits string) (code string, err error) {
	r, err := k.Load()
	switch {
	case err != nil:
		return "", err
	case r.PIN.IsSet():
		return "", errors.New("the room has a PIN already")
	}
	return k.SetPIN(digits)
}

// RenewResetCode returns a new one for the PIN that there is.
func (k Keeper) RenewResetCode() (code string, err error) {
	r, err := k.Load()
	if err != nil {
		return "", err
	}
	return k.saveWithNewCode(r.PIN)
}

func (k Keeper) saveWithNewCode(p PIN) (code string, err error) {
	limit := new(big.Int).Exp(big.NewInt(10), big.NewInt(CodeDigits), nil)
	number, err := rand.Int(rand.Reader, limit)
	if err != nil {
		return "", err
	}
	code = fmt.Sprintf("%0*d", CodeDigits, number)
	p.CodeHash, err = p.hash(code)
	if err != nil {
		return "", err
	}
	if err := k.put(store.PINSetting, p); err != nil {
		return "", fmt.Errorf("%w: %w", ErrPINNotSaved, err)
	}
	return code, nil
}

// ClearPIN takes the PIN away.
func (k Keeper) ClearPIN() error { return k.Store.Set(store.PINSetting, "") }

// Try checks digits against a PIN, and returns it with its new count of wrong tries.
// It fails only for wrong digits: staff must get in even when the count cannot be saved.
func (k Keeper) Try(p PIN, digits string) (PIN, error) {
	return k.try(p, digits, p.Hash, errors.New("that is not the PIN"))
}

// TryResetCode is Try for the reset code. Wrong tries at either count together.
func (k Keeper) TryResetCode(p PIN, digits string) (PIN, error) {
	return k.try(p, digits, p.CodeHash, errors.New("that is not the reset code"))
}

func (k Keeper) try(p PIN, digits string, want []byte, wrong error) (PIN, error) {
	hash, err := p.hash(digits)
	if err != nil || subtle.ConstantTimeCompare(hash, want) != 1 {
		p.Wrong++
		_ = k.put(store.PINSetting, p)
		return p, wrong
	}
	if p.Wrong > 0 {
		p.Wrong = 0
		_ = k.put(store.PINSetting, p)
	}
	return p, nil
}
