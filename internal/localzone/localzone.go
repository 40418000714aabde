// Package localzone names the computer's time zone, which package time knows only as "Local".
package localzone

import (
	"os"
	"strings"
)

// Unchosen is the zone of a Debian that nobody has set up.
const Unchosen = "Etc/UTC"

// Name returns a name such as "America/Chicago", or "" if it cannot tell. It looks afresh, since staff may have changed the zone.
func Name() string {
	name := strings.TrimPrefix(os.Getenv("TZ"), ":")
	if name == "" {
		name, _ = os.Readlink("/etc/localtime") // with no link, there is no name
	}
	if _, withinFolder, isPath := strings.Cut(name, "zoneinfo/"); isPath {
		return withinFolder
	}
	return name
}
