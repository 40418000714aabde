//go:build direct

package gpio

import "errors"

// hasRegisters reports whether this build has the rpio driver.
const hasRegisters = false

func openRegisters(string) (Chip, error) {
	return nil, errors.New(`the direct build has no rpio driver; set gpio.driver to "periph", or install the ordinary build`)
}
