package rauc

import (
	"fmt"
	"strings"

	"headtable/internal/machine/device"
)

// refusals tells RAUC's errors apart. It gives no codes, but never translates its messages. The first match counts.
var refusals = []struct {
	phrase string
	reason error
}{
	{"Compatible mismatch", device.ErrOtherMachine},
	// This is OpenSSL's phrase for a certificate that does not lead to the keyring.
	{"Verify error", device.ErrOtherKey},
	// A bundle ends with the size of its signature, so one that is cut short ends with nonsense.
	{"Signature size", device.ErrCutShort},
	{"signature size", device.ErrCutShort},
	{"is too small", device.ErrCutShort},
	{"signature", device.ErrAltered},
	{"Signature", device.ErrAltered},
	{"Invalid bundle format", device.ErrCutShort},
	// The kernel refuses to read a changed block, whether in mounting or for the handler that reads them all.
	{"Failed mounting bundle", device.ErrAltered},
	{"Pre-install handler error", device.ErrAltered},
}

// refusal marks one of RAUC's errors with its reason, if the fault is the file's.
func refusal(err error) error {
	for _, known := range refusals {
		if strings.Contains(err.Error(), known.phrase) {
			return fmt.Errorf("%w: %w", known.reason, err)
		}
	}
	return err
}
