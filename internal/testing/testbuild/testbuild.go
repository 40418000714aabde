// Package testbuild lets a test run the go command as the test itself was built.
package testbuild

import (
	"os/exec"
	"runtime/debug"

	"headtable/internal/slice"
)

// Go returns a go command, such as build, with this test's build tags.
func Go(command string, args ...string) *exec.Cmd {
	return exec.Command("go", append([]string{command, "-tags", tags()}, args...)...)
}

func tags() string {
	info, _ := debug.ReadBuildInfo() // a test in a module always has it
	tags, _ := slice.Find(info.Settings, func(s debug.BuildSetting) bool { return s.Key == "-tags" })
	return tags.Value
}
