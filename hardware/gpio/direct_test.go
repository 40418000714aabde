//go:build direct

package gpio

import (
	"testing"

	"headtable/internal/testing/must"
)

func TestRegisterDriverIsRefusedWithItsRemedy(t *testing.T) {
	_, err := Open("rpio", "")
	must.Refuse(t, err, `set gpio.driver to "periph"`)
}
