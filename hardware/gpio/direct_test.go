//go:build direct

package gpio

import "testing"

func TestRegisterDriverIsRefusedWithItsRemedy(t *testing.T) {
	_, err := Open("rpio", "")
	expectError(t, err, `set gpio.driver to "periph"`)
}
